#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

#include "base/math.hpp"
#include "tamakaze/obj.hpp"

namespace tamakaze {

using Row = std::int32_t;
constexpr Row noRow = -1;

/// A count of one object's updates. Its timers are stored as the age at which they end, so none is counted down.
using Age = std::int32_t;
constexpr Age never = std::numeric_limits<Age>::max();

/// `ticks` after `age`, or never if that is out of reach.
constexpr Age after(Age age, std::int64_t ticks) { return age + ticks < never ? static_cast<Age>(age + ticks) : never; }

/// The bits of a row's flags.
namespace flag {
constexpr std::int32_t active = 1 << 0;        ///< Ages by one in each tick.
constexpr std::int32_t moving = 1 << 1;        ///< Has a motion, and no delay holds it back.
constexpr std::int32_t steering = 1 << 2;      ///< Velocity must be derived from speed and angle, which may change.
constexpr std::int32_t accelerating = 1 << 3;  ///< Velocity changes along each axis.
constexpr std::int32_t easing = 1 << 4;        ///< Moves a sixteenth of the way to a goal.
constexpr std::int32_t shotClip = 1 << 5;      ///< Deleted outside the shots' bounds.
constexpr std::int32_t itemClip = 1 << 6;      ///< Deleted outside the items' bounds.
constexpr std::int32_t movable = 1 << 7;       ///< Answers to ObjMove.
constexpr std::int32_t enemyShot = 1 << 8;     ///< These three mark registered objects, for `select`.
constexpr std::int32_t playerShot = 1 << 9;
constexpr std::int32_t item = 1 << 10;
constexpr std::int32_t angleMotion = 1 << 11;  ///< At most one of these four kinds of motion is set.
constexpr std::int32_t xyMotion = 1 << 12;
constexpr std::int32_t lineMotion = 1 << 13;
constexpr std::int32_t itemMotion = 1 << 14;
constexpr std::int32_t trailing = 1 << 15;  ///< Has a tail that goes with it when it is put somewhere.
constexpr std::int32_t marked = 1 << 16;    ///< An item that flies to the player.
constexpr std::int32_t eraser = 1 << 17;    ///< A player's shot that erases the enemy's.
constexpr std::int32_t unseen = 1 << 18;    ///< See `placeUnseen`.
constexpr std::int32_t follows = 1 << 19;   ///< Has more to do after each move: see `Object::follow`.
constexpr std::int32_t handled = 1 << 20;   ///< A shot with a handler.
constexpr std::int32_t expectsHandler = 1 << 21;
constexpr std::int32_t handedOver = 1 << 22;  ///< Its handler moves it, so it has `ready` in place of `moving`.
constexpr std::int32_t ready = 1 << 23;
constexpr std::int32_t ignoresFreeze = 1 << 24;
constexpr std::int32_t rigged = 1 << 29;   ///< The scenery must hear of it when it is put somewhere.
constexpr std::int32_t tracked = 1 << 30;  ///< A track gives its position.
constexpr std::int32_t blank = 1 << 31;    ///< The only flag of a row that has no object.

constexpr std::int32_t anyShot = enemyShot | playerShot;
constexpr std::int32_t anyMotion = angleMotion | xyMotion | lineMotion | itemMotion;
constexpr std::int32_t anyChange = steering | accelerating | easing;
}  // namespace flag

/// What the kernels read and write, a column for each field. Four columns depend on how the row moves:
///
///                   rateA            limitA            rateB              limitB
///     steering      acceleration     greatest speed    angular velocity
///     accelerating  x acceleration   greatest vx       y acceleration     greatest vy
///     easing                         goal x                               goal y
struct Columns {
    double *x, *y, *vx, *vy, *speed, *angle, *rateA, *limitA, *rateB, *limitB;
    float* reach;  ///< It touches nothing further than this from (x, y) on either axis.
    Age* age;
    Age* alarm;  ///< From this age on, the object's record is visited before its move.
    std::int32_t* flags;
    ObjectId* id;  ///< `noObject` in a vacant row.
};

/// Calls `visit` with a pointer to each member of Columns.
template <class Visit>
[[gnu::always_inline]] inline void forEachColumn(Visit visit) {
    using C = Columns;
    [&](auto... column) { (visit(column), ...); }(&C::x, &C::y, &C::vx, &C::vy, &C::speed, &C::angle, &C::rateA,
                                                  &C::limitA, &C::rateB, &C::limitB, &C::reach, &C::age, &C::alarm,
                                                  &C::flags, &C::id);
}

/// An object is deleted when its position is strictly outside the box that its flags name.
struct ClipBounds {
    Rect shots, items;
};

/// A bit for each row of a span, the first row's lowest.
using RowBits = std::uint64_t;

/// Calls `visit(offset)` for each bit that is set, lowest first.
template <class Visit>
[[gnu::always_inline]] inline void forEachBit(RowBits bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// What the kernels noticed of a square while they moved the rows, so that a search inside it need not read them again.
struct Watch {
    bool covers(const Rect& box) const {
        const double sure = halfSide - 1;  // Less what rounding could lose.
        return box.left >= centre.x - sure && box.right <= centre.x + sure && box.top >= centre.y - sure &&
               box.bottom <= centre.y + sure;
    }

    Vec2 centre;
    double halfSide = 0;
    std::vector<RowBits> near;  ///< For each span, at least the rows that are within their reach of the square.
};

/// One row for each object that is updated, in order of activation. Shots, items and enemies share the table,
/// so a single pass runs them in ph3's order. A deleted row stays vacant until enough are to make `compact` worth it.
class Rows : public Columns {
public:
    /// The kernels work on so many rows at a time, from a multiple of it.
    static constexpr Row span = 64;
    static constexpr Row startOfSpan(Row row) { return row & -span; }

    Rows();

    Row size() const { return size_; }
    bool has(Row row, std::int32_t anyOf) const { return (flags[row] & anyOf) != 0; }
    void set(Row row, std::int32_t bits, bool on) { flags[row] = on ? flags[row] | bits : flags[row] & ~bits; }
    Vec2 position(Row row) const { return {x[row], y[row]}; }
    /// The direction of travel that scripts see, in degrees.
    double heading(Row row) const { return has(row, flag::xyMotion) ? math::atan2(vy[row], vx[row]) : angle[row]; }
    void place(Row row, Vec2 at) {
        x[row] = at.x;
        y[row] = at.y;
        disturb(row);
    }
    void setReach(Row row, float distance) {
        reach[row] = distance;
        disturb(row);
    }
    /// Must follow any change to a position or a reach.
    void disturb(Row row) { watch.near[static_cast<std::size_t>(row) / span] |= RowBits{1} << (row & (span - 1)); }

    /// ph3 quirk: a new item, or a boss that takes over, keeps its old render position until its first update.
    void placeUnseen(Row row, Vec2 at) {
        place(row, at);
        flags[row] |= flag::unseen;
    }

    /// Asks for the object's own `update` no later than at that age. Waking early does no harm.
    void wakeBy(Row row, Age when) {
        if (when < alarm[row]) alarm[row] = when;
    }
    void wake(Row row) { alarm[row] = 0; }

    /// A row at the end, at rest at the origin.
    Row append(ObjectId owner, std::int32_t initialFlags) {
        if (size_ == capacity_) reserve(capacity_ * 2);
        const Row row = size_++;
        x[row] = y[row] = vx[row] = vy[row] = speed[row] = angle[row] = 0;
        rateA[row] = limitA[row] = rateB[row] = limitB[row] = 0;
        reach[row] = 0;
        age[row] = 0;
        alarm[row] = never;
        flags[row] = initialFlags;
        id[row] = owner;
        disturb(row);
        return row;
    }
    /// Returns the row's new place.
    Row moveToEnd(Row row);
    void vacate(Row row) {
        blank(row);
        ++vacant_;
    }

    bool isSparse() const { return vacant_ > 64 && vacant_ > size_ / 4; }
    /// Closes the gaps, keeping the order.
    void compact();

    /// From now on, the kernels note which of the rows that they move end up near this square.
    void watchSquare(Vec2 centre, double halfSide);

    /// Moves and ages the rows from `first` to `end`, whether due or not.
    /// Appends those that left their bounds, and those with `flag::follows`, to `strays`.
    void advance(Row first, Row end, std::vector<Row>& strays);

    struct Due {
        Row first;     ///< The first row that has not moved.
        RowBits rows;  ///< Those of its span, from it on, whose alarm is due. None at the end of the table.
    };
    /// Does the same, span by span, until it comes to one in which an alarm is due.
    Due advanceUntilDue(Row first, std::vector<Row>& strays);

    /// Moves and ages one row. Returns whether it left its bounds.
    bool advance(Row row);

    /// Appends the rows from `first` on that have one of the flags and are within their reach of the box.
    void select(Row first, std::int32_t anyOf, const Rect& box, std::vector<Row>& found) const;

    ClipBounds bounds;
    Watch watch;

private:
    void reserve(Row capacity);
    void disturbAll();
    /// A blank row is nowhere, so the kernels may move it with the rest and find it neither near nor outside.
    void blank(Row row) {
        x[row] = y[row] = std::numeric_limits<double>::quiet_NaN();
        flags[row] = flag::blank;
        alarm[row] = never;
        id[row] = noObject;
    }

    std::unique_ptr<std::byte[]> storage_;
    std::vector<Row> survivors_;
    Row size_ = 0;
    Row capacity_ = 0;
    Row vacant_ = 0;
};

constexpr double unbounded = std::numeric_limits<double>::infinity();
constexpr Rect everywhere{-unbounded, -unbounded, unbounded, unbounded};

/// Holds the kernels to the instructions that every processor has, for the whole process, or frees them again.
/// Results do not change.
void useBaselineKernels(bool baseline);

}  // namespace tamakaze
