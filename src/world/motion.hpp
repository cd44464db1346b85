#pragma once

#include <variant>
#include <vector>

#include "base/x87.hpp"
#include "tamakaze/obj_move.hpp"
#include "world/mover.hpp"
#include "world/world.hpp"

namespace tamakaze {

struct Pattern {
    std::variant<AngleMotion, XyMotion> motion;
    int graphic = noChange;
    Age due = 0;  ///< The count of moves at which it applies.
};

/// What few objects need of a motion, kept out of their rows.
struct Itinerary {
    /// The end of a line motion: after some moves, or else near a goal.
    struct Stop {
        int movesLeft = 0;
        Vec2 goal;
        double weight = 0, maxSpeed = 0;
        bool byWeight = false;
        x87::Direction way;
    };

    void clear() {
        queue.clear();
        forgetMotion();
    }
    void forgetMotion() {
        stop.reset();
        aimAt = noObject;
        graphic = noChange;
    }

    std::vector<Pattern> queue;  ///< The next to apply is last.
    std::optional<Stop> stop;
    ObjectId aimAt = noObject;
    int graphic = noChange;  ///< That of the pattern in force.
};

/// Reads and changes the motion in one row. It only sets the row up: the kernels do the moving.
class Motion {
public:
    Motion(World& world, Row row) : world_(world), rows_(world.rows), row_(row) {}

    double speed() const { return rows_.has(row_, flag::xyMotion) ? math::length(velocity()) : rows_.speed[row_]; }
    double angle() const { return rows_.heading(row_); }
    Vec2 velocity() const;

    void setX(double x) const {
        rows_.x[row_] = x;
        rows_.disturb(row_);
        if (rows_.has(row_, flag::trailing | flag::unseen)) mover().onPlaced(&Vec2::x, x);
    }
    void setY(double y) const {
        rows_.y[row_] = y;
        rows_.disturb(row_);
        if (rows_.has(row_, flag::trailing | flag::unseen)) mover().onPlaced(&Vec2::y, y);
    }

    /// Sets one column of an angle motion.
    void steer(double* column, double value) const {
        if (!rows_.has(row_, flag::angleMotion)) [[unlikely]]
            return steerAnew(world_, row_, column, value);
        column[row_] = value;
        rows_.flags[row_] |= flag::steering;
    }

    void start(const AngleMotion& motion) const;
    void start(const XyMotion& motion) const;
    void startLine(Vec2 goal, double speed, const Itinerary::Stop& stop) const;
    /// Ends the present motion, and marks the row with the flags of the next.
    void restart(std::int32_t flags) const;

    void addPattern(int frames, Pattern pattern) const;

    /// Keeps the object still, and its clocks too, for that many updates from now.
    void delay(int updates) const;

    /// From now on only `moveOnce` moves the object, or else the kernels again.
    void handOver(bool toHandler) const;
    void moveOnce() const;

    /// Whether `prepare` may read another object's position.
    bool mayAim() const;
    /// For a row whose alarm was due, just before its move: applies a pattern, and sets the next alarm.
    void prepare() const;
    /// Prepares and moves it. Returns whether the object has left its bounds.
    bool update() const {
        prepare();
        return rows_.advance(row_);
    }

private:
    static void steerAnew(World& world, Row row, double* column, double value);

    Mover& mover() const { return world_.at<Mover>(row_); }
    Itinerary& itinerary() const;
    void setMoving(bool moves) const;
    bool isHeld(const Mover& mover) const;
    Age moveCount(const Mover& mover) const;

    void apply(const Pattern& pattern) const;
    void follow(Itinerary& plan) const;
    void approach(Itinerary::Stop stop) const;
    void countMove(Itinerary& plan) const;
    void setAlarm(const Mover& mover, Age from) const;

    World& world_;
    Rows& rows_;
    Row row_;
};

}  // namespace tamakaze
