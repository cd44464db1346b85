#include "world/transform.hpp"

#include "base/math.hpp"

namespace tamakaze {
namespace {

struct Turn {
    explicit Turn(float degrees) {
        if (degrees == 0) return;
        const Vec2 unit = math::direction(degrees);
        cos = static_cast<float>(unit.x);
        sin = static_cast<float>(unit.y);
    }

    float cos = 1, sin = 0;
};

}  // namespace

Transform Transform::placing(Vec3f scale, Vec3f rotation, Vec3f position) {
    const Turn z(rotation.z);
    Transform result{Vec3f{z.cos, z.sin, 0} * scale.x, Vec3f{-z.sin, z.cos, 0} * scale.y, {0, 0, scale.z}, {}};
    if (rotation.x != 0 || rotation.y != 0) {
        const Turn x(rotation.x), y(rotation.y);
        result = result.then({.y = {0, x.cos, x.sin}, .z = {0, -x.sin, x.cos}})
                     .then({.x = {y.cos, 0, -y.sin}, .z = {y.sin, 0, y.cos}});
    }
    result.origin = position;
    return result;
}

}  // namespace tamakaze
