#pragma once

#include <string>
#include <string_view>

// Reals as text, the way ph3's C library writes and reads them.
namespace tamakaze {

/// `%.Nf` of Microsoft's old `printf`: 17 significant digits, then rounded half away from zero. Infinity is `1.#INF00`.
std::string formatReal(double x, int decimals = 6);

/// The decimal number that the text starts with, after any white space, or 0. An exponent follows `e` or `d`.
double leadingReal(std::u16string_view text);

}  // namespace tamakaze
