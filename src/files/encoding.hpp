#pragma once

#include <string>
#include <string_view>

#include "base/encoding.hpp"

namespace tamakaze {

/// A game's text file as UTF-8, whichever of the format's encodings it was saved in, without a byte order mark.
std::string decodeText(std::string_view bytes);

}  // namespace tamakaze
