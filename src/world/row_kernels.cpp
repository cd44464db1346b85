// The passes over all rows. Highway compiles this file once for each instruction set, and picks one at run time.
#include <span>

#include "world/rows.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/row_kernels.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.

#include <hwy/highway.h>

#include "world/row_motion-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamakaze::HWY_NAMESPACE {
namespace {

using WholeSpan = Span<Rows::span>;
using OneRow = Span<1>;

/// The rows from `first` up to `end` or the end of its span. There must be one.
HWY_INLINE RowBits rowsBetween(Row first, Row end) {
    const Row start = Rows::startOfSpan(first);
    return (WholeSpan::all << (first - start)) & (WholeSpan::all >> std::max(start + Rows::span - end, 0));
}

HWY_INLINE void append(RowBits bits, Row start, std::vector<Row>& list) {
    forEachBit(bits, [&](Row offset) { list.push_back(start + offset); });
}

template <class D, class V>
HWY_INLINE hn::Mask<D> outside(D d, V x, V y, const Rect& box) {
    return Or(Or(Lt(x, Set(d, box.left)), Gt(x, Set(d, box.right))),
              Or(Lt(y, Set(d, box.top)), Gt(y, Set(d, box.bottom))));
}

/// Moves those rows, and returns the ones that have left their bounds. `look` is as for `moveRows`.
template <class S, class Look>
HWY_INLINE RowBits moveAndClip(const S& span, RowBits rows, const ClipBounds& bounds, Look look) {
    const typename S::Reals d;
    const RowBits shots = span.having(flag::shotClip, rows), items = span.having(flag::itemClip, rows);
    // One kind is clipped on the way, and the other, if there are both, afterwards.
    const Rect box = shots != 0 ? bounds.shots : bounds.items;
    RowBits beyond = 0;
    moveRows(span, rows, [&](Index row, auto x, auto y) HWY_ATTR {
        span.addRows(beyond, d, outside(d, x, y, box), row);
        look(row, x, y);
    });
    if (shots == 0) return beyond & items;
    const Columns c = span.columns();
    return (beyond & shots) | span.where(d, items, [&](Index row) HWY_ATTR {
        return outside(d, LoadU(d, c.x + row), LoadU(d, c.y + row), bounds.items);
    });
}

template <class D>
HWY_INLINE hn::Vec<D> reachOf(D d, const Columns& c, Index row) {
    return PromoteTo(d, LoadU(hn::Rebind<float, D>(), c.reach + row));
}

/// It takes in a row that is nowhere: a laser whose head is NaN may still touch something.
template <class D>
HWY_INLINE hn::Mask<D> reaches(D d, const Columns& c, Index row, const Rect& box) {
    const auto x = LoadU(d, c.x + row), y = LoadU(d, c.y + row), reach = reachOf(d, c, row);
    return Not(Or(Or(Set(d, box.left) - x > reach, x - Set(d, box.right) > reach),
                  Or(Set(d, box.top) - y > reach, y - Set(d, box.bottom) > reach)));
}

HWY_INLINE RowBits dueIn(const WholeSpan& span, RowBits rows) {
    const WholeSpan::Words d;
    const Columns c = span.columns();
    const auto isEarly = [&](Index row) HWY_ATTR { return LoadU(d, c.age + row) < LoadU(d, c.alarm + row); };
    auto allEarly = isEarly(0);
    span.forEachVector(d, [&](Index row) HWY_ATTR { allEarly = And(allEarly, isEarly(row)); });
    return AllTrue(d, allEarly) ? 0 : span.having(flag::active, rows & ~span.where(d, rows, isEarly));
}

HWY_INLINE void advanceSpan(Rows& table, const WholeSpan& span, RowBits rows, std::vector<Row>& strays) {
    ageRows(span, rows);
    if (!span.anyHas(flag::moving | flag::shotClip | flag::itemClip | flag::follows)) return;

    const WholeSpan::Reals d;
    const auto centreX = Set(d, table.watch.centre.x), centreY = Set(d, table.watch.centre.y);
    const auto halfSide = Set(d, table.watch.halfSide);
    const Columns c = span.columns();
    RowBits near = 0;
    const RowBits strayed = moveAndClip(span, rows, table.bounds, [&](Index row, auto x, auto y) HWY_ATTR {
        const auto most = halfSide + reachOf(d, c, row);
        span.addRows(near, d, And(Abs(x - centreX) <= most, Abs(y - centreY) <= most), row);
    });
    const RowBits following = span.having(flag::follows, rows);
    RowBits& noted = table.watch.near[span.start / Rows::span];
    noted = (noted & ~rows) | (near & rows) | following;  // A laser may have a tail, wherever its head is.
    append(strayed | following, span.start, strays);
}

}  // namespace

HWY_FLATTEN Rows::Due advanceUntilDue(Rows& rows, Row first, Row end, bool heedsAlarms, std::vector<Row>& strays) {
    for (; first < end; first = Rows::startOfSpan(first) + Rows::span) {
        const WholeSpan span(rows, Rows::startOfSpan(first));
        const RowBits chosen = rowsBetween(first, end);
        if (const RowBits due = heedsAlarms ? dueIn(span, chosen) : 0) return {first, due};
        advanceSpan(rows, span, chosen, strays);
    }
    return {end, 0};
}

HWY_FLATTEN bool advanceOne(Rows& rows, Row row) {
    const OneRow span(rows, row);
    ageRows(span, OneRow::all);
    return moveAndClip(span, OneRow::all, rows.bounds, [](auto...) {}) != 0;
}

HWY_FLATTEN void select(const Rows& rows, Row first, std::int32_t anyOf, const Rect& area, std::vector<Row>& found) {
    const Columns c = rows;
    const Rect box = area;
    const std::size_t known = found.size();
    const bool isWatched = rows.watch.covers(box);
    const WholeSpan::Reals d;
    for (const Row end = rows.size(); first < end; first = Rows::startOfSpan(first) + Rows::span) {
        const Row start = Rows::startOfSpan(first);
        RowBits near = isWatched ? rows.watch.near[start / Rows::span] : WholeSpan::all;
        if (near == WholeSpan::all) {
            const WholeSpan span(rows, start);
            near = span.where(d, span.having(anyOf, near),
                              [&](Index row) HWY_ATTR { return reaches(d, c, start + row, box); });
        }
        append(near & rowsBetween(first, end), start, found);
    }

    // This has no branch on what it reads, so the waits for scattered rows overlap.
    std::size_t kept = known;
    for (const Row row : std::span(found).subspan(known)) {
        const OneRow::Reals one;
        found[kept] = row;
        kept += static_cast<std::size_t>((c.flags[row] & anyOf) != 0) & CountTrue(one, reaches(one, c, row, box));
    }
    found.resize(kept);
}

}  // namespace tamakaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tamakaze {

HWY_EXPORT(advanceUntilDue);
HWY_EXPORT(select);

void Rows::advance(Row first, Row end, std::vector<Row>& strays) {
    if (first < end) HWY_DYNAMIC_DISPATCH(advanceUntilDue)(*this, first, end, false, strays);
}

Rows::Due Rows::advanceUntilDue(Row first, std::vector<Row>& strays) {
    return HWY_DYNAMIC_DISPATCH(advanceUntilDue)(*this, first, size_, true, strays);
}

bool Rows::advance(Row row) {
    disturb(row);
    return HWY_STATIC_DISPATCH(advanceOne)(*this, row);
}

void Rows::select(Row first, std::int32_t anyOf, const Rect& box, std::vector<Row>& found) const {
    HWY_DYNAMIC_DISPATCH(select)(*this, first, anyOf, box, found);
}

void useBaselineKernels(bool baseline) { hwy::DisableTargets(baseline ? ~HWY_STATIC_TARGET : 0); }

}  // namespace tamakaze
#endif
