// The engine's one sine and cosine, for a single number and for vectors of any width. It uses only addition and
// multiplication, so every instruction set gives the same bits. The error is under one unit in the last place.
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

HWY_BEFORE_NAMESPACE();
namespace tamakaze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Up to here the count of quarter turns fits in 20 bits, which keeps the range reduction exact.
constexpr double largestFastAngle = 9e7;

/// The Taylor coefficient of x^power, in the series of the sine (odd) or the cosine (even).
constexpr double taylorTerm(int power) {
    double factorial = 1;
    for (int i = 2; i <= power; ++i) factorial *= i;
    return (power % 4 < 2 ? 1 : -1) / factorial;
}

/// Eight terms from x^first on, divided by x^first, given z = x². Paired, so that the multiplications overlap.
template <int first, class D, class V>
HWY_INLINE V taylorSeries(D d, V z) {
    constexpr double c[] = {taylorTerm(first),      taylorTerm(first + 2), taylorTerm(first + 4),
                            taylorTerm(first + 6),  taylorTerm(first + 8), taylorTerm(first + 10),
                            taylorTerm(first + 12), taylorTerm(first + 14)};
    const V z2 = z * z;
    const V low = (Set(d, c[1]) + z * Set(d, c[2])) + z2 * (Set(d, c[3]) + z * Set(d, c[4]));
    const V high = (Set(d, c[5]) + z * Set(d, c[6])) + z2 * Set(d, c[7]);
    return Set(d, c[0]) + z * (low + (z2 * z2) * high);
}

/// Requires |degrees| <= largestFastAngle.
template <class D, class V>
HWY_INLINE void fastDirection(D d, V degrees, V& cosine, V& sine) {
    const hn::RebindToUnsigned<D> bits;
    const V x = degrees * Set(d, math::toRadians(1));

    // Adding 1.5 * 2^52 rounds to a whole number of quarter turns, and leaves that number in the low bits.
    const V shifted = x * Set(d, 2 / math::pi) + Set(d, 0x1.8p52);
    const V quarters = shifted - Set(d, 0x1.8p52);

    // Subtract them in three parts of pi/2. What remains is head + tail, within an eighth of a turn.
    const V coarse = x - quarters * Set(d, 0x1.921fb544p0);
    const V middle = quarters * Set(d, 0x1.0b4611a6p-34);
    const V rest = coarse - middle;
    const V lost = ((coarse - rest) - middle) - quarters * Set(d, 0x1.3198a2e037073p-69);
    const V head = rest + lost;
    const V tail = lost - (head - rest);

    const V z = head * head;
    const V half = z * Set(d, 0.5);
    const V rough = Set(d, 1.0) - half;
    const V s = head + ((head * z) * taylorSeries<3>(d, z) + tail * rough);
    const V c = rough + (((Set(d, 1.0) - rough) - half) + ((z * z) * taylorSeries<4>(d, z) - head * tail));

    // An odd quarter swaps the two, and the next bit gives the sign. No branch: a game's angles are unpredictable.
    const auto turn = BitCast(bits, shifted);
    const auto one = Set(bits, 1);
    const auto swap = And(Xor(BitCast(bits, s), BitCast(bits, c)), Zero(bits) - And(turn, one));
    sine = BitCast(d, Xor(Xor(BitCast(bits, s), swap), hn::ShiftLeft<63>(hn::ShiftRight<1>(turn))));
    cosine = BitCast(d, Xor(Xor(BitCast(bits, c), swap), hn::ShiftLeft<63>(hn::ShiftRight<1>(turn + one))));
}

/// `math::direction` of each lane.
template <class D, class V>
HWY_INLINE void direction(D d, V degrees, V& cosine, V& sine) {
    if (HWY_LIKELY(AllTrue(d, Abs(degrees) <= Set(d, largestFastAngle)))) {
        fastDirection(d, degrees, cosine, sine);
        return;
    }
    double x[hn::MaxLanes(D())], y[hn::MaxLanes(D())];
    StoreU(degrees, d, x);
    for (std::size_t lane = 0; lane < Lanes(d); ++lane) {
        const Vec2 unit = math::direction(x[lane]);
        x[lane] = unit.x;
        y[lane] = unit.y;
    }
    cosine = LoadU(d, x);
    sine = LoadU(d, y);
}

}  // namespace tamakaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
