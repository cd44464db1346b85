#pragma once

#include <algorithm>

#include "world/scenery/boxes.hpp"

namespace tamakaze {

/// Safe for any number; NaN gives the lowest.
inline int clampedToInt(double number, int lowest, int highest) {
    return number > lowest ? static_cast<int>(std::min<double>(number, highest)) : lowest;
}

/// Which squares of a grid a box covers along one axis. All before the grid count as -1, and all past it as `count`.
struct Ruler {
    Ruler(Size squares, Size squareSize, Axis axis)
        : cell(toVec2(squareSize).*axis.along), count(axis.isY() ? squares.height : squares.width) {}

    int firstFrom(double low) const { return clampedToInt((low + skin) / cell + 1, 0, count + 1) - 1; }
    int lastTo(double high) const { return count - clampedToInt(count + 1 - (high - skin) / cell, 0, count + 1); }

    /// The squares of the grid that a box covers: the first and the last.
    std::pair<int, int> covered(const Rect& box, Axis axis) const {
        return {std::max(firstFrom(box.*axis.low), 0), std::min(lastTo(box.*axis.high), count - 1)};
    }

    /// The first line of squares that a box enters on its way, which is 1 or -1.
    int ahead(const Rect& box, Axis axis, int way) const {
        return way > 0 ? lastTo(box.*axis.high) + 1 : firstFrom(box.*axis.low) - 1;
    }

    /// How far a box must move to be flush with that line.
    double gapTo(int line, const Rect& box, Axis axis, int way) const {
        return way > 0 ? line * cell - box.*axis.high : (line + 1) * cell - box.*axis.low;
    }

    double cell;
    int count;
};

}  // namespace tamakaze
