#include "world/sprites/solids.hpp"

#include <unordered_set>

#include "base/prefetch.hpp"
#include "base/shapes.hpp"
#include "world/maps/tile_map.hpp"
#include "world/motion.hpp"
#include "world/scenery/scenery.hpp"

namespace tamakaze {
namespace {

/// Under gravity, a slower impact comes to rest.
constexpr double slowestBounce = 1.5;
/// A platform that is put further away than this has jumped there, and picks nothing up on the way.
constexpr double longestPlacedStep = 32;

/// Asks the cache for where a sprite has its scale and its cel, without reading whether it is one.
[[gnu::always_inline]] inline void prefetchFor(const Solid& solid) {
    const Renderable& object = *solid.object;
    __builtin_prefetch(&object.kind);
    __builtin_prefetch(&object.scale);
    prefetch(reinterpret_cast<const char*>(&object) + sizeof(Mover) + sizeof(Shaded), sizeof(Rect) + 8);
    if (solid.links) prefetch(solid.links.get());
}

const Renderable* parentOf(const Renderable& object) {
    return Sprite::holds(object.kind) ? static_cast<const Sprite&>(object).parent : nullptr;
}

}  // namespace

void redirect(World& world, Row row, Vec2 velocity) {
    Rows& rows = world.rows;
    const Motion motion(world, row);
    if (rows.has(row, flag::angleMotion)) {
        if (velocity != Vec2{}) motion.steer(rows.angle, math::angleOf(velocity));
        motion.steer(rows.speed, math::length(velocity));
    } else if (rows.has(row, flag::xyMotion)) {
        rows.vx[row] = velocity.x;
        rows.vy[row] = velocity.y;
        if (rows.rateA[row] != 0 || rows.rateB[row] != 0) rows.set(row, flag::accelerating, true);
    } else {
        motion.start(XyMotion{velocity});
    }
}

/// One solid's move, along x and then y.
class Solids::Move {
public:
    Move(Solids& solids, Solid& solid)
        : solids_(solids),
          scenery_(solids.scenery_),
          world_(scenery_.world),
          solid_(solid),
          links_(solid.links.get()),
          row_(world_.rowOf(solid.id)),
          box_(solids.hitBoxOf(*solid.object)),
          at_(solid.from),
          goal_(world_.rows.position(row_)),
          velocity_(solid.tracked ? goal_ - at_ : Motion(world_, row_).velocity()) {}

    [[gnu::flatten, gnu::noinline]] void run() {
        solid_.outcome = 0;
        if (links_) {
            links_->hits.clear();
            followCarrier();
            offset_ = scenery_.sprites.offsetOf(*solid_.object);
            if (const std::optional<Vec2> last = std::exchange(links_->lastOffset, offset_)) drift_ = offset_ - *last;
            map_ = world_.find<TileMap>(links_->map);
        }
        if (map_) {
            // If the map has scrolled under it, that is part of the move.
            toMap_ = solids_.toMap(*solid_.object, *map_);
            const Vec2 scrolled = std::exchange(links_->toMap, toMap_) - toMap_;
            at_ = at_ + scrolled;
            if (drift_) drift_ = *drift_ + scrolled;
            if (std::optional<Rect> last = std::exchange(links_->lastBox, box_)) {
                makeRoom(xAxis, *last);
                makeRoom(yAxis, *last);
            }
        }
        along(xAxis);
        along(yAxis);
        if (map_) links_->hits.push_back({.position = at_ + toMap_});
        world_.rows.place(row_, at_);

        if (!(solid_.outcome & (outcome::blockedX | outcome::blockedY))) return;
        if (solid_.tracked) scenery_.tracks.stop(*solid_.object, TrackTarget::Position);
        if (solid_.object->kind != ObjectKind::Player || solid_.gravity != Vec2{}) redirect(world_, row_, velocity_);
        if (solid_.options & physics::diesOnBlock) solids_.blocked_.push_back(solid_.id);
    }

private:
    void followCarrier() {
        if (const auto* carrier = world_.find<Renderable>(links_->carrier)) {
            const Vec2 now = solids_.placeOf(*carrier, *solid_.object);
            goal_ = goal_ + (now - std::exchange(links_->carrierAt, now));
            if (links_->stuck) return;
        }
        links_->carrier = noObject;
        links_->stuck = false;
    }

    /// Pushes a box that has grown off the walls, since a sweep sees only the cells that a box enters.
    void makeRoom(Axis axis, Rect& last) {
        const double back = std::min(box_.*axis.low - last.*axis.low, 0.0);
        const double ahead = std::max(box_.*axis.high - last.*axis.high, 0.0);
        for (const double growth : {back, ahead}) {
            if (growth == 0) continue;
            std::vector<MapHit> unreported;
            Sweep sweep{last, at_ + toMap_, unreported};
            sweep.options = solid_.options & physics::usesBlockMask;
            const double goal = sweep.position.*axis.along + growth;
            map_->sweep(sweep, axis, goal);
            const double excess = goal - sweep.position.*axis.along;
            at_.*axis.along -= excess;
            goal_.*axis.along -= excess;
        }
        last.*axis.low = box_.*axis.low;
        last.*axis.high = box_.*axis.high;
    }

    void along(Axis axis) {
        double goal = goal_.*axis.along;
        const bool meetsPlatforms =
            links_ && (map_ || (solid_.options & physics::rides)) && !solids_.platforms_.empty();
        int side = 0;  // 1 if what blocks it is ahead on the axis, -1 if behind.
        const Platform* platform = meetsPlatforms ? clipToPlatforms(axis, goal, side) : nullptr;
        if (map_) {
            if (const int tileSide = clipToTiles(axis, goal)) {
                side = tileSide;
                platform = nullptr;
            }
        } else if (side == 0 && landsOnFloor()) {
            side = clipToFloor(axis, goal);
        }
        at_.*axis.along = goal;
        if (platform) touch(*platform, axis.isY() && side > 0);
        if (side != 0) bounce(axis, side);
    }

    const Platform* clipToPlatforms(Axis axis, double& goal, int& side) const {
        const Rect start = moved(box_, at_ + offset_), undrifted = moved(start, drift_.value_or(Vec2{}) * -1);
        Vec2 step;
        step.*axis.along = goal - at_.*axis.along;
        const Axis across = axis.other();
        const Platform* found = nullptr;
        const Rect path = united(united(start, undrifted), moved(start, step));
        solids_.platformTree_.forEachNear(widened(path, skin), [&](const auto& item) {
            const Platform& platform = solids_.platforms_[item.key];
            const Vec2 approach = platform.ownStep + (drift_ ? platform.parentsStep - *drift_ : Vec2{});
            const Rect before = moved(platform.box, approach * -1);
            // Along x, neither has made its move along y yet.
            const Rect& beside = axis.isY() ? platform.box : before;
            if (platform.id == solid_.id || start.*across.high <= beside.*across.low + skin ||
                start.*across.low >= beside.*across.high - skin) {
                return;
            }
            const double nearest = platform.box.*axis.low - box_.*axis.high - offset_.*axis.along;
            const double furthest = platform.box.*axis.high - box_.*axis.low - offset_.*axis.along;
            const bool fromBefore = start.*axis.high <= before.*axis.low + skin && (axis.isY() || platform.isWall);
            const bool fromBehind = start.*axis.low >= before.*axis.high - skin && platform.isWall;
            // A rider with no gravity only touches its platform.
            if (fromBefore ? goal > nearest - (axis.isY() ? skin : 0) : fromBehind && goal < furthest) {
                goal = fromBefore ? nearest : furthest;
                side = fromBefore ? 1 : -1;
                found = &platform;
            }
        });
        return found;
    }

    void touch(const Platform& platform, bool standsOnIt) {
        links_->hits.push_back({.kind = MapHit::Kind::Platform, .position = at_ + toMap_, .object = platform.id});
        if (!standsOnIt) return;
        solid_.outcome |= outcome::ground;
        if (!(solid_.options & physics::rides) || links_->stuck) return;
        if (const auto* carrier = world_.find<Renderable>(platform.id)) {
            links_->carrier = platform.id;
            links_->carrierAt = solids_.placeOf(*carrier, *solid_.object);
        }
    }

    int clipToTiles(Axis axis, double& goal) {
        const double shift = toMap_.*axis.along;
        const int side = goal > at_.*axis.along ? 1 : -1;
        Sweep sweep{box_, at_ + toMap_, links_->hits, solid_.options};
        const bool blocked = map_->sweep(sweep, axis, goal + shift);
        if (sweep.metEvent) solid_.outcome |= outcome::event;
        if (!blocked) return 0;
        goal = sweep.position.*axis.along - shift;
        return side;
    }

    bool landsOnFloor() const {
        const Renderable& object = *solid_.object;
        return Sprite::holds(object.kind) && !static_cast<const Sprite&>(object).parent &&
               !(solid_.options & physics::ignoresFloor);
    }

    int clipToFloor(Axis axis, double& goal) const {
        const double gravity = solid_.gravity.*axis.along;
        const double limit = gravity > 0 ? solids_.floor_.*axis.along - box_.*axis.high : -(box_.*axis.low);
        if (!(gravity * (goal - limit) > 0)) return 0;
        goal = limit;
        return gravity > 0 ? 1 : -1;
    }

    void bounce(Axis axis, int side) {
        const bool fell = solid_.gravity.*axis.along * side > 0;
        solid_.outcome |= (axis.isY() ? outcome::blockedY : outcome::blockedX) | (fell ? outcome::ground : 0);
        double& speed = velocity_.*axis.along;
        if (speed * side <= 0) return;  // It was pushed, and is on its way out already.
        const bool rests = !axis.isIn(solid_.bounceAxes) || (fell && std::abs(speed) < slowestBounce);
        speed = rests ? 0 : -speed * solid_.restitution;
    }

    Solids& solids_;
    Scenery& scenery_;
    World& world_;
    Solid& solid_;
    SolidLinks* const links_;
    const Row row_;
    const Rect box_;
    Vec2 at_, goal_, velocity_;
    TileMap* map_ = nullptr;
    Vec2 toMap_, offset_;
    std::optional<Vec2> drift_;  ///< How far its parents and its map have taken it on the screen since its last move.
};

Solid& Solids::of(Renderable& object) {
    std::int32_t& index = scenery_.rigOf(object).solid;
    if (index != Rig::none) return solids_[index];
    index = static_cast<std::int32_t>(solids_.size());
    noteScale(object.scale.x, object.scale.y);
    return solids_.emplace_back(Solid{.object = &object, .from = positionOf(scenery_.world, object), .id = object.id});
}

Solid* Solids::find(const Object& object) {
    const Rig* rig = scenery_.findRig(object);
    return rig && rig->solid != Rig::none ? &solids_[rig->solid] : nullptr;
}

void Solids::remove(Object& object) {
    const std::int32_t index = std::exchange(scenery_.rigOf(object).solid, Rig::none);
    if (index == Rig::none) return;
    if (solids_.back().object != &object) {
        solids_[index] = std::move(solids_.back());
        scenery_.rigOf(*solids_[index].object).solid = index;
    }
    solids_.pop_back();
}

Rect Solids::hitBoxOf(const Renderable& object) const {
    const auto* sprite = Sprite::holds(object.kind) ? static_cast<const Sprite*>(&object) : nullptr;
    if (sprite && !sprite->hasOwnBox) return sprite->scaled(sprite->cel->hitBox);
    const Rig* rig = scenery_.findRig(object);
    const SolidLinks* links = rig && rig->solid != Rig::none ? solids_[rig->solid].links.get() : nullptr;
    const Rect box = links ? links->box : Rect{};
    return sprite ? sprite->scaled(box) : box;
}

Vec2 Solids::toMap(const Renderable& object, const TileMap& map) const {
    const bool isChild = Sprite::holds(object.kind) && static_cast<const Sprite&>(object).parent == &map;
    return isChild ? Vec2{} : scenery_.sprites.offsetOf(object) - map.origin();
}

Vec2 Solids::placeOf(const Renderable& carrier, const Renderable& carried) const {
    return positionOf(scenery_.world, carrier) +
           (scenery_.sprites.offsetOf(carrier) - scenery_.sprites.offsetOf(carried));
}

bool Solids::movesWith(const Renderable& other, const Renderable& leader) {
    const Rig* rig = scenery_.findRig(leader);
    if (!rig || !(rig->firstChild || rig->hasCarried)) return &other == &leader;
    std::unordered_set<const Renderable*> seen;
    for (std::vector open{&other}; !open.empty();) {
        const Renderable* object = open.back();
        open.pop_back();
        if (!object || !seen.insert(object).second) continue;
        open.push_back(parentOf(*object));
        if (const Solid* solid = find(*object); solid && solid->links && solid->links->stuck)
            open.push_back(scenery_.world.find<Renderable>(solid->links->carrier));
    }
    return seen.contains(&leader);
}

void Solids::onAdopted(const Sprite& sprite) {
    onPlaced(sprite);
    const Solid* solid = find(sprite);
    SolidLinks* links = solid ? solid->links.get() : nullptr;
    if (!links) return;
    links->lastOffset = links->settledOffset = std::nullopt;
    if (const auto* carrier = scenery_.world.find<Renderable>(links->carrier))
        links->carrierAt = placeOf(*carrier, sprite);
}

void Solids::onPlaced(const Object& object) {
    Solid* solid = find(object);
    // A handler moves its shot by setting the position, and that must be clipped.
    const bool isMove = solid && solid->phase == Solid::Phase::Moving && object.kind >= ObjectKind::Shot;
    if (!solid || isMove) return;
    solid->from = positionOf(scenery_.world, *solid->object);
    SolidLinks* links = solid->links.get();
    if (!links) return;
    if (math::length(solid->from - links->settledAt) > longestPlacedStep) links->settledAt = solid->from;
    if (const auto* map = scenery_.world.find<TileMap>(links->map)) links->toMap = toMap(*solid->object, *map);
}

void Solids::beforeStep(const Object& object) {
    if (Solid* solid = find(object); solid && solid->phase == Solid::Phase::Waiting) {
        solid->from = positionOf(scenery_.world, *solid->object);
        solid->phase = Solid::Phase::Stepped;
    }
}

[[gnu::always_inline]] inline void Solids::begin(Solid& solid) {
    Rows& rows = scenery_.world.rows;
    const Row row = scenery_.world.rowOf(solid.id);
    if (std::exchange(solid.phase, Solid::Phase::Moving) != Solid::Phase::Stepped) solid.from = rows.position(row);
    solid.tracked = rows.has(row, flag::tracked);
    if (solid.gravity == Vec2{} || solid.tracked) return;
    if (!rows.has(row, flag::xyMotion)) {
        const Motion motion(scenery_.world, row);
        motion.start(XyMotion{motion.velocity()});
    }
    if (!rows.has(row, flag::moving | flag::ready)) return;  // It is in a delay, or not launched.
    rows.vx[row] += solid.gravity.x;
    rows.vy[row] += solid.gravity.y;
}

void Solids::beginMoves() {
    World& world = scenery_.world;
    for (Solid& solid : solids_) {
        if (solid.frozen || solid.phase == Solid::Phase::Early) [[unlikely]] {
            solid.phase = Solid::Phase::Held;
            world.rows.set(world.rowOf(solid.id), flag::active | flag::moving | flag::ready, false);
        } else {
            begin(solid);
        }
    }
}

void Solids::measureReach() {
    if (std::isinf(largestScale_)) {
        largestScale_ = 1;
        for (const Solid& solid : solids_) noteScale(solid.object->scale.x, solid.object->scale.y);
    }
    // A box is scaled about its picture's middle.
    reach_ = widened({}, (scenery_.catalog.extent() + 1) * (1 + 2.0 * largestScale_));
}

bool Solids::meetsFloor(const Solid& solid, const Rect& box) const {
    const auto isPast = [&](Axis axis) {
        const double gravity = solid.gravity.*axis.along;
        return gravity > 0 ? box.*axis.high >= floor_.*axis.along : gravity < 0 && box.*axis.low <= 0;
    };
    return isPast(xAxis) || isPast(yAxis);
}

[[gnu::always_inline]] inline void Solids::finish(Solid& solid) {
    if (!solid.links) {
        // Most of these are in free fall, which needs no more than their rows to tell.
        const Vec2 at = scenery_.world.rows.position(scenery_.world.rowOf(solid.id));
        solid.outcome = 0;
        if (!meetsFloor(solid, moved(reach_, at)) || !meetsFloor(solid, moved(hitBoxOf(*solid.object), at))) return;
    }
    Move(*this, solid).run();
    if (scenery_.rigOf(*solid.object).firstChild) scenery_.sprites.allMoved();
}

void Solids::enqueue(Solid* solid) {
    if (!solid || solid->phase != Solid::Phase::Moving) return;
    solid->phase = Solid::Phase::Waiting;
    queue_.push_back(solid);
}

void Solids::enqueueFamily(const Renderable& youngest) {
    for (const Renderable* object = &youngest; object; object = parentOf(*object)) enqueue(find(*object));
}

/// What is carried waits for all that decides where its carrier is.
void Solids::finishQueue() {
    while (!queue_.empty()) {
        Solid& solid = *queue_.back();
        if (const auto* carrier = solid.links ? scenery_.world.find<Renderable>(solid.links->carrier) : nullptr) {
            enqueueFamily(*solid.object);
            enqueueFamily(*carrier);
            if (queue_.back() != &solid) continue;
        }
        queue_.pop_back();
        finish(solid);
    }
}

void Solids::listPlatforms(bool settled) {
    platforms_.clear();
    platformTree_.items.clear();
    for (const ObjectId id : platformIds_) {
        const auto* object = scenery_.world.find<Renderable>(id);
        if (!object) continue;
        Solid& solid = *find(*object);
        const Vec2 at = positionOf(scenery_.world, *object), step = at - solid.links->settledAt;
        const Vec2 offset = scenery_.sprites.offsetOf(*object);
        const Vec2 parentsStep = offset - solid.links->settledOffset.value_or(offset);
        if (settled) {
            solid.links->settledAt = at;
            solid.links->settledOffset = offset;
        }
        if (!object->visible) continue;
        const auto* sprite = scenery_.world.find<Sprite>(id);
        const Rect own = sprite && !sprite->hasOwnBox ? sprite->scaled(sprite->cel->picture) : hitBoxOf(*object);
        const Rect box = moved(own, at + offset), before = moved(box, step * -1);
        platformTree_.items.push_back({.box = united(united(box, before), moved(before, parentsStep * -1)),
                                       .key = static_cast<std::uint32_t>(platforms_.size())});
        platforms_.push_back({box, step, parentsStep, id, (solid.options & physics::movingWall) != 0});
    }
    platformTree_.build();
}

[[gnu::flatten]] void Solids::finishMoves() {
    World& world = scenery_.world;
    floor_ = scenery_.sprites.floor();
    measureReach();
    platforms_.clear();
    std::erase_if(platformIds_, [&](ObjectId id) { return !world.contains(id); });
    for (const ObjectId id : platformIds_) {
        enqueueFamily(*world.find<Renderable>(id));
        finishQueue();
    }
    listPlatforms(true);

    for (Solid& solid : solids_) {
        if (constexpr std::ptrdiff_t ahead = 24; &solids_.back() - &solid >= ahead) {
            const Solid& soon = (&solid)[ahead];
            if (soon.links || meetsFloor(soon, moved(reach_, soon.from))) prefetchFor(soon);
        }
        if (solid.phase == Solid::Phase::Held) [[unlikely]] {
            solid.phase = Solid::Phase::Waiting;
            world.rows.set(world.rowOf(solid.id), flag::active, solid.object->active);
            world.rows.wake(world.rowOf(solid.id));  // Its own update sets it moving again.
        } else if (solid.links && solid.links->carrier != noObject) {
            enqueue(&solid);
            finishQueue();
        } else if (std::exchange(solid.phase, Solid::Phase::Waiting) == Solid::Phase::Moving) {
            finish(solid);
        }
    }
    removeBlocked();
}

void Solids::move(Renderable& object) {
    Solid& solid = of(object);
    floor_ = scenery_.sprites.floor();
    reach_ = everywhere;
    listPlatforms(false);
    begin(solid);
    solid.tracked = false;
    Motion(scenery_.world, scenery_.world.rowOf(object)).update();
    solid.phase = Solid::Phase::Waiting;
    finish(solid);
    scenery_.sprites.onMoved(object);
    removeBlocked();
}

void Solids::removeBlocked() {
    World& world = scenery_.world;
    for (const ObjectId id : blocked_) {
        auto* object = world.find<Renderable>(id);
        if (!object) continue;
        const SolidLinks* links = find(*object)->links.get();
        if (const auto* map = links ? world.find<TileMap>(links->map) : nullptr; map && map->blockBurst) {
            SpriteDefaults start = scenery_.sprites.defaults;
            start.map = map->id;
            scenery_.sprites.fire(*map->blockBurst, positionOf(world, *object) + links->toMap, start, object->owner);
        }
        Obj(world, id).remove();
    }
    blocked_.clear();
}

}  // namespace tamakaze
