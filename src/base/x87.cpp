#include "base/x87.hpp"

namespace tamakaze::x87 {
namespace {

/// The Taylor series of the sine (from power 3) or cosine (from power 2), divided by x^power, given z = x².
template <int power>
constexpr long double series(long double z) {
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

constexpr double nearestWhole(double x) { return (x + 0x1.8p52) - 0x1.8p52; }

constexpr Direction directionOfRadians(long double radians) {
    const double quarters = nearestWhole(static_cast<double>(radians) * (2 / math::pi));
    // The unit's pi has 66 bits. Each part of it is short enough for an exact product.
    const long double x = (radians - quarters * 0x1.921fb544p0L) - quarters * 0x1.0b4611a6p-34L;
    const long double z = x * x, sine = x + x * z * series<3>(z), cosine = 1 + z * series<2>(z);
    const double quadrant = quarters - 4 * nearestWhole(quarters / 4);
    if (quadrant == 0) return {cosine, sine};
    if (quadrant == 1) return {-sine, cosine};
    return quadrant == -1 ? Direction{sine, -cosine} : Direction{-cosine, -sine};
}

constexpr long double radiansOf(long double angle) { return angle * math::toRadians(1); }

constexpr Degrees tabulate() {
    const auto headOf = [](long double x) { return nearestWhole(static_cast<double>(x) * 0x1p25) * 0x1p-25; };
    Degrees table{};
    for (int i = 0; i < Degrees::count; ++i) {
        const auto [cosine, sine] = directionOfRadians(radiansOf(i - Degrees::zero));
        table.entries[i] = {headOf(cosine), static_cast<double>(cosine - headOf(cosine)), headOf(sine),
                            static_cast<double>(sine - headOf(sine))};
    }
    return table;
}

}  // namespace

constexpr Degrees degrees = tabulate();

Direction direction(double angle) { return directionOfRadians(radiansOf(angle)); }

double atan2(long double y, long double x) {
    const double rough = math::atan2(static_cast<double>(y), static_cast<double>(x));
    if ((x == 0 && y == 0) || !std::isfinite(x + y)) return rough;
    // One step of Newton's method supplies the missing bits.
    const long double guess = math::toRadians(rough);
    const auto [cosine, sine] = directionOfRadians(guess);
    return static_cast<double>((guess + (y * cosine - x * sine) / (x * cosine + y * sine)) * math::toDegrees(1));
}

double distance(Vec2 from, Vec2 to) {
    const auto squaredGap = [](long double a, long double b) { return static_cast<double>((b - a) * (b - a)); };
    return std::sqrt(squaredGap(from.x, to.x) + squaredGap(from.y, to.y));
}

}  // namespace tamakaze::x87
