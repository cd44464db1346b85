#include "files/encoding.hpp"

#include <unicode/ucsdet.h>

#include "base/work.hpp"

namespace tamakaze {

/// ICU's other answers are guesses among code pages that the format does not have, and are often wrong.
Encoding encodingOf(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int32_t>(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    if (!match) return Encoding::Cp932;
    const std::string_view name = ucsdet_getName(match, &status);
    const bool certain = ucsdet_getConfidence(match, &status) == 100;
    if (name == nameOf(Encoding::Utf8)) return Encoding::Utf8;
    if (certain && name == nameOf(Encoding::Utf16Le)) return Encoding::Utf16Le;
    if (certain && name == nameOf(Encoding::Utf16Be)) return Encoding::Utf16Be;
    return Encoding::Cp932;
}

std::string decodeText(std::string_view bytes, Encoding encoding) {
    work::count(bytes.size() * work::byteOfText);
    std::string text = decode(bytes, encoding);
    if (text.starts_with(byteOrderMark)) text.erase(0, byteOrderMark.size());
    return text;
}

}  // namespace tamakaze
