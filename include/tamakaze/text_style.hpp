#pragma once

#include <cstdint>

namespace tamakaze {

/// The values are those of ph3's BORDER_ constants.
enum class Border : std::uint8_t { None, Full, Shadow };

/// The values are those of ph3's ALIGNMENT_ constants.
enum class Alignment : std::uint8_t { Left = 0, Right = 1, Center = 4 };

}  // namespace tamakaze
