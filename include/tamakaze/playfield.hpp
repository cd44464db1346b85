#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "tamakaze/obj_enemy.hpp"
#include "tamakaze/obj_player.hpp"
#include "tamakaze/projectile.hpp"

namespace tamakaze {

/// How a shot starts.
struct Spawn {
    Side side = Side::Enemy;
    Vec2 position;
    double speed = 0;
    double angle = 0;
    int graphic = 0;  ///< An id in its side's sheet.
    int delay = 0;

    // For a shot with a handler.
    ObjectId owner = noObject;
    Facing facing = Facing::Right;
    std::optional<int> subKey;  ///< By default, the lowest that is free for this owner and handler.
    Arguments arguments;
};

/// A spark that plays to its end unaided.
struct HitMark {
    enum class Kind : std::uint8_t { Clash, Body, Guard };
    static constexpr int ticks = 16;

    Vec2 position;
    Kind kind = Kind::Body;
    int age = 0;
};

/// A stage in play. Like the handles that it gives, it lasts until the next stage starts.
class Playfield {
public:
    /// The world must be a stage's.
    explicit Playfield(World& world) : world_(&world) {}

    World& world() const { return *world_; }
    /// Positions are measured from its top left corner.
    Size size() const;

    /// Makes a bullet with `multi` 1, and sends it `init`. A handler that is not registered stops the game.
    Projectile spawn(std::string_view handler, const Spawn& spawn) const;
    /// A shot as a script fires it. It gets a handler only if its graphic names one.
    ObjShot fire(const Spawn& spawn) const;
    /// In play at once, with no life, shape or picture yet.
    ObjEnemy createEnemy(Vec2 position) const;

    ObjPlayer player() const;
    std::vector<ObjEnemy> enemies() const;
    /// Oldest first.
    std::vector<ObjShot> shots(Side side) const;
    std::vector<ObjShot> shotsWithin(Side side, const Circle& area) const;
    /// The nearest body that a shot of this side could hit.
    std::optional<ObjBody> nearestTarget(Side side, Vec2 from) const;

    /// The owner's projectiles that are valid or vanishing; with a name, only those of that handler.
    int liveCount(ObjectId owner, std::string_view handler = {}) const;

    /// For that many ticks, shots neither move nor collide.
    void freeze(int ticks) const;
    /// The ticks of it that are still to come.
    int freezeLeft() const;
    /// Has every projectile sent `backScroll` before its next move.
    void scroll(Vec2 by) const;

    void showMark(Vec2 position, HitMark::Kind kind) const;
    std::span<const HitMark> marks() const;
    void playSound(std::string_view path) const;
    /// Those played in the last tick.
    std::span<const std::string_view> sounds() const;

    /// From a stream of the game's seed that scripts do not share, so it never disturbs a ph3 replay.
    double random(double low, double high) const;

    std::int64_t score() const;
    std::int64_t graze() const;

private:
    World* world_;
};

inline Playfield Projectile::field() const { return Playfield(world()); }

}  // namespace tamakaze
