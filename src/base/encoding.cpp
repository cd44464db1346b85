#include "base/encoding.hpp"

#include <unicode/unistr.h>

namespace tamakaze {

const char* nameOf(Encoding encoding) {
    switch (encoding) {
        case Encoding::Utf8: return "UTF-8";
        case Encoding::Utf16Le: return "UTF-16LE";
        case Encoding::Utf16Be: return "UTF-16BE";
        default: return "windows-31j";
    }
}

std::string decode(std::string_view bytes, Encoding encoding) {
    std::string text;
    icu::UnicodeString(bytes.data(), static_cast<int32_t>(bytes.size()), nameOf(encoding)).toUTF8String(text);
    return text;
}

std::string encode(std::string_view text, Encoding encoding) {
    const auto units = icu::UnicodeString::fromUTF8(text);
    std::string bytes(units.extract(0, units.length(), nullptr, 0, nameOf(encoding)), '\0');
    units.extract(0, units.length(), bytes.data(), static_cast<uint32_t>(bytes.size()), nameOf(encoding));
    return bytes;
}

std::string encodeText(std::string_view text) {
    const std::string bytes = encode(text, Encoding::Cp932);
    return decode(bytes, Encoding::Cp932) == text ? bytes : std::string(byteOrderMark).append(text);
}

}  // namespace tamakaze
