#pragma once

#include <cstdint>

namespace tamakaze {

struct Color {
    std::uint8_t r = 255, g = 255, b = 255, a = 255;

    friend constexpr bool operator==(Color, Color) = default;
};

/// How a picture is mixed with what lies under it. The values are those of ph3's BLEND_ constants.
enum class Blend : std::uint8_t { None, Alpha, AddRgb, AddArgb, Multiply, Subtract, Shadow, InvDestRgb };

}  // namespace tamakaze
