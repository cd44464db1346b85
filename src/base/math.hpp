#pragma once

#include <cmath>
#include <cstdint>

#ifdef __x86_64__
#include <emmintrin.h>
#endif

#include "tamakaze/math.hpp"

// What the engine needs beyond the public maths.
namespace tamakaze::math {

constexpr double pi = 3.141592653589793;

constexpr double toRadians(double degrees) { return degrees * (pi / 180); }
constexpr double toDegrees(double radians) { return radians * (180 / pi); }

/// These two round the angle to a double in radians first.
double roundedSin(double degrees);
double roundedCos(double degrees);

/// Truncates as ph3's compiler does, and is defined for every input: what does not fit gives the lowest value.
inline std::int64_t toInt64(double x) {
#ifdef __x86_64__
    return _mm_cvttsd_si64(_mm_set1_pd(x));
#else
    return std::abs(x) < 0x1p63 ? static_cast<std::int64_t>(x) : INT64_MIN;
#endif
}

/// The low 32 bits of that, so NaN and infinity give 0.
inline int toInt(double x) { return static_cast<std::int32_t>(toInt64(x)); }

inline Vec2 truncated(Vec2 v) { return {static_cast<double>(toInt(v.x)), static_cast<double>(toInt(v.y))}; }

}  // namespace tamakaze::math
