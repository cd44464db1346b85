#include "base/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <array>

namespace tamakaze {

const char* nameOf(Encoding encoding) {
    switch (encoding) {
        case Encoding::Utf8: return "UTF-8";
        case Encoding::Utf16Le: return "UTF-16LE";
        case Encoding::Utf16Be: return "UTF-16BE";
        default: return "windows-31j";
    }
}

namespace {

/// Opening one costs more than converting a short text, so each thread keeps its own.
UConverter* converterFor(Encoding encoding, UErrorCode& status) {
    thread_local std::array<icu::LocalUConverterPointer, 4> converters;
    icu::LocalUConverterPointer& converter = converters.at(static_cast<std::size_t>(encoding));
    if (converter.isNull()) converter.adoptInstead(ucnv_open(nameOf(encoding), &status));
    return converter.getAlias();
}

}  // namespace

std::string decode(std::string_view bytes, Encoding encoding) {
    UErrorCode status = U_ZERO_ERROR;
    UConverter* const converter = converterFor(encoding, status);
    std::string text;
    icu::UnicodeString(bytes.data(), static_cast<int32_t>(bytes.size()), converter, status).toUTF8String(text);
    return text;
}

std::string encode(std::string_view text, Encoding encoding) {
    constexpr std::size_t mostBytesForUnit = 3;
    UErrorCode status = U_ZERO_ERROR;
    UConverter* const converter = converterFor(encoding, status);
    const auto units = icu::UnicodeString::fromUTF8(text);
    std::string bytes(mostBytesForUnit * units.length(), '\0');
    bytes.resize(units.extract(bytes.data(), static_cast<int32_t>(bytes.size()), converter, status));
    return bytes;
}

std::string encodeText(std::string_view text) {
    const std::string bytes = encode(text, Encoding::Cp932);
    return decode(bytes, Encoding::Cp932) == text ? bytes : std::string(byteOrderMark).append(text);
}

}  // namespace tamakaze
