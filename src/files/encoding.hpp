#pragma once

#include <string>
#include <string_view>

#include "base/encoding.hpp"

namespace tamakaze {

/// Which of the format's encodings a game's text file was saved in. ASCII counts as CP932.
Encoding encodingOf(std::string_view bytes);

/// The file as UTF-8, without a byte order mark.
std::string decodeText(std::string_view bytes, Encoding encoding);
inline std::string decodeText(std::string_view bytes) { return decodeText(bytes, encodingOf(bytes)); }

}  // namespace tamakaze
