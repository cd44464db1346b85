#pragma once

#include <span>
#include <string_view>

#include "tamakaze/obj_shot.hpp"

namespace tamakaze {

enum class HitHeight : std::uint8_t { Middle, High, Low };

/// What a projectile does to a body. The engine applies the damage and plays the sounds; the rest is handed to the
/// body, and means what the game makes of it.
struct HitInfo {
    double damage = 1;
    double guardDamage = 0;
    int stun = 0;
    double knockBack = 0;
    int hitStop = 0;
    HitHeight height = HitHeight::Middle;
    int reaction = 0;
    bool isSuper = false;
    /// Paths in the game's folder, which must outlive the shot, as literals do. An empty one is silent.
    std::string_view sound = "resource/tamakaze/sound/break.wav";
    std::string_view guardSound = "resource/tamakaze/sound/tick.wav";
};

/// A hit that has been applied.
struct BodyHit {
    ObjectId shot = noObject;
    ObjectId body = noObject;
    bool guarded = false;
    HitInfo info;
};

/// What a projectile can hit: the player, an enemy, or any drawn object that is given a side and a box.
class ObjBody : public ObjRender {
public:
    using ObjRender::ObjRender;

    /// Projectiles of the other side hit it in this box, which is measured from its position.
    /// The player and enemies keep their own side, and are hit in their circles too.
    void receiveIn(Side side, const Rect& box) const;
    /// Where that box is now.
    std::optional<Rect> box() const;
    std::optional<Side> side() const;
    Vec2 position() const;

    bool isGuarding() const;
    void setGuarding(bool guards) const;

    /// Damage lowers it, down to 0. An enemy's is its own life. An unguarded hit downs the player, whatever this is.
    double life() const;
    void setLife(double life) const;

    /// Those of the last tick. The view lasts until the next.
    std::span<const BodyHit> hits() const;
};

}  // namespace tamakaze
