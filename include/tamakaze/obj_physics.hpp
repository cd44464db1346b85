#pragma once

#include "tamakaze/obj_move.hpp"
#include "tamakaze/obj_tile_map.hpp"

namespace tamakaze {

enum class Axes : std::uint8_t { None, X, Y, Both };

/// An object's options.
namespace physics {
constexpr unsigned ignoresFloor = 1;
constexpr unsigned usesBlockMask = 2;  ///< See `ObjTileMap::setBlockMask`.
constexpr unsigned diesOnBlock = 4;
constexpr unsigned clearsEvents = 8;  ///< Event cells that it enters become tile 0.
constexpr unsigned platform = 16;     ///< While it is visible, objects that ride or have a map land on it.
constexpr unsigned movingWall = 32;   ///< A platform that blocks from every side.
constexpr unsigned rides = 64;        ///< Goes along with the platform that it stands on.
}  // namespace physics

/// What happened in an object's last move.
namespace outcome {
constexpr unsigned blockedX = 1, blockedY = 2;
constexpr unsigned ground = 4;  ///< It was blocked in the direction of its gravity, or is on a platform.
constexpr unsigned event = 8;
}  // namespace outcome

/// Gravity, bounce and collision with maps, for anything that moves: sprites, shots, items, enemies and the player.
class ObjPhysics : public ObjMove {
public:
    using ObjMove::ObjMove;

    Vec2 velocity() const;
    void setVelocity(Vec2 velocity) const;
    void setHeading(double speed, double degrees) const;
    /// Heads for a point, once: it neither follows the point nor stops there.
    void aimAt(Vec2 point, double speed) const;

    Vec2 gravity() const;
    void setGravity(Vec2 acceleration) const;

    /// A block multiplies the velocity along one of these axes by -`restitution`, and stops it along any other.
    void setBounce(double restitution, Axes axes = Axes::Both) const;
    double restitution() const;
    Axes bounceAxes() const;

    /// Around the position. Until it is set, a sprite has its pattern's box, and anything else is a point.
    Rect hitBox() const;
    void setHitBox(const Rect& box) const;

    /// The map that clips its moves, or `noObject`.
    void setMap(ObjectId map) const;
    ObjectId map() const;
    /// A sum of `physics::` bits.
    unsigned options() const;
    void setOptions(unsigned options) const;

    /// From now on it also makes every move of the other object, and of its parents. `noObject` lets go.
    /// Throws if the other moves with this one already.
    void stickTo(ObjectId other) const;
    /// What it sticks to or rides on.
    ObjectId carrier() const;
    /// From that to this.
    Vec2 carrierOffset() const;

    /// Makes its move now, in place of the next update's.
    void moveNow() const;

    /// A sum of `outcome::` bits.
    unsigned outcome() const;
    /// What its last move through a map came upon, ending as a sweep does.
    std::vector<MapHit> hits() const;
    /// The user's value of the tile behind its middle, or else of the one that it stands on.
    int tileValue() const;
};

}  // namespace tamakaze
