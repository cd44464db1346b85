#pragma once

#include <optional>

#include "assets/image.hpp"

namespace tamakaze {

/// Nothing unless the bytes are a whole DDS file of a kind that `decodeDds` reads.
std::optional<Size> measureDds(std::string_view bytes);

/// The largest level of a file that `measureDds` accepts.
Image decodeDds(std::string_view bytes);

}  // namespace tamakaze
