#include "base/shapes.hpp"

namespace tamakaze {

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
