#include "world/shot.hpp"

#include <algorithm>

#include "world/field.hpp"
#include "world/item.hpp"
#include "world/laser.hpp"
#include "world/motion.hpp"

namespace tamakaze {

bool Shot::prepareForMove(World& world) {
    const Row row = world.rowOf(*this);
    const bool mayEnd = penetration <= 0 || world.rows.age[row] >= std::min(fadeEnd, deleteAt) - 1;
    if (mayEnd || isLaser() || children || handled || !Mover::prepareForMove(world)) return false;
    world.rows.set(row, flag::shotClip, autoDelete);
    wakeForTimers(world.rows, row);
    return true;
}

void Shot::update(World& world) {
    Field& field = fieldOf(world);
    const Row row = field.rowOf(*this);
    const Age before = field.rows.age[row];
    field.rows.set(row, flag::shotClip, autoDelete && !isLaser());

    const bool strayed = Motion(field, row).update();
    const bool left = isLaser() ? follow(field) : strayed;
    if (children && before >= delayEnd) releaseChildren(field, row, runningAge(before));
    if (left && autoDelete) {
        field.remove(*this);
    } else {
        expire(field, row);
    }
}

void Shot::expire(Field& field, Row row) {
    const Age age = field.rows.age[row];
    if (penetration <= 0 && !handled) return end(field, ShotEnd::Immediate);
    if (age >= fadeEnd) return end(field, ShotEnd::Fade);
    if (age >= deleteAt) {
        if (kind != ObjectKind::StraightLaser) return end(field, ShotEnd::Immediate);
        fade(field, row);
    }
    wakeForTimers(field.rows, row);
}

void Shot::wakeForTimers(Rows& rows, Row row) const {
    // A timer that ends at an age runs out in the update that starts one before.
    if (const Age first = std::min(fadeEnd, deleteAt); first != never) rows.wakeBy(row, first - 1);
    if (children && !children->waiting.empty()) rows.wakeBy(row, after(children->waiting.back().due, delayTotal));
}

void Shot::end(Field& field, ShotEnd why) {
    if (deleted) return;
    if (why != ShotEnd::ToItem || leavesItems) {
        Vec2 last = field.rows.position(field.rowOf(*this));
        if (why == ShotEnd::ToItem) leaveItems(field);
        if (!deleted) last = field.rows.position(field.rowOf(*this));
        if (side == Side::Enemy) field.events.shotEnded(why, id, math::truncated(last));
    }
    field.remove(*this);
}

void Shot::leaveItems(Field& field) {
    const Row row = field.rowOf(*this);
    const bool pays = !isLaser() || delayAt(field.rows.age[row]) == 0;
    const auto spots = field.pointLists.take();
    addItemSpots(field, row, *spots);
    for (const Vec2 spot : *spots) {
        field.events.shotLeftItem(id, spot);
        if (pays && field.items.leavesBonuses) field.items.createBonus(spot);
    }
}

void Shot::addItemSpots(const Field& field, Row row, std::vector<Vec2>& spots) const {
    spots.push_back(math::truncated(field.rows.position(row)));
}

void Shot::onRemove(World& world) {
    if (handled) fieldOf(world).projectiles.forget(*this);
    fieldOf(world).shots.forget(*this);
}

void Shot::onPatternGraphic(World& world, int patternGraphic) {
    if (patternGraphic != graphic) setGraphic(fieldOf(world), world.rowOf(*this), patternGraphic);
}

void Shot::setGraphic(Field& field, Row row, int newGraphic) { setGraphic(field, row, newGraphic, side); }

void Shot::setGraphic(Field& field, Row row, int newGraphic, Side spinsAs) {
    const int oldGraphic = std::exchange(graphic, newGraphic);
    refreshLook(field, row);
    if (look && !look->handler.empty() && !(handled && graphic == oldGraphic)) field.projectiles.expect(*this, row);

    // ph3 quirk: every shot starts as graphic 0, so firing that graphic is no change and gets no spin.
    const ShotLook* spinning = spinsAs == side ? look : field.shots.looks(spinsAs).find(graphic);
    if (!spinning || graphic == oldGraphic || isLaser()) return;
    if (spin != 0) rotation.z = 0;
    spin = static_cast<float>(field.random.between(spinning->minSpin, spinning->maxSpin));
    spinSince = field.rows.age[row];
}

void Shot::refreshLook(Field& field, Row row) {
    look = field.shots.looks(side).find(graphic);
    if (isLaser()) return;
    const bool shapedByHandler = handled && handled->shape.index() > 0;
    // One more covers the rounding of the centre.
    field.rows.setReach(row, static_cast<float>(shapedByHandler ? unbounded : look ? reachOf(look->collision) + 1 : 0));
}

bool Shot::handlerGivesShape() const { return handled->collides() && (look || handled->shape.index() > 0); }

/// Where a box cannot be used as such, it counts as a line along its middle.
bool Shot::addHandlersShape(Vec2 at, std::vector<Shape>& shapes) const {
    const auto placed = [&](Vec2 offset) { return handled->place(offset, at); };
    if (const auto* circle = std::get_if<Circle>(&handled->shape)) {
        shapes.emplace_back(Circle{placed(circle->centre), circle->radius});
    } else if (const auto* line = std::get_if<Line>(&handled->shape)) {
        shapes.emplace_back(Line{placed(line->from), placed(line->to), line->halfWidth});
    } else if (const auto* box = std::get_if<Rect>(&handled->shape)) {
        const double middle = (box->top + box->bottom) / 2;
        shapes.emplace_back(Line{placed({box->left, middle}), placed({box->right, middle}), box->height() / 2});
    }
    return handled->shape.index() > 0;
}

void Shot::setDelay(Field& field, Row row, int frames) {
    negativeDelay = std::min(frames, 0);
    if (frames < 0) frames = 1;
    const int old = delayAt(field.rows.age[row]);
    if (frames == old) return;
    // The delete frame counts from the last update of the delay.
    if (deleteAt != never) deleteAt = after(deleteAt, std::max(frames, 1) - std::max(old, 1));
    Motion(field, row).delay(frames);
}

void Shot::setDeleteFrame(Field& field, Row row, int frames) {
    const Age age = field.rows.age[row];
    deleteAt = after(age, std::int64_t{std::max(frames, 0)} + std::max(delayAt(age), 1));
    field.rows.wakeBy(row, deleteAt - 1);
}

void Shot::setPenetration(Field& field, double hits) {
    penetration = hits;
    if (hits <= 0 && !deleted) field.rows.wake(field.rowOf(*this));
}

void Shot::fade(Field& field, Row row) {
    if (isFading()) return;
    fadeEnd = after(field.rows.age[row], fadeLength);
    field.rows.wakeBy(row, fadeEnd - 1);
}

void Shot::addChild(Field& field, Row row, ObjectId child, int frame, int distance, int angle) {
    const Age now = runningAge(field.rows.age[row]);
    if (!children) {
        children = field.shots.childLists.take();
        children->clockStart = now;
    }
    // A frame that has passed never comes, but the child still dies with its parent.
    const Age asked = after(children->clockStart, frame);
    const Age due = asked < now ? never : asked;
    std::vector<Child>& waiting = children->waiting;
    waiting.insert(std::ranges::lower_bound(waiting, due, std::ranges::greater(), &Child::due),
                   {child, due, distance, angle});
    field.rows.wakeBy(row, after(due, delayTotal));
}

void Shot::releaseChildren(Field& field, Row row, Age runningAgeNow) {
    const auto* beam = field.find<StraightLaser>(id);
    for (std::vector<Child>& waiting = children->waiting; !waiting.empty() && waiting.back().due <= runningAgeNow;) {
        const Child child = waiting.back();
        waiting.pop_back();
        const ObjShot released(field, child.id);
        if (!field.find<Shot>(child.id)) continue;

        const double angle = (beam ? beam->beamAngle : Motion(field, row).angle()) + child.angle;
        const Vec2 start = field.rows.position(row) + Vec2{released.x(), released.y()};
        released.setPosition(start + math::direction(angle) * child.distance);
        if (beam) released.setAngle(angle + released.angle());
        released.launch();
    }
}

void Shot::addShapes(const Field& field, Row row, const Rect& /*near*/, std::vector<Shape>& shapes) const {
    if (handled && addHandlersShape(field.rows.position(row), shapes)) return;
    for (const Circle& circle : look->collision) {
        Vec2 centre = field.rows.position(row);
        if (circle.centre != Vec2{}) {
            const double heading = look->fixedAngle ? 0 : field.rows.heading(row) + 90;
            const auto [cos, sin] = math::direction(heading + rotationAt(field.rows.age[row]).z);
            // ph3 quirk: the offset is mirrored as well as turned.
            const auto [x, y] = circle.centre;
            centre = centre + Vec2{x * cos + y * sin, x * sin - y * cos};
        }
        shapes.emplace_back(Circle{centre, circle.radius});
    }
}

}  // namespace tamakaze
