#pragma once

#include "tamakaze/obj_move.hpp"

namespace tamakaze {

/// An enemy or a boss. It is also an ObjSprite2D. The engine never deletes it, whatever its life.
class ObjEnemy : public ObjMove {
public:
    using ObjMove::ObjMove;

    /// Puts it into play.
    void launch() const;

    double life() const;
    void setLife(double life) const;
    /// Stops at 0.
    void addLife(double amount) const;

    /// The share of damage that it takes, in percent.
    double shotDamageRate() const;
    double spellDamageRate() const;
    void setDamageRates(double fromShots, double fromSpells) const;

    /// The player's shots that hit it in the last frame.
    int shotHitCount() const;

    /// A circle that goes with it, can be shot, and hurts the player.
    void attachCircle(const Circle& relative) const;
    /// Each of these two lasts one frame.
    void exposeToShots(const Circle& circle) const;
    void hitPlayerWith(const Circle& circle) const;
};

}  // namespace tamakaze
