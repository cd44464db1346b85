#include "base/math.hpp"

#include <sleef.h>

#include <algorithm>
#include <bit>

#include "base/direction-inl.hpp"

// SLEEF's "cinz" functions are those that give the same bits on every processor.
namespace tamakaze::math {
namespace {

[[gnu::always_inline]] inline Vec2 inlineDirection(double degrees) {
    namespace lanes = tamakaze::HWY_NAMESPACE;
    if (!(std::abs(degrees) <= lanes::largestFastAngle)) [[unlikely]] {
        const Sleef_double_2 both = Sleef_cinz_sincosd1_u10purec(toRadians(degrees));
        return {both.y, both.x};
    }
    const lanes::hn::CappedTag<double, 1> one;
    auto cosine = Zero(one), sine = Zero(one);
    lanes::fastDirection(one, Set(one, degrees), cosine, sine);
    return {GetLane(cosine), GetLane(sine)};
}

/// A number to twice a double's precision.
struct Wide {
    double high, low;
};

/// Of 0/16 to 16/16, in radians.
constexpr Wide arcTangents[] = {
    {0, 0},
    {0x1.ff55bb72cfdeap-5, -0x1.c934d86d23f1dp-60},
    {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
    {0x1.7b97b4bce5b02p-3, 0x1.347b0b4f881cap-58},
    {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
    {0x1.362773707ebccp-2, -0x1.963a544b672d8p-57},
    {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
    {0x1.a64eec3cc23fdp-2, -0x1.24dec1b50b7ffp-56},
    {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
    {0x1.0657e94db30d0p-1, -0x1.d5b495f6349e6p-56},
    {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
    {0x1.345f01cce37bbp-1, 0x1.1021137c71102p-55},
    {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
    {0x1.5d58987169b18p-1, 0x1.0028e4bc5e7cap-57},
    {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
    {0x1.819d0b7158a4dp-1, -0x1.bf76229d3b917p-56},
    {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55},
};

/// For |t| < 3/32, by Taylor's series. The terms are paired, so that the multiplications overlap.
double smallArcTangent(double t) {
    const double z = t * t, z2 = z * z;
    const double low = (-1.0 / 3 + z * (1.0 / 5)) + z2 * (-1.0 / 7 + z * (1.0 / 9));
    const double high = (-1.0 / 11 + z * (1.0 / 13)) + z2 * (-1.0 / 15);
    return t + (t * z) * (low + (z2 * z2) * high);
}

/// In radians, to about one unit in the last place, and several times as fast as SLEEF's: scripts aim with it all the
/// time. It has no branch that depends on the direction, since a game's are unpredictable.
double arcTangent(double y, double x) {
    const double across = std::abs(x), up = std::abs(y);
    if (!(across + up > 0x1p-500 && across + up < 0x1p500)) [[unlikely]]
        return Sleef_cinz_atan2d1_u10purec(y, x);
    const double shorter = std::min(across, up), longer = std::max(across, up);

    // Within the first octant, turn back by the nearest angle of the table. Step 1 would cancel too many digits.
    int step = static_cast<int>(shorter / longer * 16 + 0.5);
    step &= -static_cast<int>(step > 1);
    const double slope = step * (1.0 / 16);
    const auto head = std::bit_cast<double>(std::bit_cast<std::uint64_t>(longer) & ~0xFFULL);  // For exact products.
    const double rest = ((shorter - slope * head) - slope * (longer - head)) / (longer + slope * shorter);

    // Each octant counts forwards or backwards from an axis.
    struct Octant {
        double eighths, sense;
    };
    static constexpr Octant octants[] = {{0, 1}, {2, -1}, {4, -1}, {2, 1}};
    const auto [eighths, sense] = octants[(up > across ? 1 : 0) + (std::signbit(x) ? 2 : 0)];
    const Wide axis{eighths * arcTangents[16].high, eighths * arcTangents[16].low};
    const Wide turn{sense * arcTangents[step].high, sense * arcTangents[step].low};
    const double sum = axis.high + turn.high;
    const double lost = ((axis.high - sum) + turn.high) + (axis.low + turn.low);
    return std::copysign(sum + (lost + sense * smallArcTangent(rest)), y);
}

}  // namespace

Vec2 direction(double degrees) { return inlineDirection(degrees); }
double sin(double degrees) { return inlineDirection(degrees).y; }
double cos(double degrees) { return inlineDirection(degrees).x; }
double tan(double degrees) { return Sleef_cinz_tand1_u10purec(toRadians(degrees)); }
double asin(double x) { return toDegrees(Sleef_cinz_asind1_u10purec(x)); }
double acos(double x) { return toDegrees(Sleef_cinz_acosd1_u10purec(x)); }
double atan(double x) { return toDegrees(Sleef_cinz_atand1_u10purec(x)); }
double atan2(double y, double x) { return toDegrees(arcTangent(y, x)); }
double log(double x) { return Sleef_cinz_logd1_u10purec(x); }
double log10(double x) { return Sleef_cinz_log10d1_u10purec(x); }

double pow(double base, double exponent) {
    // Scripts have no square root, and measure every distance with these two. Both forms are correctly rounded.
    if (exponent == 2) return base * base;
    if (exponent == 0.5 && base > 0) return std::sqrt(base);
    return Sleef_cinz_powd1_u10purec(base, exponent);
}

}  // namespace tamakaze::math
