#pragma once

#include "shots.hpp"

namespace versus {

constexpr double groundLine = 372;

/// What a player, or the computer, asks of a fighter in one tick.
struct Orders {
    enum class Move { None, Weak, Strong, Beam, Barrier, Super };

    double walk = 0;  ///< -1, 0 or 1.
    bool jump = false, guard = false;
    Move move = Move::None;

    friend bool operator==(const Orders&, const Orders&) = default;
};

class Fighter {
public:
    static constexpr double fullLife = 100, fullGauge = 100;

    Fighter(Engine& engine, Side side);

    void reset(double x);
    /// Before a tick.
    void act(const Orders& orders, const Fighter& opponent);
    /// After it.
    void takeHits(Fighter& opponent);
    void shift(double by);

    /// A fair opponent: it answers what it sees coming, but not every time.
    Orders think(const Fighter& opponent) const;

    double x() const { return position_.x; }
    double life() const { return body_.life(); }
    double gauge() const { return gauge_; }

private:
    void cast(Orders::Move move);
    void show();

    Playfield field_;
    Side side_;
    ObjBody body_;
    ObjSprite2D guardRing_;
    Vec2 position_, velocity_;
    Facing facing_ = Facing::Right;
    double gauge_ = 0;
    int busy_ = 0, stunned_ = 0, ticks_ = 0;
};

}  // namespace versus
