#pragma once

#include "tamakaze/obj_move.hpp"

namespace tamakaze {

/// The values are those of ph3's STATE_ constants.
enum class PlayerState : std::uint8_t { Normal, Hit, Down, Ended };

/// The player. It is also an ObjSprite2D.
class ObjPlayer : public ObjMove {
public:
    using ObjMove::ObjMove;

    PlayerState state() const;
    /// Those in reserve.
    double lives() const;
    /// In pixels a tick.
    double topSpeed(bool focused) const;

    void attachHitCircle(const Circle& relative) const;
    void attachGrazeCircle(const Circle& relative) const;
    void clearCircles() const;
};

/// A part of the player's spell, which hurts enemies and erases their shots. It is also an ObjPrim.
class ObjSpell : public ObjRender {
public:
    using ObjRender::ObjRender;

    /// Puts it into play.
    void launch() const;

    void setDamage(double damage) const;
    void setPenetration(double hits) const;
    void setErasesShots(bool erases) const;

    /// Each gives it a shape for this frame.
    void hitWithCircle(const Circle& circle) const;
    void hitWithLine(const Line& line) const;
};

}  // namespace tamakaze
