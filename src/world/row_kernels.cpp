// The passes over all rows. Highway compiles this file once for each instruction set, and picks one at run time.
#include <bit>

#include "world/rows.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/row_kernels.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.

#include <hwy/highway.h>

#include "base/direction-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamakaze::HWY_NAMESPACE {
namespace {

template <class D>
HWY_INLINE bool anyHas(D d, hn::Vec<D> flags, std::int32_t bits) {
    return !AllTrue(d, And(flags, Set(d, bits)) == Zero(d));
}

/// As many neighbouring rows as `D` has lanes. Lanes whose flags are zero are left as they are.
template <class D>
struct Block {
    using Reals = hn::Vec<D>;
    using Mask = hn::Mask<D>;
    using Narrow = hn::Rebind<std::int32_t, D>;
    using Wide = hn::Rebind<std::int64_t, D>;

    HWY_INLINE bool any(std::int32_t bits) const { return anyHas(Narrow(), flags, bits); }
    HWY_INLINE Mask having(std::int32_t bits) const {
        return RebindMask(D(), And(PromoteTo(Wide(), flags), Set(Wide(), bits)) != Zero(Wide()));
    }
    HWY_INLINE Reals load(const double* column) const { return LoadU(D(), column + first); }
    HWY_INLINE Reals store(double* column, Mask lanes, Reals values) const {
        const Reals merged = IfThenElse(lanes, values, load(column));
        StoreU(merged, D(), column + first);
        return merged;
    }

    /// Calls `visit(row)` for each lane of the mask.
    template <class Visit>
    HWY_INLINE void forEach(Mask lanes, Visit visit) const {
        std::uint64_t bits = 0;
        StoreMaskBits(D(), lanes, reinterpret_cast<std::uint8_t*>(&bits));
        for (; bits != 0; bits &= bits - 1) visit(first + std::countr_zero(bits));
    }

    Row first;
    hn::Vec<Narrow> flags;
};

/// ph3 quirk: the limit bounds only the direction of the rate, so a speed already past it jumps to it.
template <class D, class V>
HWY_INLINE V accelerated(D d, V speed, V rate, V limit) {
    const V sum = speed + rate;
    const auto past = Or(And(rate > Zero(d), sum >= limit), And(rate < Zero(d), sum <= limit));
    return IfThenElse(past, limit, sum);
}

/// Rows whose velocity has stopped changing go back to the plain path.
template <class D>
HWY_INLINE void settle(const Columns& c, const Block<D>& block, hn::Mask<D> lanes) {
    const typename Block<D>::Narrow narrow;
    const auto bits = DemoteTo(narrow, IfThenElseZero(lanes, Set(D(), flag::anyChange)));
    StoreU(AndNot(bits, LoadU(narrow, c.flags + block.first)), narrow, c.flags + block.first);
}

template <class D>
HWY_INLINE void steer(const Columns& c, const Block<D>& block, hn::Mask<D> lanes) {
    const D d;
    const auto before = block.load(c.speed), turn = block.load(c.rateB);
    const auto speed = block.store(c.speed, lanes, accelerated(d, before, block.load(c.rateA), block.load(c.limitA)));
    const auto angle = block.store(c.angle, lanes, block.load(c.angle) + turn);
    const auto way = direction(d, angle);
    block.store(c.vx, lanes, stepOf(d, speed, way.cosine, block.load(c.x)));
    block.store(c.vy, lanes, stepOf(d, speed, way.sine, block.load(c.y)));
    settle(c, block, And(lanes, And(speed == before, turn == Zero(d))));
}

template <class D>
HWY_INLINE void accelerate(const Columns& c, const Block<D>& block, hn::Mask<D> lanes) {
    const auto oldX = block.load(c.vx), oldY = block.load(c.vy);
    const auto newX = block.store(c.vx, lanes, accelerated(D(), oldX, block.load(c.rateA), block.load(c.limitA)));
    const auto newY = block.store(c.vy, lanes, accelerated(D(), oldY, block.load(c.rateB), block.load(c.limitB)));
    settle(c, block, And(lanes, And(newX == oldX, newY == oldY)));
}

template <class D>
HWY_INLINE void ease(const Columns& c, const Block<D>& block, hn::Mask<D> lanes) {
    const auto share = Set(D(), 1.0 / 16);
    block.store(c.vx, lanes, (block.load(c.limitA) - block.load(c.x)) * share);
    block.store(c.vy, lanes, (block.load(c.limitB) - block.load(c.y)) * share);
}

template <class D, class V>
HWY_INLINE hn::Mask<D> outside(D d, V x, V y, const Rect& box) {
    return Or(Or(x<Set(d, box.left), x> Set(d, box.right)), Or(y<Set(d, box.top), y> Set(d, box.bottom)));
}

/// Rows with none of these need only be moved and clipped.
constexpr std::int32_t unusual = flag::anyChange | flag::itemClip | flag::follows;

/// The one place where objects move. Returns the lanes that have left their bounds.
template <bool mayBeUnusual, class D>
HWY_INLINE hn::Mask<D> moveBlock(const Columns& c, const ClipBounds& bounds, const Block<D>& block) {
    const auto moving = block.having(flag::moving);
    if (mayBeUnusual && block.any(flag::anyChange)) {
        if (const auto lanes = And(moving, block.having(flag::steering)); !AllFalse(D(), lanes)) steer(c, block, lanes);
        if (block.any(flag::accelerating)) accelerate(c, block, And(moving, block.having(flag::accelerating)));
        if (block.any(flag::easing)) ease(c, block, And(moving, block.having(flag::easing)));
    }
    const auto x = block.store(c.x, moving, block.load(c.x) + block.load(c.vx));
    const auto y = block.store(c.y, moving, block.load(c.y) + block.load(c.vy));

    const auto strays = And(block.having(flag::shotClip), outside(D(), x, y, bounds.shots));
    if (!mayBeUnusual || !block.any(flag::itemClip | flag::follows)) return strays;
    return Or(Or(strays, block.having(flag::follows)),
              And(block.having(flag::itemClip), outside(D(), x, y, bounds.items)));
}

template <class D>
HWY_INLINE void growOlder(D d, Age* ages, hn::Vec<D> flags) {
    static_assert(flag::active == 1);
    StoreU(LoadU(d, ages) + And(flags, Set(d, flag::active)), d, ages);
}

template <class D>
HWY_INLINE hn::Mask<D> areDue(D d, const Columns& c, Row first, hn::Vec<D> flags) {
    return AndNot(LoadU(d, c.age + first) < LoadU(d, c.alarm + first), TestBit(flags, Set(d, flag::active)));
}

/// A whole vector of flags covers two blocks, or one where there are no vectors.
using Group = hn::CappedTag<std::int32_t, Rows::padding>;
using Full = hn::CappedTag<double, Rows::padding / 2>;

}  // namespace

Row advanceUntilDue(Rows& rows, Row first, std::vector<Row>& strays) {
    // Copies, so that the compiler need not reload them after each store.
    const Columns c = rows;
    const ClipBounds bounds = rows.bounds;
    const Row size = rows.size();
    const Group group;
    const Row width = static_cast<Row>(Lanes(Full())), groupWidth = static_cast<Row>(Lanes(group));
    const auto move = [&](auto mayBeUnusual, Row start, const std::int32_t* flags) HWY_ATTR {
        const Block<Full> block{start, LoadU(Block<Full>::Narrow(), flags)};
        const auto left = moveBlock<mayBeUnusual>(c, bounds, block);
        if (HWY_UNLIKELY(!AllFalse(Full(), left))) block.forEach(left, [&](Row row) { strays.push_back(row); });
    };

    for (; first < size; first += groupWidth) {
        auto flags = LoadU(group, c.flags + first);
        const auto due = areDue(group, c, first, flags);
        if (HWY_LIKELY(AllTrue(group, AndNot(due, And(flags, Set(group, unusual)) == Zero(group))))) {
            growOlder(group, c.age + first, flags);
            move(std::false_type(), first, c.flags + first);
            if (groupWidth > width) move(std::false_type(), first + width, c.flags + first + width);
            continue;
        }
        const Row count = AllFalse(group, due) ? groupWidth : static_cast<Row>(FindFirstTrue(group, due));
        flags = IfThenElseZero(FirstN(group, count), flags);
        growOlder(group, c.age + first, flags);
        HWY_ALIGN std::int32_t before[hn::MaxLanes(Group())];
        Store(flags, group, before);
        for (Row done = 0; done < count; done += width) move(std::true_type(), first + done, before + done);
        if (count < groupWidth) return first + count;
    }
    return size;
}

bool advanceOne(Rows& rows, Row row) {
    using One = hn::CappedTag<double, 1>;
    const Block<One> block{row, LoadU(Block<One>::Narrow(), rows.flags + row)};
    growOlder(Block<One>::Narrow(), rows.age + row, block.flags);
    return !AllFalse(One(), moveBlock<true>(rows, rows.bounds, block));
}

void select(const Rows& rows, Row first, std::int32_t anyOf, const Rect& area, std::vector<Row>& found) {
    const Columns c = rows;
    const Rect box = area;
    const Row size = rows.size();
    const Full d;
    const Row width = static_cast<Row>(Lanes(d)), groupWidth = static_cast<Row>(Lanes(Group()));
    const auto look = [&](Row start) HWY_ATTR {
        const auto x = LoadU(d, c.x + start), y = LoadU(d, c.y + start);
        const auto gap =
            Max(Max(Set(d, box.left) - x, x - Set(d, box.right)), Max(Set(d, box.top) - y, y - Set(d, box.bottom)));
        const auto clear = gap > PromoteTo(d, LoadU(hn::Rebind<float, Full>(), c.reach + start));
        if (HWY_LIKELY(AllTrue(d, clear))) return;
        const Block<Full> block{start, LoadU(Block<Full>::Narrow(), c.flags + start)};
        block.forEach(AndNot(clear, block.having(anyOf)), [&](Row row) { found.push_back(row); });
    };
    for (; first < size; first += groupWidth) {
        if (!anyHas(Group(), LoadU(Group(), c.flags + first), anyOf)) continue;
        look(first);
        if (groupWidth > width) look(first + width);
    }
}

}  // namespace tamakaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tamakaze {

HWY_EXPORT(advanceUntilDue);
HWY_EXPORT(select);

Row Rows::advanceUntilDue(Row first, std::vector<Row>& strays) {
    return HWY_DYNAMIC_DISPATCH(advanceUntilDue)(*this, first, strays);
}

bool Rows::advance(Row row) { return HWY_STATIC_DISPATCH(advanceOne)(*this, row); }

void Rows::select(Row first, std::int32_t anyOf, const Rect& box, std::vector<Row>& found) const {
    HWY_DYNAMIC_DISPATCH(select)(*this, first, anyOf, box, found);
}

void useBaselineKernels(bool baseline) { hwy::DisableTargets(baseline ? ~HWY_STATIC_TARGET : 0); }

}  // namespace tamakaze
#endif
