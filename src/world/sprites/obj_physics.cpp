#include "tamakaze/obj_physics.hpp"

#include <fmt/core.h>

#include "base/diagnostic.hpp"
#include "base/math.hpp"
#include "world/maps/tile_map.hpp"
#include "world/motion.hpp"
#include "world/scenery/scenery.hpp"

namespace tamakaze {
namespace {

Row movableRow(const Obj& object) {
    const Row row = object.world().rowOf(object.id());
    return row != noRow && object.world().rows.has(row, flag::movable) ? row : noRow;
}

/// Null if the object does not move.
Solid* makeSolid(const Obj& object) {
    const Row row = movableRow(object);
    return row == noRow ? nullptr : &sceneryOf(object.world()).solids.of(object.world().at<Renderable>(row));
}

const Solid* findSolid(const Obj& object) {
    const Object* record = object.world().find(object.id());
    return record && record->rig != noRig ? object.world().scenery->solids.find(*record) : nullptr;
}

const SolidLinks* findLinks(const Obj& object) {
    const Solid* solid = findSolid(object);
    return solid ? solid->links.get() : nullptr;
}

}  // namespace

Vec2 ObjPhysics::velocity() const {
    const Row row = movableRow(*this);
    return row == noRow ? Vec2{} : Motion(world(), row).velocity();
}

void ObjPhysics::setVelocity(Vec2 velocity) const {
    if (const Row row = movableRow(*this); row != noRow) Motion(world(), row).start(XyMotion{velocity});
}

void ObjPhysics::setHeading(double speed, double degrees) const { setVelocity(math::direction(degrees) * speed); }

void ObjPhysics::aimAt(Vec2 point, double speed) const {
    const Vec2 way = point - Vec2{x(), y()};
    const double distance = math::length(way);
    setVelocity(distance > 0 ? Vec2{way.x * speed / distance, way.y * speed / distance} : Vec2{});
}

Vec2 ObjPhysics::gravity() const {
    const Solid* solid = findSolid(*this);
    return solid ? solid->gravity : Vec2{};
}

void ObjPhysics::setGravity(Vec2 acceleration) const {
    if (Solid* solid = makeSolid(*this)) solid->gravity = acceleration;
}

void ObjPhysics::setBounce(double restitution, Axes axes) const {
    if (Solid* solid = makeSolid(*this)) {
        solid->restitution = restitution;
        solid->bounceAxes = axes;
    }
}

double ObjPhysics::restitution() const {
    const Solid* solid = findSolid(*this);
    return solid ? solid->restitution : 0;
}

Axes ObjPhysics::bounceAxes() const {
    const Solid* solid = findSolid(*this);
    return solid ? solid->bounceAxes : Axes::None;
}

Rect ObjPhysics::hitBox() const {
    const auto* object = find<Renderable>();
    return object && world().scenery ? world().scenery->solids.hitBoxOf(*object) : Rect{};
}

void ObjPhysics::setHitBox(const Rect& box) const {
    Solid* solid = makeSolid(*this);
    if (!solid) return;
    if (!(box.width() >= 0 && box.height() >= 0)) throw Fault("a hit box cannot have a negative width or height");
    solid->link().box = box;
    if (auto* sprite = find<Sprite>()) sprite->hasOwnBox = true;
    world().scenery->sprites.onMoved(*solid->object);
}

void ObjPhysics::setMap(ObjectId map) const {
    Solid* solid = makeSolid(*this);
    if (!solid) return;
    const auto* tiles = world().find<TileMap>(map);
    if (!tiles && map != noObject) throw Fault(fmt::format("object {} is not a tile map", map));
    solid->link().map = map;
    if (tiles) solid->links->toMap = world().scenery->solids.toMap(*solid->object, *tiles);
}

ObjectId ObjPhysics::map() const {
    const SolidLinks* links = findLinks(*this);
    return links && world().contains(links->map) ? links->map : noObject;
}

unsigned ObjPhysics::options() const {
    const Solid* solid = findSolid(*this);
    return solid ? solid->options : 0;
}

void ObjPhysics::setOptions(unsigned options) const {
    Solid* solid = makeSolid(*this);
    if (!solid) return;
    constexpr unsigned carries = physics::platform | physics::movingWall;
    const bool was = (solid->options & carries) != 0, is = (options & carries) != 0;
    solid->options = static_cast<std::uint8_t>(options);
    if (options & physics::rides) solid->link();
    if (was == is) return;
    std::vector<ObjectId>& platforms = world().scenery->solids.platformIds_;
    if (is) {
        solid->link().settledAt = {x(), y()};
        platforms.push_back(id());
    } else {
        std::erase(platforms, id());
    }
}

void ObjPhysics::stickTo(ObjectId other) const {
    Solid* solid = makeSolid(*this);
    if (!solid) return;
    auto* carrier = world().find<Renderable>(other);
    Scenery& scenery = *world().scenery;
    if (carrier && scenery.solids.movesWith(*carrier, *solid->object)) {
        throw Fault("an object cannot stick to itself, or to what moves with it by sticking or as its child");
    }
    SolidLinks& links = solid->link();
    links.stuck = carrier != nullptr;
    links.carrier = carrier ? other : noObject;
    if (!carrier) return;
    links.carrierAt = scenery.solids.placeOf(*carrier, *solid->object);
    scenery.rigOf(*carrier).hasCarried = true;
}

ObjectId ObjPhysics::carrier() const {
    const SolidLinks* links = findLinks(*this);
    return links && world().contains(links->carrier) ? links->carrier : noObject;
}

Vec2 ObjPhysics::carrierOffset() const {
    const auto* other = world().find<Renderable>(carrier());
    return other ? position() - world().scenery->solids.placeOf(*other, *find<Renderable>()) : Vec2{};
}

void ObjPhysics::moveNow() const {
    const Solid* solid = makeSolid(*this);
    if (!solid) return;
    world().scenery->solids.move(*solid->object);
    if (Solid* survivor = makeSolid(*this)) survivor->phase = Solid::Phase::Early;
}

unsigned ObjPhysics::outcome() const {
    const Solid* solid = findSolid(*this);
    return solid ? solid->outcome : 0;
}

std::vector<MapHit> ObjPhysics::hits() const {
    const SolidLinks* links = findLinks(*this);
    return links ? links->hits : std::vector<MapHit>();
}

int ObjPhysics::tileValue() const {
    const SolidLinks* links = findLinks(*this);
    const auto* map = links ? world().find<TileMap>(links->map) : nullptr;
    if (!map) return 0;
    const Rect box = moved(hitBox(), Vec2{x(), y()} + world().scenery->solids.toMap(*find<Renderable>(), *map));
    const int behind = map->valueAt(middleOf(box));
    return behind != 0 || !(outcome() & outcome::ground) ? behind : map->valueAt({middleOf(box).x, box.bottom + 0.5});
}

}  // namespace tamakaze
