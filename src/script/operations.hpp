#pragma once

#include <cmath>
#include <cstdint>

#include "base/math.hpp"
#include "base/value.hpp"

// What the language's operators do to values. Each throws a Fault, with no place, for what ph3 refuses.
namespace tamakaze::script {

/// C's `fmod`, which is exact but slow. Most divisors are whole, and then integer division is exact too.
inline double modulo(double x, double divisor) {
    if (!(x > 0 && x < 0x1p63 && divisor >= 1 && divisor < 0x1p63)) return std::fmod(x, divisor);
    const auto whole = static_cast<std::int64_t>(x), wholeDivisor = static_cast<std::int64_t>(divisor);
    if (static_cast<double>(wholeDivisor) != divisor) return std::fmod(x, divisor);
    return static_cast<double>(whole % wholeDivisor) + (x - static_cast<double>(whole));
}

/// ph3 quirk: the result takes the divisor's sign by adding it, so `-360 % 360` is 360.
inline double remainder(double x, double divisor) {
    if (divisor < 0) return x < 0 ? -modulo(-x, -divisor) : modulo(x, -divisor) + divisor;
    return x < 0 ? divisor - modulo(-x, divisor) : x == 0 && divisor > 0 ? x : modulo(x, divisor);
}

/// -1, 0 or 1.
int compare(const Value& left, const Value& right);
/// `left + right` if `sign` is 1, and `left - right` if it is -1. Arrays go element by element.
Value sum(const Value& left, const Value& right, int sign);
/// `++` or `--`, by the same sign.
Value step(const Value& value, int sign);

[[noreturn]] void failIndex(const Value& array, double index);

inline std::size_t checkedIndex(const Value& array, double index) {
    const std::int64_t whole = math::toInt64(index);
    if (static_cast<std::size_t>(whole) >= array.size() || static_cast<double>(whole) != index) [[unlikely]] {
        failIndex(array, index);
    }
    return whole;
}

Value slice(const Value& array, double from, double to);
void append(Value& array, Value element);
void concatenate(Value& array, const Value& more);

/// Types stick: a variable or an element keeps its own, unless one array replaces another and either is filled.
void checkReplacement(const Value& old, const Value& replacement);
[[noreturn]] void failReplacement(const Value& old, const Value& replacement);

}  // namespace tamakaze::script
