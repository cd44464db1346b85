#include "base/math.hpp"

#include <sleef.h>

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

}  // namespace

Vec2 direction(double degrees) { return inlineDirection(degrees); }
double sin(double degrees) { return inlineDirection(degrees).y; }
double cos(double degrees) { return inlineDirection(degrees).x; }
double tan(double degrees) { return Sleef_cinz_tand1_u10purec(toRadians(degrees)); }
double asin(double x) { return toDegrees(Sleef_cinz_asind1_u10purec(x)); }
double acos(double x) { return toDegrees(Sleef_cinz_acosd1_u10purec(x)); }
double atan(double x) { return toDegrees(Sleef_cinz_atand1_u10purec(x)); }
double atan2(double y, double x) { return toDegrees(Sleef_cinz_atan2d1_u10purec(y, x)); }
double log(double x) { return Sleef_cinz_logd1_u10purec(x); }
double log10(double x) { return Sleef_cinz_log10d1_u10purec(x); }

double pow(double base, double exponent) {
    // Scripts have no square root, and measure every distance with these two. Both forms are correctly rounded.
    if (exponent == 2) return base * base;
    if (exponent == 0.5 && base > 0) return std::sqrt(base);
    return Sleef_cinz_powd1_u10purec(base, exponent);
}

}  // namespace tamakaze::math
