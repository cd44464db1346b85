#pragma once

#include <array>
#include <functional>
#include <limits>

#include "tamakaze/obj_physics.hpp"

namespace tamakaze {

/// The odd modes delete the sprite in their last tick.
// clang-format off
enum class Fade : std::uint8_t {
    None, Delete,
    Blink, BlinkDelete,          ///< One frame on, one off.
    Blink2, Blink2Delete,        ///< Two on, two off.
    Out, OutDelete,
    In, InDelete,
    LateOut, LateOutDelete,      ///< Loses 16 of its alpha a tick, at the end.
    LateOut2, LateOut2Delete,    ///< Loses 8.
    Blink4, Blink4Delete,
};
// clang-format on

/// Parts of a sprite's tick that can be suspended.
namespace hold {
constexpr unsigned motion = 1;  ///< With spin, growth, the area test and the fade.
constexpr unsigned animation = 2;
constexpr unsigned callback = 4;
constexpr unsigned drawing = 8;
constexpr unsigned sorting = 16;  ///< It is drawn at priority 40, whatever its own.
}  // namespace hold

enum class SpriteVector : std::uint8_t { Position, Velocity, Gravity, Scale };

/// A pattern that animates, moves and collides by itself. It turns and scales about the middle of its pattern.
class ObjSprite : public ObjPhysics {
public:
    using ObjPhysics::ObjPhysics;

    /// Throws if the pattern is not defined: see `Sprites`.
    static ObjSprite create(World& world, Vec2 position, int pattern, ScriptId owner = noScript);

    int pattern() const;
    /// Starts the pattern's wait again, and takes its blend and alpha if it has any.
    void setPattern(int pattern) const;
    int patternFramesLeft() const;
    void setPatternFramesLeft(int frames) const;
    /// An offset above 0 is added to the pattern while the velocity on its axis is positive.
    /// The size of one below 0 is added while it is not.
    void setDirectionFrames(int offsetX, int offsetY) const;
    std::array<int, 2> directionFrames() const;
    /// With the direction frames added.
    int drawnPattern() const;

    /// A mask matches a sprite if it shares a bit with its type. The mask 0 matches all.
    std::uint32_t type() const;
    void setType(std::uint32_t type) const;

    /// Ticks in which it has moved.
    int age() const;

    /// Both are added in every tick.
    void setSpin(double degrees, Vec2 growth = {}) const;
    double spin() const;
    Vec2 growth() const;
    /// Sets the angle and scale, and ends spin and growth.
    void setPose(double degrees, Vec2 scale) const;
    void add(SpriteVector what, Vec2 amount) const;

    /// The position becomes relative to another object, or to a map's scrolling picture. It is deleted with its
    /// parent. `noObject` unlinks it. Throws if the other moves with this one already.
    void setParent(ObjectId parent) const;
    ObjectId parent() const;
    /// These two have the parents' positions added.
    Vec2 screenPosition() const;
    Vec2 centre() const;

    /// Whether it is deleted on leaving the sprites' area.
    void setAutoDelete(bool on) const;
    bool autoDeletes() const;

    /// Life stays between 0 and its maximum. Nothing happens at 0.
    double life() const;
    void setLife(double life) const;
    double maxLife() const;
    void setMaxLife(double life) const;
    double power() const;
    void setPower(double power) const;
    void damage(double amount) const { setLife(life() - amount); }
    void damageBy(ObjSprite attacker) const { damage(attacker.power()); }

    /// Replaces the last fade. With -1 ticks it never ends.
    void fade(Fade mode, int ticks = 30) const;
    Fade fadeMode() const;
    int fadeTicksLeft() const;
    /// The last fade's ticks in all, and the alpha at its start.
    int fadeLength() const;
    int fadeAlpha() const;
    Color color() const;
    /// Whether it is drawn in this frame.
    bool isShown() const;

    /// Called in each of its ticks. It may delete the sprite.
    void setCallback(std::function<void(ObjSprite)> callback) const;

    /// A sum of `hold::` bits.
    unsigned holds() const;
    void setHolds(unsigned holds) const;
    /// Draws lines around its pattern and its hit box.
    void setOutlined(bool outlined) const;
    /// Runs that many of its ticks now. Its tracks wait.
    void advance(int ticks) const;

    /// The oldest other match whose hit box overlaps this one's. Boxes turn with their sprites only on request.
    std::optional<ObjSprite> check(std::uint32_t mask, bool rotated = false) const;
    /// All of them, oldest first.
    std::vector<ObjSprite> checkAll(std::uint32_t mask, bool rotated = false) const;
    /// The other match whose position is nearest, and closer than `range`.
    std::optional<ObjSprite> nearest(std::uint32_t mask, double range = std::numeric_limits<double>::infinity()) const;
};

/// Directions on a grid. Of several, the first in this order wins.
namespace walk {
constexpr unsigned right = 1, left = 2, down = 4, up = 8;
}

/// A sprite that goes from cell to cell of a map, which is its parent. It holds both cells during a step.
class ObjWalker : public ObjSprite {
public:
    using ObjSprite::ObjSprite;

    /// What it did in the last update.
    enum class State : std::uint8_t { Idle, Moving, Arrived, Refused };

    /// It treads on the spot through four patterns, `loops` times or for ever. `event` is its number on the map's
    /// event layer; 0 is for the player. Throws if the cell is outside the map or occupied.
    static ObjWalker create(ObjTileMap map, int event, Cell cell, int firstPattern, int loops = 0,
                            ScriptId owner = noScript);

    /// The directions held in the next update, as a sum of `walk::` bits.
    void walk(unsigned directions) const;
    /// In pixels a tick.
    void setPace(double pace) const;
    /// Whether a step may start in the tick in which the last one ends.
    void setChainsSteps(bool chains) const;
    /// What is added to its pattern for each facing. At first: 12, 4, 0, 8.
    void setFacingOffsets(int right, int left, int down, int up) const;

    State state() const;
    bool isMoving() const;
    unsigned facing() const;
    int event() const;
    /// During a step, the cell that it is leaving.
    Cell cell() const;
    /// Ends any step and puts it there. False if the cell is outside the map or occupied.
    bool setCell(Cell cell) const;
    /// The walker in its way, if the last update refused a step for that reason.
    ObjectId obstacle() const;
};

}  // namespace tamakaze
