// The engine's sine and cosine, for a single number and for vectors of any width. It looks up the nearest whole
// degree and turns on from there. It uses only addition and multiplication, so every instruction set gives the same
// bits. Those are ph3's for whole degrees, and for some 97 of 100 other angles; the rest are off in the last place.
//
// Highway includes this once for each instruction set, hence the toggling guard.
#if defined(TAMAKAZE_DIRECTION_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAKAZE_DIRECTION_INL
#undef TAMAKAZE_DIRECTION_INL
#else
#define TAMAKAZE_DIRECTION_INL
#endif

#include <hwy/highway.h>

#include "base/math.hpp"
#include "base/x87.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamakaze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// A number to some seven bits more than a double holds. The head has at most 26 bits, and the tail is far smaller.
template <class V>
struct Split {
    V head, tail;
};

template <class V>
struct SplitDirection {
    Split<V> cosine, sine;
};

template <class D, class Indexes>
HWY_INLINE SplitDirection<hn::Vec<D>> lookUp(D d, Indexes indexes) {
    const auto& entries = x87::degrees.entries;
#if HWY_TARGET == HWY_AVX2
    // An entry fills a vector. Four loads and a transposition take a third of the time of four gathers.
    if constexpr (hn::MaxLanes(D()) == 4) {
        std::int64_t at[4];
        StoreU(indexes, hn::RebindToSigned<D>(), at);
        const auto entry = [&](int lane) HWY_ATTR { return Load(d, &entries[at[lane]].cosineHead); };
        const auto heads01 = InterleaveLower(d, entry(0), entry(1)), heads23 = InterleaveLower(d, entry(2), entry(3));
        const auto tails01 = InterleaveUpper(d, entry(0), entry(1)), tails23 = InterleaveUpper(d, entry(2), entry(3));
        return {{ConcatLowerLower(d, heads23, heads01), ConcatLowerLower(d, tails23, tails01)},
                {ConcatUpperUpper(d, heads23, heads01), ConcatUpperUpper(d, tails23, tails01)}};
    }
#endif
    static_assert(sizeof entries[0] == 1 << 5);
    const auto offsets = hn::ShiftLeft<5>(indexes);
    return {{GatherOffset(d, &entries[0].cosineHead, offsets), GatherOffset(d, &entries[0].cosineTail, offsets)},
            {GatherOffset(d, &entries[0].sineHead, offsets), GatherOffset(d, &entries[0].sineTail, offsets)}};
}

/// An angle as a whole degree, whose place in the table is in the low bits, and what is left, in radians.
template <class V>
struct Reduced {
    V place, rest;
};

template <class D, class V>
HWY_INLINE Reduced<V> reduced(D d, V degrees) {
    // Past this a double holds no fraction of a degree, so it stands for no direction. Infinity becomes NaN.
    const auto isUsable = Abs(degrees) < Set(d, 1e15);
    if (HWY_UNLIKELY(!AllTrue(d, isUsable))) degrees = IfThenElse(isUsable, degrees, degrees * Zero(d));

    // Adding 1.5 * 2^52 rounds to a whole number, and leaves that number in the low bits.
    const V shift = Set(d, 0x1.8p52);
    const V shifted = degrees + shift;
    const V turns = (degrees * Set(d, 1.0 / 360) + shift) - shift;
    return {shifted - (turns * Set(d, 360) - Set(d, x87::Degrees::zero)),
            (degrees - (shifted - shift)) * Set(d, math::toRadians(1)) + turns * Set(d, x87::excessOfTurn)};
}

template <class D, class V>
HWY_INLINE SplitDirection<V> direction(D d, const Reduced<V>& angle) {
    const hn::RebindToSigned<D> whole;
    const auto [cosine, sine] = lookUp(d, And(BitCast(whole, angle.place), Set(whole, x87::Degrees::count - 1)));

    // What is left is at most half a degree, for which three terms of each Taylor series do.
    const V x = angle.rest;
    const V z = x * x, z2 = z * z;
    const V rise = x + (x * z) * (Set(d, -1.0 / 6) + z * Set(d, 1.0 / 120));
    const V drop = z * Set(d, 0.5) - z2 * (Set(d, 1.0 / 24) - z * Set(d, 1.0 / 720));
    const V c = cosine.head + cosine.tail, s = sine.head + sine.tail;
    return {{cosine.head, (cosine.tail - c * drop) - s * rise}, {sine.head, (sine.tail - s * drop) + c * rise}};
}

/// A step to add to a position. ph3 quirk: it adds the product before it rounds that to a double. So where the rounded
/// product could lie halfway between two positions, this moves it by one place towards the true one.
template <class D, class V>
HWY_INLINE V stepOf(D d, V length, const Split<V>& ratio, V position) {
    const hn::RebindToSigned<D> whole;
    const V head = And(length, BitCast(d, Set(whole, -(1 << 27))));
    const V exact = head * ratio.head, rest = (length - head) * ratio.head + length * ratio.tail;
    const V step = exact + rest, lost = rest - (step - exact);

    const auto bits = BitCast(whole, step), one = Set(whole, 1);
    const auto mayTie = AndNot(And(bits, Set(whole, 0xFFFFF)) == Zero(whole), And(bits, Set(whole, 7)) == Zero(whole));
    const auto nudge = Or(BroadcastSignBit(Xor(bits, BitCast(whole, lost))), one);
    // The sum has 64 bits, which a smaller loss does not reach.
    const auto tells = Abs(lost) > And(position, BitCast(d, Set(whole, 0x7FFLL << 52))) * Set(d, 0x1p-64);
    return BitCast(d, bits + IfThenElseZero(And(mayTie, RebindMask(whole, tells)), nudge));
}

}  // namespace tamakaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
