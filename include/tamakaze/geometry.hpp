#pragma once

namespace tamakaze {

/// A point or a step in pixels; y points down.
struct Vec2 {
    double x = 0, y = 0;

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr bool operator==(Vec2, Vec2) = default;
};

struct Vec3f {
    float x = 0, y = 0, z = 0;

    friend constexpr bool operator==(Vec3f, Vec3f) = default;
};

template <class T>
struct BasicRect {
    T left = 0, top = 0, right = 0, bottom = 0;

    constexpr T width() const { return right - left; }
    constexpr T height() const { return bottom - top; }
    friend constexpr bool operator==(const BasicRect&, const BasicRect&) = default;
};

using Rect = BasicRect<double>;
using IntRect = BasicRect<int>;

struct Size {
    int width = 0, height = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

struct Circle {
    Vec2 centre;
    double radius = 0;
};

/// A segment with a thickness.
struct Line {
    Vec2 from, to;
    double halfWidth = 0;
};

}  // namespace tamakaze
