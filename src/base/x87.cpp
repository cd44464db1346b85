#include "base/x87.hpp"

#include "base/math.hpp"

namespace tamakaze::x87 {
namespace {

/// The Taylor series of the sine (from power 3) or cosine (from power 2), divided by x^power, given z = x².
template <int power>
long double series(long double z) {
    constexpr long double term = [] {
        long double factorial = 1;
        for (int i = 2; i <= power; ++i) factorial *= i;
        return (power % 4 < 2 ? 1 : -1) / factorial;
    }();
    if constexpr (power >= 18) {
        return term;
    } else {
        return term + z * series<power + 2>(z);
    }
}

Direction directionOfRadians(long double radians) {
    const double quarters = std::floor(static_cast<double>(radians) * (2 / math::pi) + 0.5);
    // The unit's pi has 66 bits. Each part of it is short enough for an exact product.
    const long double x = (radians - quarters * 0x1.921fb544p0L) - quarters * 0x1.0b4611a6p-34L;
    const long double z = x * x, sine = x + x * z * series<3>(z), cosine = 1 + z * series<2>(z);
    switch (math::toInt(quarters) & 3) {
        case 0: return {cosine, sine};
        case 1: return {-sine, cosine};
        case 2: return {-cosine, -sine};
        default: return {sine, -cosine};
    }
}

}  // namespace

Direction direction(double degrees) {
    return directionOfRadians(static_cast<long double>(degrees) * math::toRadians(1));
}

double angleOf(Vec2 v) {
    const double rough = math::angleOf(v);
    if (v == Vec2{} || !std::isfinite(v.x + v.y)) return rough;
    // One step of Newton's method supplies the missing bits.
    const long double guess = math::toRadians(rough);
    const auto [cosine, sine] = directionOfRadians(guess);
    return static_cast<double>((guess + (v.y * cosine - v.x * sine) / (v.x * cosine + v.y * sine)) *
                               math::toDegrees(1));
}

}  // namespace tamakaze::x87
