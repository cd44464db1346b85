// The one place where objects move. Highway includes this once for each instruction set.
#if defined(TAMAKAZE_ROW_MOTION_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAKAZE_ROW_MOTION_INL
#undef TAMAKAZE_ROW_MOTION_INL
#else
#define TAMAKAZE_ROW_MOTION_INL
#endif

#include "base/direction-inl.hpp"
#include "world/row_span-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamakaze::HWY_NAMESPACE {

/// Writes those lanes, and gives what all lanes then hold.
template <class D>
HWY_INLINE hn::Vec<D> storeLanes(D d, double* cells, hn::Mask<D> lanes, hn::Vec<D> values) {
    const auto merged = IfThenElse(lanes, values, LoadU(d, cells));
    StoreU(merged, d, cells);
    return merged;
}

/// ph3 quirk: the limit bounds only the direction of the rate, so a speed already past it jumps to it.
template <class D, class V>
HWY_INLINE V accelerated(D d, V speed, const double* rates, const double* limits) {
    const V rate = LoadU(d, rates), limit = LoadU(d, limits), sum = speed + rate;
    const auto past = Or(And(rate > Zero(d), sum >= limit), And(rate < Zero(d), sum <= limit));
    return IfThenElse(past, limit, sum);
}

/// Returns the rows whose velocity has stopped changing, as does `accelerate`.
template <class S>
HWY_INLINE RowBits steer(const S& span, RowBits rows) {
    const typename S::Reals d;
    using V = hn::Vec<typename S::Reals>;
    const Columns c = span.columns();
    const auto slot = [](Index row) { return row / hn::MaxLanes(typename S::Reals()); };

    Reduced<V> angles[S::size / hn::MaxLanes(typename S::Reals())];
    const RowBits settled = span.where(d, rows, [&](Index row) HWY_ATTR {
        const auto lanes = span.lanesOf(d, rows, row);
        const V before = LoadU(d, c.speed + row), turn = LoadU(d, c.rateB + row);
        const V speed = storeLanes(d, c.speed + row, lanes, accelerated(d, before, c.rateA + row, c.limitA + row));
        angles[slot(row)] = reduced(d, storeLanes(d, c.angle + row, lanes, LoadU(d, c.angle + row) + turn));
        return And(speed == before, turn == Zero(d));
    });
    SplitDirection<V> ways[std::size(angles)];
    span.forEachVector(d, rows, [&](Index row) HWY_ATTR { ways[slot(row)] = direction(d, angles[slot(row)]); });
    span.forEachVector(d, rows, [&](Index row) HWY_ATTR {
        const auto lanes = span.lanesOf(d, rows, row);
        const V speed = LoadU(d, c.speed + row);
        storeLanes(d, c.vx + row, lanes, stepOf(d, speed, ways[slot(row)].cosine, LoadU(d, c.x + row)));
        storeLanes(d, c.vy + row, lanes, stepOf(d, speed, ways[slot(row)].sine, LoadU(d, c.y + row)));
    });
    return settled;
}

template <class S>
HWY_INLINE RowBits accelerate(const S& span, RowBits rows) {
    const typename S::Reals d;
    const Columns c = span.columns();
    return span.where(d, rows, [&](Index row) HWY_ATTR {
        const auto lanes = span.lanesOf(d, rows, row);
        const auto oldX = LoadU(d, c.vx + row), oldY = LoadU(d, c.vy + row);
        const auto newX = storeLanes(d, c.vx + row, lanes, accelerated(d, oldX, c.rateA + row, c.limitA + row));
        const auto newY = storeLanes(d, c.vy + row, lanes, accelerated(d, oldY, c.rateB + row, c.limitB + row));
        return And(newX == oldX, newY == oldY);
    });
}

template <class S>
HWY_INLINE void ease(const S& span, RowBits rows) {
    const typename S::Reals d;
    const Columns c = span.columns();
    span.forEachVector(d, rows, [&](Index row) HWY_ATTR {
        const auto lanes = span.lanesOf(d, rows, row);
        const auto share = Set(d, 1.0 / 16);
        storeLanes(d, c.vx + row, lanes, (LoadU(d, c.limitA + row) - LoadU(d, c.x + row)) * share);
        storeLanes(d, c.vy + row, lanes, (LoadU(d, c.limitB + row) - LoadU(d, c.y + row)) * share);
    });
}

/// Sends rows back to the plain path.
template <class S>
HWY_INLINE void settle(const S& span, RowBits rows) {
    const typename S::Words d;
    const Columns c = span.columns();
    span.forEachVector(d, rows, [&](Index row) HWY_ATTR {
        const auto change = IfThenElseZero(span.lanesOf(d, rows, row), Set(d, flag::anyChange));
        StoreU(AndNot(change, LoadU(d, c.flags + row)), d, c.flags + row);
    });
}

template <class S>
HWY_INLINE void changeVelocities(const S& span, RowBits moving) {
    RowBits settled = 0;
    if (const RowBits rows = span.having(flag::steering, moving)) settled |= steer(span, rows);
    if (const RowBits rows = span.having(flag::accelerating, moving)) settled |= accelerate(span, rows);
    if (const RowBits rows = span.having(flag::easing, moving)) ease(span, rows);
    settle(span, settled);
}

/// Moves those rows. It calls `look(row, x, y)` for each vector of them, while their positions are at hand.
template <class S, class Look>
HWY_INLINE void moveRows(const S& span, RowBits rows, Look look) {
    const RowBits moving = span.having(flag::moving, rows);
    if (span.anyHas(flag::anyChange)) changeVelocities(span, moving);

    const Columns c = span.columns();
    const typename S::Reals d;
    const auto move = [&](Index row, auto store) HWY_ATTR {
        const auto x = store(c.x + row, LoadU(d, c.x + row) + LoadU(d, c.vx + row));
        const auto y = store(c.y + row, LoadU(d, c.y + row) + LoadU(d, c.vy + row));
        look(row, x, y);
    };
    if (moving == S::all) {
        span.forEachVector(d, [&](Index row) HWY_ATTR {
            move(row, [&](double* cells, auto values) HWY_ATTR {
                StoreU(values, d, cells);
                return values;
            });
        });
    } else {
        span.forEachVector(d, rows, [&](Index row) HWY_ATTR {
            const auto lanes = span.lanesOf(d, moving, row);
            move(row, [&](double* cells, auto values) HWY_ATTR { return storeLanes(d, cells, lanes, values); });
        });
    }
}

template <class S>
HWY_INLINE void ageRows(const S& span, RowBits rows) {
    const typename S::Words d;
    const Columns c = span.columns();
    const RowBits active = span.having(flag::active, rows);
    const auto age = [&](Index row, auto ticks) HWY_ATTR { StoreU(LoadU(d, c.age + row) + ticks, d, c.age + row); };
    if (active == S::all) return span.forEachVector(d, [&](Index row) HWY_ATTR { age(row, Set(d, 1)); });
    span.forEachVector(d, active,
                       [&](Index row) HWY_ATTR { age(row, IfThenElseZero(span.lanesOf(d, active, row), Set(d, 1))); });
}

}  // namespace tamakaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
