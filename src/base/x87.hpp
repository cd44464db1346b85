#pragma once

#include "tamakaze/geometry.hpp"

// ph3 quirk: it keeps the x87 unit's 64-bit mantissas between steps. That shows where a move aims at a whole pixel:
// the last bit decides which pixel a hit shape is truncated to. These give ph3's bits at some ten times the cost of
// those in math.hpp. They use only arithmetic, since the unit's own sine differs from one maker to another.
namespace tamakaze::x87 {

/// A cosine and a sine.
struct Direction {
    /// Where a move of that length leads.
    Vec2 step(Vec2 from, double length) const {
        return {static_cast<double>(from.x + length * x), static_cast<double>(from.y + length * y)};
    }

    long double x = 1, y = 0;
};

Direction direction(double degrees);

/// In degrees.
double angleOf(Vec2 v);

}  // namespace tamakaze::x87
