#pragma once

#include "base/math.hpp"

// ph3 quirk: from its first stage on, it keeps the x87 unit's 64-bit mantissas between steps. That shows wherever a
// game lands on an edge: after a move to a whole pixel, the last bit decides which pixel a hit shape is truncated to.
// These give ph3's bits, slowly. They use only arithmetic, since the unit's own sine differs between makers.
namespace tamakaze::x87 {

/// A cosine and a sine.
struct Direction {
    /// Where a move of that length leads.
    Vec2 step(Vec2 from, double length) const {
        return {static_cast<double>(from.x + length * x), static_cast<double>(from.y + length * y)};
    }

    long double x = 1, y = 0;
};

Direction direction(double angle);

double atan2(long double y, long double x);
double distance(Vec2 from, Vec2 to);

/// `direction` of whole degrees, for the fast sine in direction-inl.hpp. Each head has at most 26 bits.
struct Degrees {
    struct alignas(32) Entry {
        double cosineHead, cosineTail, sineHead, sineTail;
    };

    static constexpr int count = 512, zero = count / 2;
    Entry entries[count];
};
extern const Degrees degrees;

/// How far 360 degrees are from two pi, in radians, once ph3 has converted them.
constexpr double excessOfTurn =
    static_cast<double>((360.0L * math::toRadians(1) - 0x1.921fb544p2L) - 0x1.0b4611a6p-32L);

}  // namespace tamakaze::x87
