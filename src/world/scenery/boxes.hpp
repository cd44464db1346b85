#pragma once

#include "base/shapes.hpp"
#include "tamakaze/obj_physics.hpp"

namespace tamakaze {

/// Lets a rule be written once for x and y.
struct Axis {
    constexpr bool isY() const { return along == &Vec2::y; }
    constexpr bool isIn(Axes axes) const { return axes == Axes::Both || axes == (isY() ? Axes::Y : Axes::X); }
    constexpr Axis other() const {
        return isY() ? Axis{&Vec2::x, &Rect::left, &Rect::right} : Axis{&Vec2::y, &Rect::top, &Rect::bottom};
    }

    double Vec2::*along;
    double Rect::*low;
    double Rect::*high;
};

constexpr Axis xAxis{&Vec2::x, &Rect::left, &Rect::right}, yAxis = xAxis.other();

/// A box that was put flush with an edge may be a rounding error past it. So an overlap of this much is none.
constexpr double skin = 1e-6;

constexpr Vec2 middleOf(const Rect& box) { return {(box.left + box.right) / 2, (box.top + box.bottom) / 2}; }
constexpr Vec2 toVec2(Size size) { return {1.0 * size.width, 1.0 * size.height}; }

/// Unlike with `overlap`, touching edges miss.
constexpr bool intersect(const Rect& a, const Rect& b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

}  // namespace tamakaze
