// Numbers to text and back, and cutting up text.
#include <fmt/format.h>

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/real_text.hpp"
#include "builtins/areas.hpp"
#include "builtins/binder.hpp"

namespace tamakaze::builtins {
namespace {

constexpr std::u16string_view badFormat = u"error format", digits = u"0123456789";

/// What stands between `%` and the letter in a format of `printf`.
struct Layout {
    std::size_t width = 0;
    std::optional<std::size_t> precision;
    bool alignsLeft = false;
    bool padsWithZeros = false;

    std::u16string pad(std::u16string text) const {
        const std::size_t missing = width - std::min(width, text.size());
        if (alignsLeft) return text.append(missing, ' ');
        return padsWithZeros ? text.insert(text.starts_with('-') ? 1 : 0, missing, '0') : text.insert(0, missing, ' ');
    }
};

std::u16string widened(std::string_view ascii) { return {ascii.begin(), ascii.end()}; }

/// A number's digits, with no allocation.
class WholeText {
public:
    explicit WholeText(int number) {
        const fmt::format_int ascii(number);
        size_ = ascii.size();
        std::copy_n(ascii.data(), size_, units_);
    }

    operator std::u16string_view() const { return {units_, size_}; }

private:
    char16_t units_[std::size("-2147483648")];
    std::size_t size_;
};

WholeText wholeText(int number) { return WholeText(number); }

std::size_t checkedWidth(double width) {
    if (width > limits::formatWidth)
        throw Fault(fmt::format("a format may ask for {} places at most", limits::formatWidth));
    return static_cast<std::size_t>(width);
}

std::u16string printReal(const Layout& layout, double x) {
    return layout.pad(widened(formatReal(x, static_cast<int>(layout.precision.value_or(6)))));
}

std::u16string printWhole(Layout layout, int number) {
    std::u16string text(wholeText(number));
    if (!layout.precision) return layout.pad(std::move(text));
    layout.padsWithZeros = false;
    return layout.pad(
        Layout{.width = *layout.precision + (number < 0 ? 1 : 0), .padsWithZeros = true}.pad(std::move(text)));
}

/// ph3 quirk: the zeros before the point give the whole width, point and decimals included.
std::u16string realByPicture(std::u16string_view picture, double x) {
    const auto count = [](std::u16string_view text, char16_t mark) {
        return checkedWidth(static_cast<double>(std::ranges::count(text, mark)));
    };
    if (count(picture, '.') > 1) return std::u16string(badFormat);
    const std::size_t zeros = count(picture.substr(0, picture.find('.')), '0');
    const std::size_t width = zeros > 0 ? zeros : count(picture, '#');
    if (width == 0) return {};
    return printReal({.width = width, .precision = count(picture, '0') - zeros, .padsWithZeros = zeros > 0}, x);
}

bool take(std::u16string_view& text, char16_t mark) {
    if (!text.starts_with(mark)) return false;
    text.remove_prefix(1);
    return true;
}

std::u16string_view takeDigits(std::u16string_view& text) {
    const std::u16string_view run = text.substr(0, text.find_first_not_of(digits));
    text.remove_prefix(run.size());
    return run;
}

/// The format is `[-]width[.precision]` and then `d`, `f` or `s`.
std::u16string valueByFormat(std::u16string_view format, const Value& value) {
    Layout layout{.alignsLeft = take(format, '-')};
    if (format.empty()) return {};
    const std::u16string_view width = takeDigits(format);
    if (width.empty()) return std::u16string(badFormat);
    layout.width = checkedWidth(leadingReal(width));
    layout.padsWithZeros = width[0] == '0';
    if (take(format, '.')) layout.precision = checkedWidth(leadingReal(takeDigits(format)));

    // ph3 quirk: with no precision, one more character may follow the letter, and is printed.
    if (format.size() > (layout.precision ? 1 : 2)) return std::u16string(badFormat);
    if (take(format, 'd')) return printWhole(layout, math::toInt(value.toReal())).append(format);
    if (take(format, 'f')) return printReal(layout, value.toReal()).append(format);
    if (take(format, 's'))
        return layout.pad(value.toText().substr(0, layout.precision.value_or(SIZE_MAX))).append(format);
    return format.empty() ? u"" : std::u16string(badFormat);
}

/// As C's `atoi`, which stops at the ends of its range.
int leadingWhole(std::u16string_view text) {
    const double whole = leadingReal(text.substr(0, text.find_first_of(u".eEdD")));
    return static_cast<int>(std::clamp<double>(whole, INT32_MIN, INT32_MAX));
}

/// ph3 quirk: line breaks go only from the end, and a blank string stays as it is.
std::u16string trimmed(std::u16string_view text) {
    const std::size_t last = text.find_last_not_of(u" \t\r\n");
    if (last == std::u16string_view::npos) return std::u16string(text);
    return std::u16string(text.substr(0, last + 1).substr(text.find_first_not_of(u" \t")));
}

}  // namespace

void bindStrings(const Binder& api) {
    api.bind<[](const Value& value) { return value.toText(); }>("ToString(value)");
    api.bind<wholeText>("IntToString(x)");
    api.bind<wholeText>("itoa(x)");
    api.bind<[](double x) { return printReal({}, x); }>("rtoa(x)");
    api.bind<realByPicture>("rtos(picture, x)");
    api.bind<valueByFormat>("vtos(format, value)");
    api.bind<leadingWhole>("atoi(text)");
    api.bind<leadingReal>("ator(text)");
    api.bind<trimmed>("TrimString(text)");
    api.bind<split>("SplitString(text, separators)");
}

}  // namespace tamakaze::builtins
