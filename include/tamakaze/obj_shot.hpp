#pragma once

#include <vector>

#include "tamakaze/obj_move.hpp"

namespace tamakaze {

enum class Side : std::uint8_t { Enemy, Player };

constexpr Side opposite(Side side) { return side == Side::Enemy ? Side::Player : Side::Enemy; }

/// A shot or a laser.
class ObjShot : public ObjMove {
public:
    using ObjMove::ObjMove;

    /// Sets off a shot that was made inactive.
    void launch() const;

    std::optional<int> graphic() const;
    void setGraphic(int graphic) const;
    /// The blend of the glow during a delay, and of a straight laser's source.
    void setSourceBlend(Blend blend) const;

    /// Frames for which it waits, harmless, before it moves.
    std::optional<int> delay() const;
    void setDelay(int frames) const;

    std::optional<double> damage() const;
    void setDamage(double damage) const;

    /// The hits that it has left. Resistance to spells is a special value of this.
    std::optional<double> penetration() const;
    void setPenetration(double hits) const;
    std::optional<bool> resistsSpells() const;
    void setResistsSpells(bool resists) const;

    /// Whether a player's shot turns the enemy shots that it touches into items.
    void setErasesShots(bool erases) const;
    /// Whether enemies take its damage at their rate for spells.
    void setCountsAsSpell(bool counts) const;

    /// Whether it is deleted on leaving the screen.
    void setAutoDelete(bool on) const;
    void setDeleteFrame(int frames) const;
    /// Makes it harmless, and deletes it after 30 frames.
    void fade() const;
    bool isFading() const;
    void turnToItems() const;
    void setLeavesItems(bool leaves) const;

    /// Holds `child` back until that many frames after the first child was added. It then starts at its own position
    /// plus this shot's, moved by `distance` at `angle` from this shot's direction.
    void addChild(ObjShot child, int frame, int distance = 0, int angle = 0) const;

    bool isHarmful() const;
    void setHarmful(bool harmful) const;
    /// Each gives it a shape for this frame, and turns its own shape off for good.
    void hitWithCircle(const Circle& circle) const;
    void hitWithLine(const Line& line) const;

    /// Its own shapes as they are now, which is none while it is harmless. A circle is a line of no length.
    std::vector<Line> shapes() const;
    /// Whether the two shots' own shapes touch now.
    bool touches(ObjShot other) const;
};

class ObjLaser : public ObjShot {
public:
    using ObjShot::ObjShot;

    /// In pixels; for a curved laser, in nodes.
    int length() const;
    void setLength(int length) const;

    int renderWidth() const;
    void setRenderWidth(int width) const;

    int hitHalfWidth() const;
    void setHitWidth(int width) const;

    void setHarmlessLengths(int atStart, int atEnd) const;
    /// Frames between two grazes; 0 allows only one.
    void setGrazeInterval(int frames) const;
    /// Pixels between the items that it turns into.
    void setItemDistance(double distance) const;
};

class ObjStLaser : public ObjLaser {
public:
    using ObjLaser::ObjLaser;

    /// Where the beam points, whichever way its base moves.
    double beamAngle() const;
    void setBeamAngle(double degrees) const;
    void setShowsSource(bool shows) const;
};

class ObjCrLaser : public ObjLaser {
public:
    using ObjLaser::ObjLaser;

    /// How far both tips fade, from 0 to 1.
    void setTipFade(double fade) const;
};

}  // namespace tamakaze
