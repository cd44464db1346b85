#pragma once

#include <cmath>

#include "tamakaze/geometry.hpp"

// Maths whose bits are the same on every processor, which the C library does not promise. Angles are in degrees.
namespace tamakaze::math {

/// (cos, sin): 0 is right and 90 is down.
Vec2 direction(double degrees);
double sin(double degrees);
double cos(double degrees);
double tan(double degrees);
double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);
double pow(double base, double exponent);
double log(double x);
double log10(double x);

inline double squaredLength(Vec2 v) { return v.x * v.x + v.y * v.y; }
inline double length(Vec2 v) { return std::sqrt(squaredLength(v)); }
inline double angleOf(Vec2 v) { return atan2(v.y, v.x); }

}  // namespace tamakaze::math
