#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "base/math.hpp"
#include "tamakaze/geometry.hpp"

namespace tamakaze {

inline bool touches(const Circle& a, const Circle& b) {
    const double reach = a.radius + b.radius;
    return math::squaredLength(a.centre - b.centre) <= reach * reach;
}

/// ph3 quirk: a line has square ends, and its thickness does not count there.
bool touches(const Circle& circle, const Line& line);

/// A circle or a line.
class Shape {
public:
    Shape(const Circle& circle) : outline_{circle.centre, circle.centre, circle.radius} {}
    Shape(const Line& line) : outline_(line), isLine_(true) {}

    bool isLine() const { return isLine_; }
    Circle circle() const { return {outline_.from, outline_.halfWidth}; }
    const Line& line() const { return outline_; }

    Rect bounds() const {
        const auto& [from, to, halfWidth] = outline_;
        const double margin = std::abs(halfWidth);
        return {std::min(from.x, to.x) - margin, std::min(from.y, to.y) - margin, std::max(from.x, to.x) + margin,
                std::max(from.y, to.y) + margin};
    }

private:
    Line outline_;
    bool isLine_ = false;
};

/// ph3 quirk: two lines never touch.
inline bool touches(const Shape& a, const Shape& b) {
    if (a.isLine()) return !b.isLine() && touches(b.circle(), a.line());
    return b.isLine() ? touches(a.circle(), b.line()) : touches(a.circle(), b.circle());
}

/// In whole pixels, as ph3 takes most shapes that a script gives it.
inline Circle truncated(const Circle& circle) {
    return {math::truncated(circle.centre), static_cast<double>(math::toInt(circle.radius))};
}

inline Line truncated(const Line& line) {
    return {math::truncated(line.from), math::truncated(line.to), static_cast<double>(math::toInt(line.halfWidth))};
}

/// How far the circles reach from the origin, on either axis, however they are turned.
inline double reachOf(std::span<const Circle> circles) {
    double reach = 0;
    for (const Circle& circle : circles) {
        reach = std::max(reach, std::abs(circle.radius) + std::abs(circle.centre.x) + std::abs(circle.centre.y));
    }
    return reach;
}

inline bool isOutside(Vec2 point, const Rect& box) {
    return point.x < box.left || point.x > box.right || point.y < box.top || point.y > box.bottom;
}

inline Rect united(const Rect& a, const Rect& b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

inline Rect boundsOf(Vec2 a, Vec2 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

/// Edges count. It has no branch, as its answers are hard to predict.
inline bool overlap(const Rect& a, const Rect& b) {
    const auto isPast = [](double low, double high) { return static_cast<int>(low > high); };
    return (isPast(a.left, b.right) | isPast(b.left, a.right) | isPast(a.top, b.bottom) | isPast(b.top, a.bottom)) == 0;
}

inline Rect widened(const Rect& box, double margin) {
    return {box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

inline Rect moved(const Rect& box, Vec2 by) {
    return {box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

/// A rectangle that has come to where it is by `motion`. It touches all that it met on the way, but for mere edges.
struct SweptBox {
    Rect bounds() const { return united(box, moved(box, motion * -1)); }

    Rect box;
    Vec2 motion;
};

bool touches(const SweptBox& a, const SweptBox& b);
/// A line is met only where the box ends up.
bool touches(const SweptBox& swept, const Shape& shape);
inline bool touches(const Shape& shape, const SweptBox& swept) { return touches(swept, shape); }

}  // namespace tamakaze
