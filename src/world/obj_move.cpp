#include "tamakaze/obj_move.hpp"

#include "base/math.hpp"
#include "tamakaze/obj_anim.hpp"
#include "world/motion.hpp"

namespace tamakaze {
namespace {

/// The object's row, if it is one that can be moved.
[[gnu::always_inline]] inline Row rowOf(const ObjMove& object) {
    const World& world = object.world();
    const Row row = world.rowOf(object.id());
    return row != noRow && world.rows.has(row, flag::movable) ? row : noRow;
}

[[gnu::always_inline]] inline std::optional<Motion> motionOf(const ObjMove& object) {
    const Row row = rowOf(object);
    return row == noRow ? std::nullopt : std::make_optional<Motion>(object.world(), row);
}

/// Does `put` to the object's motion, as a change by hand.
template <class Put>
void place(const ObjMove& object, Put put) {
    const Row row = rowOf(object);
    if (row == noRow) return;
    World& world = object.world();
    put(Motion(world, row));
    if (world.rows.has(row, flag::rigged)) world.noteSet(world.at(row), TrackTarget::Position);
}

}  // namespace

double ObjMove::x() const {
    const Row row = rowOf(*this);
    return row == noRow ? 0 : world().rows.x[row];
}

double ObjMove::y() const {
    const Row row = rowOf(*this);
    return row == noRow ? 0 : world().rows.y[row];
}

Vec2 ObjMove::position() const {
    const Row row = rowOf(*this);
    return row == noRow ? Vec2{} : world().rows.position(row);
}

void ObjMove::setX(double x) const {
    place(*this, [&](const Motion& motion) { motion.setX(x); });
}

void ObjMove::setY(double y) const {
    place(*this, [&](const Motion& motion) { motion.setY(y); });
}

void ObjMove::setPosition(Vec2 position) const {
    place(*this, [&](const Motion& motion) {
        motion.setX(position.x);
        motion.setY(position.y);
    });
}

double ObjMove::speed() const {
    const auto motion = motionOf(*this);
    return motion ? motion->speed() : 0;
}

double ObjMove::angle() const {
    const auto motion = motionOf(*this);
    return motion ? motion->angle() : 0;
}

void ObjMove::setSpeed(double speed) const {
    if (const auto motion = motionOf(*this)) motion->steer(world().rows.speed, speed);
}

void ObjMove::setAngle(double degrees) const {
    if (const auto motion = motionOf(*this)) motion->steer(world().rows.angle, degrees);
}

void ObjMove::setAcceleration(double acceleration) const {
    if (const auto motion = motionOf(*this)) motion->steer(world().rows.rateA, acceleration);
}

void ObjMove::setMaxSpeed(double speed) const {
    if (const auto motion = motionOf(*this)) motion->steer(world().rows.limitA, speed);
}

void ObjMove::setAngularVelocity(double degrees) const {
    if (const auto motion = motionOf(*this)) motion->steer(world().rows.rateB, degrees);
}

void ObjMove::moveAtSpeed(Vec2 goal, double speed) const {
    const double distance = x87::distance(position(), goal);
    const int moves = std::max(math::toInt(distance / speed), 1);
    if (const auto motion = motionOf(*this)) motion->startLine(goal, speed, {.movesLeft = moves});
}

void ObjMove::moveInFrames(Vec2 goal, int frames) const {
    const double speed = x87::distance(position(), goal) / frames;
    if (const auto motion = motionOf(*this)) motion->startLine(goal, speed, {.movesLeft = std::max(frames, 1)});
}

void ObjMove::moveByWeight(Vec2 goal, double weight, double maxSpeed) const {
    if (const auto motion = motionOf(*this)) {
        motion->startLine(goal, maxSpeed, {.goal = goal, .weight = weight, .maxSpeed = maxSpeed, .byWeight = true});
    }
}

void ObjMove::addPattern(int frames, const AngleMotion& motion, int graphic) const {
    if (const auto own = motionOf(*this)) own->addPattern(frames, {motion, graphic});
}

void ObjMove::addPattern(int frames, const XyMotion& motion, int graphic) const {
    if (const auto own = motionOf(*this)) own->addPattern(frames, {motion, graphic});
}

}  // namespace tamakaze
