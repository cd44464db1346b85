#pragma once

#include <array>

#include "world/sprites/sprite.hpp"

namespace tamakaze {

class Scenery;

struct Walker {
    Sprite* sprite;  ///< Null once it is deleted.
    ObjectId map;
    int event;
    Cell cell, goal;  ///< The same unless it is moving.
    double pace = 1, progress = 0;
    std::array<int, 4> facingOffsets{12, 4, 0, 8};
    int facing = 2;  ///< Which bit of `walk::`.
    unsigned held = 0;
    ObjectId obstacle = noObject;
    ObjWalker::State state = ObjWalker::State::Idle;
    bool chainsSteps = false;
};

/// The sprites that walk on a grid, oldest first.
class Walkers {
public:
    explicit Walkers(Scenery& scenery) : scenery_(scenery) {}

    Walker& add(Sprite& sprite, ObjectId map, int event);
    /// It lasts until one is added, or the next update.
    Walker* find(const Sprite& sprite) { return sprite.walker >= 0 ? &walkers_[sprite.walker] : nullptr; }
    void remove(Sprite& sprite);

    /// Gives up the cells that it holds, and takes this one.
    void put(Walker& walker, Cell cell);
    void update();

private:
    void hold(const Walker& walker, ObjectId holder);
    void start(Walker& walker, unsigned directions);
    void proceed(Walker& walker);

    Scenery& scenery_;
    std::vector<Walker> walkers_;
};

}  // namespace tamakaze
