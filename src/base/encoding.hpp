#pragma once

#include <string>
#include <string_view>

namespace tamakaze {

enum class Encoding { Cp932, Utf8, Utf16Le, Utf16Be };

constexpr std::string_view byteOrderMark = "\uFEFF";

/// ICU's name for it.
const char* nameOf(Encoding encoding);

/// To UTF-8. Damaged bytes become a substitute character.
std::string decode(std::string_view bytes, Encoding encoding);

/// From UTF-8. What the encoding cannot hold becomes a substitute character.
std::string encode(std::string_view text, Encoding encoding);

/// CP932, as ph3 stores text. Where that would lose a character, UTF-8 after a byte order mark.
std::string encodeText(std::string_view text);

}  // namespace tamakaze
