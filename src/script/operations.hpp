#pragma once

#include <cmath>
#include <cstdint>

#include "base/math.hpp"
#include "base/value.hpp"

// What the language's operators do to values. Each throws a Fault, with no place, for what ph3 refuses.
namespace tamakaze::script {

/// Whether `wholeModulo` takes these. Most divisors are whole.
inline bool hasWholeModulo(double x, double divisor) {
    return x > 0 && x < 0x1p63 && divisor >= 1 && static_cast<double>(math::toInt64(divisor)) == divisor;
}

/// As exact as C's `fmod`, and far quicker.
inline double wholeModulo(double x, double divisor) {
    const auto whole = static_cast<std::int64_t>(x);
    return static_cast<double>(whole % static_cast<std::int64_t>(divisor)) + (x - static_cast<double>(whole));
}

inline double modulo(double x, double divisor) {
    return hasWholeModulo(x, divisor) ? wholeModulo(x, divisor) : std::fmod(x, divisor);
}

/// ph3 quirk: the result takes the divisor's sign by adding it, so `-360 % 360` is 360.
inline double remainder(double x, double divisor) {
    if (divisor < 0) return x < 0 ? -modulo(-x, -divisor) : modulo(x, -divisor) + divisor;
    return x < 0 ? divisor - modulo(-x, divisor) : x == 0 && divisor > 0 ? x : modulo(x, divisor);
}

template <class T>
int orderOf(T left, T right) {
    return left == right ? 0 : left < right ? -1 : 1;
}

/// -1, 0 or 1.
int compare(const Value& left, const Value& right);
/// `left + right` if `sign` is 1, and `left - right` if it is -1. Arrays go element by element.
Value sum(const Value& left, const Value& right, int sign);
/// `++` or `--`, by the same sign.
Value step(const Value& value, int sign);

[[noreturn]] void failIndex(const Value& array, double index);

inline bool hasIndex(const Value& array, double index) {
    const std::int64_t whole = math::toInt64(index);
    return array.isArray() && static_cast<std::size_t>(whole) < array.size() && static_cast<double>(whole) == index;
}

inline std::size_t checkedIndex(const Value& array, double index) {
    if (!hasIndex(array, index)) [[unlikely]]
        failIndex(array, index);
    return math::toInt64(index);
}

Value slice(const Value& array, double from, double to);
void append(Value& array, const Value& element);
void concatenate(Value& array, const Value& more);

/// Types stick: a variable or an element keeps its own, unless one array replaces another and either is filled.
void checkReplacement(const Value& old, const Value& replacement);
[[noreturn]] void failReplacement(const Value& old, const Value& replacement);

}  // namespace tamakaze::script
