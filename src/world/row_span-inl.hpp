// Neighbouring rows, for kernels that name sets of them by bits. Highway includes this once for each instruction set.
#if defined(TAMAKAZE_ROW_SPAN_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAKAZE_ROW_SPAN_INL
#undef TAMAKAZE_ROW_SPAN_INL
#else
#define TAMAKAZE_ROW_SPAN_INL
#endif

#include <hwy/highway.h>

#include "world/rows.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamakaze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// A row, counted from the start of its span. It is wide enough to add to an address as it is.
using Index = std::ptrdiff_t;

/// A kernel is a few short loops over a span, which stays in the nearest cache meanwhile. The processor overlaps the
/// turns of a short loop, where it would wait out each turn of a long one. A loop that no row needs is skipped.
template <Row rowCount>
struct Span {
    using Reals = hn::CappedTag<double, std::min(rowCount, 8)>;
    using Words = hn::CappedTag<std::int32_t, std::min(rowCount, 16)>;

    static constexpr Row size = rowCount;
    static constexpr RowBits all = ~RowBits{0} >> (64 - size);

    HWY_INLINE Span(const Columns& columns, Row first) : table(columns), start(first) {
        const std::int32_t* const allFlags = table.flags + start;
        const Words d;
        forEachVector(d, [&](Index row) HWY_ATTR {
            const auto flags = LoadU(d, allFlags + row);
            inAny = Or(inAny, flags);
            static_assert(flag::blank < 0);
            inEvery = And(inEvery, Or(flags, BroadcastSignBit(flags)));
        });
    }

    /// From `start` on. Taken just before a loop, they stay in registers through its stores.
    HWY_INLINE Columns columns() const {
        Columns own;
        forEachColumn([&](auto column) { own.*column = table.*column + start; });
        return own;
    }

    /// Calls `visit(row)` with the first row of each vector.
    template <class D, class Visit>
    HWY_INLINE void forEachVector(D, Visit visit) const {
#pragma GCC unroll 16
        for (Index offset = 0; offset < size; offset += hn::MaxLanes(D())) visit(offset);
    }

    /// The same for each vector that holds one of those rows.
    template <class D, class Visit>
    HWY_INLINE void forEachVector(D, RowBits among, Visit visit) const {
        constexpr Row lanes = hn::MaxLanes(D());
        for (Row shift = 1; shift < lanes; shift *= 2) among |= among >> shift;
        constexpr RowBits firstLanes = all / ((RowBits{1} << lanes) - 1);
        for (among &= firstLanes; among != 0; among &= among - 1) visit(std::countr_zero(among));
    }

    /// Those of the rows whose lanes `test(row)` sets.
    template <class D, class Test>
    HWY_INLINE RowBits where(D d, RowBits among, Test test) const {
        RowBits found = 0;
        forEachVector(d, among, [&](Index row) HWY_ATTR { addRows(found, d, test(row), row); });
        return found & among;
    }

    /// Adds the rows of those lanes, in the vector that starts at `row`, to a set.
    template <class D>
    static HWY_INLINE void addRows(RowBits& set, D d, hn::Mask<D> lanes, Index row) {
        std::uint8_t bytes[8];
        StoreMaskBits(d, lanes, bytes);
        set |= (bytes[0] | (hn::MaxLanes(D()) > 8 ? RowBits{bytes[1]} << 8 : 0)) << row;
        asm("" : "+r"(set));  // Or GCC keeps the parts of an unrolled loop apart, and runs out of registers.
    }

    /// The lanes of those rows, in the vector that starts at `row`.
    template <class D>
    HWY_INLINE hn::Mask<D> lanesOf(D d, RowBits rows, Index row) const {
        const RowBits bits = rows >> row;
        return LoadMaskBits(d, reinterpret_cast<const std::uint8_t*>(&bits));
    }

    HWY_INLINE bool anyHas(std::int32_t anyOf) const { return !AllTrue(Words(), lack(inAny, anyOf)); }

    /// Those of the rows that have one of the flags, and perhaps some blank ones.
    HWY_INLINE RowBits having(std::int32_t anyOf, RowBits among) const {
        const Words d;
        if (!anyHas(anyOf)) return 0;
        if (AllFalse(d, lack(inEvery, anyOf))) return among;
        const Columns c = columns();
        RowBits lacking = 0;
        forEachVector(d, [&](Index row) HWY_ATTR { addRows(lacking, d, lack(LoadU(d, c.flags + row), anyOf), row); });
        return among & ~lacking;
    }

    static HWY_INLINE hn::Mask<Words> lack(hn::Vec<Words> flags, std::int32_t anyOf) {
        return And(flags, Set(Words(), anyOf)) == Zero(Words());
    }

    const Columns& table;
    Row start;
    hn::Vec<Words> inAny = Zero(Words()), inEvery = Set(Words(), -1);  ///< The flags of each lane's rows.
};

}  // namespace tamakaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
