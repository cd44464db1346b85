#pragma once

#include <optional>

#include "base/box_tree.hpp"
#include "world/rows.hpp"
#include "world/sprites/sprite.hpp"

namespace tamakaze {

class Scenery;
struct TileMap;

/// What a solid needs only if it has to do with a map or with other solids.
struct SolidLinks {
    Rect box;
    ObjectId map = noObject;
    Vec2 toMap;                   ///< From its own space to the map's, as of its last move.
    std::optional<Rect> lastBox;  ///< Its hit box in its last move through a map.
    ObjectId carrier = noObject;
    Vec2 carrierAt;      ///< In this solid's space.
    bool stuck = false;  ///< Otherwise it rides, and lets go when it loses contact.
    Vec2 settledAt;      ///< Where a platform's last move ended.
    /// What its parents added in its last move, and when it last settled as a platform. A new parent clears both.
    std::optional<Vec2> lastOffset, settledOffset;
    std::vector<MapHit> hits;
};

/// The record behind `ObjPhysics`.
struct Solid {
    enum class Phase : std::uint8_t {
        Waiting,
        Stepped,  ///< It has made a move of its own since the last update, from `from`.
        Moving,   ///< From `from`, to be finished in this update.
        Early,    ///< It has made the next update's move already.
        Held,     ///< It sits this update out.
    };

    SolidLinks& link() { return links ? *links : *(links = std::make_unique<SolidLinks>()); }

    Renderable* object;
    Vec2 from, gravity;
    double restitution = 0.5;
    std::unique_ptr<SolidLinks> links;
    ObjectId id;
    std::uint8_t options = 0, outcome = 0;
    Axes bounceAxes = Axes::None;
    Phase phase = Phase::Waiting;
    bool tracked = false;  ///< A track proposes this move.
    bool frozen = false;   ///< By a sprite's hold.
};

/// The one place where a proposed move becomes a position: carriers add to it, and maps, platforms and the floor
/// cut it short.
class Solids {
public:
    explicit Solids(Scenery& scenery) : scenery_(scenery) {}

    /// The object must have a movable row. Both results last until a solid is made or removed.
    Solid& of(Renderable& object);
    Solid* find(const Object& object);
    void remove(Object& object);

    /// Around the object's own position.
    Rect hitBoxOf(const Renderable& object) const;
    /// From an object's own space to a map's.
    Vec2 toMap(const Renderable& object, const TileMap& map) const;

    /// Where a carrier is, in the space of what it carries.
    Vec2 placeOf(const Renderable& carrier, const Renderable& carried) const;
    /// Whether `other` is the leader, or moves with it through any parents and sticking.
    bool movesWith(const Renderable& other, const Renderable& leader);

    /// The sprite has another parent, which is no move.
    void onAdopted(const Sprite& sprite);
    /// The object was put somewhere, which is no move.
    void onPlaced(const Object& object);
    /// The object is about to make a move outside the update, which the update is to clip.
    void beforeStep(const Object& object);

    /// One of these must follow each change to the scale of an object that may have a solid.
    void noteScale(float x, float y) { largestScale_ = std::max({largestScale_, std::abs(x), std::abs(y)}); }
    void forgetScales() { largestScale_ = std::numeric_limits<float>::infinity(); }

    void beginMoves();
    void finishMoves();
    /// A whole move, at once.
    void move(Renderable& object);

private:
    class Move;

    struct Platform {
        Rect box;  ///< On the screen.
        Vec2 ownStep, parentsStep;
        ObjectId id;
        bool isWall;
    };

    void begin(Solid& solid);
    void finish(Solid& solid);
    void measureReach();
    bool meetsFloor(const Solid& solid, const Rect& box) const;
    void enqueue(Solid* solid);
    void enqueueFamily(const Renderable& youngest);
    void finishQueue();
    void listPlatforms(bool settled);
    void removeBlocked();

    Scenery& scenery_;
    std::vector<Solid> solids_;
    std::vector<ObjectId> platformIds_;  ///< Dead ones are dropped in each update.
    std::vector<Platform> platforms_;
    BoxTree platformTree_;
    std::vector<Solid*> queue_;  ///< The last is finished first.
    std::vector<ObjectId> blocked_;
    Vec2 floor_;
    float largestScale_ = 1;
    Rect reach_;  ///< Holds the hit box of every sprite that has its cel's. So one far from the floor needs no look.

    friend class ObjPhysics;
};

/// Changes a row's velocity, and keeps its acceleration and turning.
void redirect(World& world, Row row, Vec2 velocity);

}  // namespace tamakaze
