#include "base/text.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "base/work.hpp"

namespace tamakaze {

std::string toUtf8(std::u16string_view text) {
    work::count(text.size() * work::convertedCharacter);
    std::string bytes;
    icu::UnicodeString(false, text.data(), static_cast<int32_t>(text.size())).toUTF8String(bytes);
    return bytes;
}

std::u16string toUtf16(std::string_view text) {
    const auto units = icu::UnicodeString::fromUTF8(text);
    return {units.getBuffer(), static_cast<std::size_t>(units.length())};
}

std::string foldCase(std::string_view text) {
    std::string folded;
    icu::UnicodeString::fromUTF8(text).foldCase().toUTF8String(folded);
    return folded;
}

std::vector<std::u16string> split(std::u16string_view text, std::u16string_view separators) {
    std::vector<std::u16string> pieces;
    for (std::size_t start = text.find_first_not_of(separators); start < text.size();) {
        const std::size_t end = text.find_first_of(separators, start);
        pieces.emplace_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

bool isLetterOrDigit(char32_t character) { return u_isalnum(static_cast<UChar32>(character)); }

bool isFullWidth(char32_t character) {
    const int width = u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH;
}

std::string printable(std::string_view text) {
    std::u16string units = toUtf16(text);
    for (char16_t& unit : units) {
        if (u_charType(unit) == U_CONTROL_CHAR && unit != '\t' && unit != '\n') unit = u'\uFFFD';
    }
    return toUtf8(units);
}

std::string printableJson(std::string_view json) {
    std::u16string units;
    for (const char16_t unit : toUtf16(json)) {
        const bool isControl = unit > ' ' && u_charType(unit) == U_CONTROL_CHAR;
        units += isControl ? toUtf16(fmt::format("\\u{:04x}", int{unit})) : std::u16string{unit};
    }
    return toUtf8(units);
}

}  // namespace tamakaze
