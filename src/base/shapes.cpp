#include "base/shapes.hpp"

namespace tamakaze {
namespace {

/// Whether some point of the way from `from` by `step` lies strictly inside the box.
bool enters(Vec2 from, Vec2 step, const Rect& box) {
    double first = 0, last = 1;
    const auto narrow = [&](double start, double length, double low, double high) {
        if (length == 0) return low < start && start < high;
        const double a = (low - start) / length, b = (high - start) / length;
        first = std::max(first, std::min(a, b));
        last = std::min(last, std::max(a, b));
        return first < last;
    };
    return narrow(from.x, step.x, box.left, box.right) && narrow(from.y, step.y, box.top, box.bottom);
}

double squaredDistance(Vec2 point, Vec2 from, Vec2 step) {
    const Vec2 offset = point - from;
    const double along = offset.x * step.x + offset.y * step.y, whole = math::squaredLength(step);
    return math::squaredLength(along <= 0 ? offset : offset - step * std::min(along / whole, 1.0));
}

}  // namespace

bool touches(const SweptBox& a, const SweptBox& b) {
    const Rect overlapping{b.box.left - a.box.right, b.box.top - a.box.bottom, b.box.right - a.box.left,
                           b.box.bottom - a.box.top};
    return enters({}, b.motion - a.motion, overlapping);
}

bool touches(const SweptBox& swept, const Shape& shape) {
    const auto [left, top, right, bottom] = swept.box;
    const Vec2 from = shape.line().from, step = shape.isLine() ? shape.line().to - from : swept.motion;
    const double radius = std::abs(shape.line().halfWidth);
    // The box with its corners rounded by the radius is two boxes and four discs.
    if (enters(from, step, {left - radius, top, right + radius, bottom})) return true;
    if (enters(from, step, {left, top - radius, right, bottom + radius})) return true;
    const Vec2 corners[] = {{left, top}, {right, top}, {left, bottom}, {right, bottom}};
    return std::ranges::any_of(corners,
                               [&](Vec2 corner) { return squaredDistance(corner, from, step) < radius * radius; });
}

bool touches(const Circle& circle, const Line& line) {
    if (touches(circle, Circle{line.from}) || touches(circle, Circle{line.to})) return true;

    const Vec2 along = line.to - line.from;
    const Vec2 offset = circle.centre - line.from;
    const double squaredLength = math::squaredLength(along);
    const double projection = along.x * offset.x + along.y * offset.y;
    if (squaredLength == 0 || projection < 0 || projection > squaredLength) return false;

    const double area = along.x * offset.y - along.y * offset.x;
    const double reach = line.halfWidth + circle.radius;
    return area * area < reach * reach * squaredLength;
}

}  // namespace tamakaze
