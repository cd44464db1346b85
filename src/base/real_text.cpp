#include "base/real_text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tamakaze {
namespace {

/// The number 0.digits × 10^point.
struct Decimal {
    std::string digits;
    int point = 0;
};

Decimal decimalOf(double magnitude) {
    // ph3 quirk: these words stand where the digits would, so they are cut and rounded like digits (`1.#J`).
    if (std::isnan(magnitude)) return {"1#IND", 1};
    if (std::isinf(magnitude)) return {"1#INF", 1};

    char text[32];
    if (magnitude < 1e15 && magnitude == std::floor(magnitude)) {  // Most are whole, and this is far quicker.
        char* const end = std::to_chars(text, std::end(text), static_cast<long long>(magnitude)).ptr;
        return {std::string(text, end), static_cast<int>(end - text)};
    }
    char* const end = std::to_chars(text, std::end(text), magnitude, std::chars_format::scientific, 16).ptr;
    char* const exponent = std::find(text, end, 'e');
    int power = 0;
    std::from_chars(exponent + (exponent[1] == '+' ? 2 : 1), end, power);
    text[1] = text[0];
    return {std::string(text + 1, exponent), power + 1};
}

void roundTo(Decimal& number, int decimals) {
    if (number.point < 1) number.digits.insert(0, 1 - number.point, '0');
    number.point = std::max(number.point, 1);

    const std::size_t kept = number.point + decimals;
    const bool up = kept < number.digits.size() && number.digits[kept] >= '5';
    number.digits.resize(kept, '0');
    if (!up) return;
    for (std::size_t i = kept; i-- > 0; number.digits[i] = '0') {
        if (number.digits[i]++ != '9') return;
    }
    number.digits.insert(0, 1, '1');
    ++number.point;
}

bool isDigit(char16_t unit) { return unit >= '0' && unit <= '9'; }

}  // namespace

std::string formatReal(double x, int decimals) {
    Decimal number = decimalOf(std::abs(x));
    roundTo(number, decimals);
    if (decimals > 0) number.digits.insert(number.point, 1, '.');
    if (!(x >= 0)) number.digits.insert(0, 1, '-');
    return std::move(number.digits);
}

double leadingReal(std::u16string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(u" \t\n\v\f\r"), text.size()));
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    if (text.empty() || !(isDigit(text[0]) || text[0] == '.')) return 0;

    std::string number;
    for (const char16_t unit : text) {
        if (!isDigit(unit) && std::u16string_view(u".+-eEdD").find(unit) == std::u16string_view::npos) break;
        number += unit == 'd' || unit == 'D' ? 'e' : static_cast<char>(unit);
    }
    long double wide = 0;
    double magnitude = 0;
    if (std::from_chars(number.data(), number.data() + number.size(), magnitude).ec == std::errc::result_out_of_range) {
        std::from_chars(number.data(), number.data() + number.size(), wide);  // Tells too large from too small.
        magnitude = wide > 1 ? HUGE_VAL : 0;
    }
    return negative ? -magnitude : magnitude;
}

}  // namespace tamakaze
