#include "world/item.hpp"

#include "world/field.hpp"
#include "world/motion.hpp"

namespace tamakaze {
namespace {

constexpr double chaseSpeed = 8;
constexpr double fallSpeed = 2.5;
constexpr double gravity = 0.05F;
constexpr Age easingMoves = 60;

}  // namespace

bool Item::prepareForMove(World& world) {
    Field& field = fieldOf(world);
    const Row row = field.rowOf(*this);
    const Motion motion(field, row);
    if (paysAtOnce(field) || motion.mayAim()) return false;
    if (itemKind == ItemKind::ScoreNumber && field.rows.age[row] >= scoreNumberLife) return false;
    setCourse(field, row);
    motion.prepare();
    return true;
}

void Item::update(World& world) {
    Field& field = fieldOf(world);
    const Row row = field.rowOf(*this);
    setCourse(field, row);
    const bool left = Motion(field, row).update();
    if (paysAtOnce(field)) {
        field.items.take(*this);
    } else if (left || (itemKind == ItemKind::ScoreNumber && field.rows.age[row] > scoreNumberLife)) {
        field.remove(*this);
    }
}

/// A bonus does, while there is no player in play to fly to.
bool Item::paysAtOnce(const Field& field) const {
    return itemKind == ItemKind::Bonus && field.player && field.player->state != PlayerState::Normal;
}

void Item::setCourse(Field& field, Row row) {
    Rows& rows = field.rows;
    rows.set(row, flag::itemClip, true);
    if (itemKind == ItemKind::ScoreNumber) rows.wakeBy(row, scoreNumberLife);
    if (rows.has(row, flag::itemMotion)) {
        followPath(field, row);
    } else if (rows.has(row, flag::marked)) {
        const Motion motion(field, row);
        motion.steer(rows.speed, chaseSpeed);
        motion.steer(rows.angle, math::angleOf(field.playerPosition() - rows.position(row)));
        rows.wake(row);
    }
}

/// Sets the row up for this move and, where it can, for all that follow.
void Item::followPath(Field& field, Row row) {
    Rows& rows = field.rows;
    const auto setVelocity = [&](Vec2 velocity, std::int32_t change) {
        rows.vx[row] = velocity.x;
        rows.vy[row] = velocity.y;
        rows.flags[row] = (rows.flags[row] & ~flag::anyChange) | change;
    };
    const bool chases = path == ItemPath::ToPlayer || rows.has(row, flag::marked);
    const bool chased = std::exchange(wasChasing_, chases);
    const Age landing = after(pathSince, easingMoves);

    if (chases && path != ItemPath::Still) {
        const Vec2 way = field.playerPosition() - rows.position(row);
        const double distance = math::length(way);
        setVelocity(distance > 0 ? way * (chaseSpeed / distance) : Vec2{chaseSpeed, 0}, 0);
        rows.wake(row);
    } else if (path == ItemPath::ToGoal && rows.age[row] == landing) {
        // ph3 quirk: an item that is flying to the player at this move never starts to fall.
        path = ItemPath::Down;
        setVelocity({}, 0);
        rows.wake(row);
    } else if (path == ItemPath::ToGoal) {
        setVelocity({}, flag::easing);
        if (rows.age[row] < landing) rows.wakeBy(row, landing);
    } else if (path == ItemPath::Down) {
        setVelocity({0, chased ? fallSpeed : rows.vy[row]}, flag::accelerating);
        rows.rateB[row] = gravity;
        rows.limitB[row] = fallSpeed;
    } else {
        setVelocity({0, path == ItemPath::Rising ? -1.0 : 0.0}, 0);
    }
}

void Item::setPath(Field& field, Row row, ItemPath newPath) {
    Motion(field, row).restart(flag::itemMotion);
    path = newPath;
    pathSince = field.rows.age[row];
    field.rows.vy[row] = fallSpeed;  // ph3 quirk: an item that starts by falling is at full speed at once.
    field.rows.wake(row);
}

void Item::setGraphic(const Field& field, int newGraphic) {
    if (itemKind != ItemKind::User) return;
    graphic = newGraphic;
    if (const ItemLook* look = field.items.looks.find(graphic)) type = look->type;
}

void ObjItem::launch() const {
    if (auto* item = find<Item>()) fieldOf(world()).items.launch(*item);
}

std::int64_t ObjItem::score() const {
    const auto* item = find<Item>();
    return item ? item->score : 0;
}

void ObjItem::setGraphic(int graphic) const {
    if (auto* item = find<Item>()) item->setGraphic(fieldOf(world()), graphic);
}

void ObjItem::setShowsScore(bool shows) const {
    if (auto* item = find<Item>()) item->showsScore = shows;
}

void ObjItem::setAutoCollect(bool on) const {
    if (auto* item = find<Item>()) item->autoCollect = on;
}

void ObjItem::setPath(ItemPath path) const {
    if (auto* item = find<Item>()) item->setPath(fieldOf(world()), world().rowOf(*item), path);
}

}  // namespace tamakaze
