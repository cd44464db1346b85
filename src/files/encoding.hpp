#pragma once

#include <string>
#include <string_view>

namespace tamakaze {

enum class Encoding { Cp932, Utf8, Utf16Le, Utf16Be };

/// A game's text file as UTF-8, whichever of the format's encodings it was saved in, without a byte order mark.
std::string decodeText(std::string_view bytes);

/// To UTF-8. Damaged bytes become a substitute character.
std::string decode(std::string_view bytes, Encoding encoding);

/// From UTF-8. What the encoding cannot hold becomes a substitute character.
std::string encode(std::string_view text, Encoding encoding);

}  // namespace tamakaze
