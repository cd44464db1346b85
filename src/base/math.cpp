#include "base/math.hpp"

#include <sleef.h>

#include <algorithm>
#include <array>
#include <bit>

#include "base/direction-inl.hpp"

// SLEEF's "cinz" functions are those that give the same bits on every processor.
namespace tamakaze::math {
namespace {

[[gnu::always_inline]] inline Vec2 inlineDirection(double degrees) {
    namespace lanes = tamakaze::HWY_NAMESPACE;
    const lanes::hn::CappedTag<double, 1> one;
    const auto [cosine, sine] = lanes::direction(one, lanes::reduced(one, Set(one, degrees)));
    return {GetLane(cosine.head + cosine.tail), GetLane(sine.head + sine.tail)};
}

/// A number to twice a double's precision.
struct Wide {
    double high, low;
};

/// Of 0/16 to 16/16, in degrees as ph3 converts them. By Euler's series, which gains a bit or more with each term.
constexpr auto arcTangents = [] {
    std::array<Wide, 17> table{};
    for (std::size_t step = 0; step < table.size(); ++step) {
        const long double slope = step / 16.0L, square = 1 + slope * slope;
        long double sum = 1;
        for (int n = 70; n > 0; --n) sum = 1 + sum * (2 * n * slope * slope) / ((2 * n + 1) * square);
        const long double angle = sum * slope / square * toDegrees(1);
        table[step] = {static_cast<double>(angle), static_cast<double>(angle - static_cast<double>(angle))};
    }
    return table;
}();

/// For |t| < 3/32, by Taylor's series. The terms are paired, so that the multiplications overlap.
double smallArcTangent(double t) {
    const double z = t * t, z2 = z * z;
    const double low = (-1.0 / 3 + z * (1.0 / 5)) + z2 * (-1.0 / 7 + z * (1.0 / 9));
    const double high = (-1.0 / 11 + z * (1.0 / 13)) + z2 * (-1.0 / 15);
    return t + (t * z) * (low + (z2 * z2) * high);
}

/// To about one unit in the last place, and several times as fast as SLEEF's: scripts aim with it all the
/// time. It has no branch that depends on the direction, since a game's are unpredictable.
double arcTangent(double y, double x) {
    const double across = std::abs(x), up = std::abs(y);
    if (!(across + up > 0x1p-500 && across + up < 0x1p500)) [[unlikely]]
        return toDegrees(Sleef_cinz_atan2d1_u10purec(y, x));
    const double shorter = std::min(across, up), longer = std::max(across, up);

    // Within the first octant, turn back by the nearest angle of the table. Adding 2^48 rounds to sixteenths.
    // Step 1 is left out, since it would cancel too many digits.
    const double ratio = shorter / longer;
    const double slope = ((ratio + 0x1p48) - 0x1p48) * static_cast<int>(32 * shorter > 3 * longer);
    const int step = static_cast<int>(slope * 16);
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
    return std::copysign(sum + (lost + sense * toDegrees(smallArcTangent(rest))), y);
}

}  // namespace

Vec2 direction(double degrees) { return inlineDirection(degrees); }
double sin(double degrees) { return inlineDirection(degrees).y; }
double cos(double degrees) { return inlineDirection(degrees).x; }
double roundedSin(double degrees) { return Sleef_cinz_sind1_u10purec(toRadians(degrees)); }
double roundedCos(double degrees) { return Sleef_cinz_cosd1_u10purec(toRadians(degrees)); }
double tan(double degrees) { return Sleef_cinz_tand1_u10purec(toRadians(degrees)); }
double asin(double x) { return toDegrees(Sleef_cinz_asind1_u10purec(x)); }
double acos(double x) { return toDegrees(Sleef_cinz_acosd1_u10purec(x)); }
double atan(double x) { return toDegrees(Sleef_cinz_atand1_u10purec(x)); }
double atan2(double y, double x) { return arcTangent(y, x); }
double log(double x) { return Sleef_cinz_logd1_u10purec(x); }
double log10(double x) { return Sleef_cinz_log10d1_u10purec(x); }

double pow(double base, double exponent) {
    // Scripts have no square root, and measure every distance with these two. Both forms are correctly rounded.
    if (exponent == 2) return base * base;
    if (exponent == 0.5 && base > 0) return std::sqrt(base);
    return Sleef_cinz_powd1_u10purec(base, exponent);
}

}  // namespace tamakaze::math
