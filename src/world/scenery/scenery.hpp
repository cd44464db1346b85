#pragma once

#include "world/maps/walkers.hpp"
#include "world/sprites/catalog.hpp"
#include "world/sprites/solids.hpp"
#include "world/sprites/sprite_set.hpp"
#include "world/tracks/tracks.hpp"
#include "world/world.hpp"

namespace tamakaze {

/// Where an object's share of the scenery is kept. `Object::rig` is its index.
struct Rig {
    static constexpr std::int32_t none = -1;

    Rig() { tracks.fill(none); }

    std::array<std::int32_t, targetCount> tracks;
    std::int32_t solid = none;
    Sprite* firstChild = nullptr;
    bool paused = false;
    bool hasCarried = false;  ///< Something has stuck to it.
};

/// All that a world has beyond ph3's: tracks, solids, sprites, tile maps and walkers.
/// It is made on first use, so a world without any pays nothing.
class Scenery {
public:
    explicit Scenery(World& owner) : world(owner) {}

    /// Gives the object a rig if it has none. The reference lasts until another is made.
    Rig& rigOf(Object& object) { return object.rig == noRig ? makeRig(object) : rigs_[object.rig]; }
    const Rig* findRig(const Object& object) const { return object.rig == noRig ? nullptr : &rigs_[object.rig]; }

    /// These two go around the update of the rows, in which motions and handlers propose their moves.
    void beforeMoves();
    void afterMoves();

    /// For objects with a rig: one is being deleted, or one of its properties was set by hand.
    void forget(Object& object);
    void onSet(Object& object, TrackTarget property);

    World& world;
    Catalog catalog;
    Tracks tracks{*this};
    Solids solids{*this};
    SpriteSet sprites{*this};
    Walkers walkers{*this};
    std::vector<ObjectId> maps;  ///< Those deleted in this tick are still among them.
    std::int64_t frame = 0;

private:
    Rig& makeRig(Object& object);

    std::vector<Rig> rigs_;
    std::vector<std::int32_t> freeRigs_;
    std::vector<Sprite*> orphans_;
    bool removingOrphans_ = false;
};

inline Scenery& sceneryOf(World& world) {
    if (!world.scenery) world.scenery.reset(new Scenery(world));
    return *world.scenery;
}

/// An object's own position, with no parent's added.
inline Vec2 positionOf(const World& world, const Renderable& object) {
    const Row row = world.rowOf(object);
    const bool inRow = row != noRow && world.rows.has(row, flag::movable);
    return inRow ? world.rows.position(row) : Vec2{object.position.x, object.position.y};
}

}  // namespace tamakaze
