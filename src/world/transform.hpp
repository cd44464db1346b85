#pragma once

#include "tamakaze/geometry.hpp"

namespace tamakaze {

constexpr Vec3f operator+(Vec3f a, Vec3f b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3f operator-(Vec3f a, Vec3f b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3f operator*(Vec3f a, float factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
constexpr float dot(Vec3f a, Vec3f b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3f cross(Vec3f a, Vec3f b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Vec3f toVec3f(Vec2 v, float z = 0) { return {static_cast<float>(v.x), static_cast<float>(v.y), z}; }

/// An affine map, as where it takes the three axes and the origin.
struct Transform {
    Vec3f x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1}, origin;

    /// Scales, turns about z, then x, then y, and moves: how ph3 places every object. Angles are in degrees.
    static Transform placing(Vec3f scale, Vec3f rotation, Vec3f position);
    static Transform turning(Vec3f rotation) { return placing({1, 1, 1}, rotation, {}); }
    static constexpr Transform moving(Vec3f step) { return {.origin = step}; }

    constexpr Vec3f ofStep(Vec3f step) const { return x * step.x + y * step.y + z * step.z; }
    constexpr Vec3f of(Vec3f point) const { return ofStep(point) + origin; }

    constexpr Transform then(const Transform& next) const {
        return {next.ofStep(x), next.ofStep(y), next.ofStep(z), next.of(origin)};
    }

    /// Undoes a pure turn.
    constexpr Transform transposed() const { return {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}, {}}; }
};

}  // namespace tamakaze
