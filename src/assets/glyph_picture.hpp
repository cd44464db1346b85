#pragma once

#include "assets/image.hpp"
#include "assets/text_layout.hpp"

namespace tamakaze {

/// All that decides a character's pixels.
struct GlyphLook {
    char32_t character;
    Font font;
    Border border;
    int borderWidth;
    TextColors colors;

    friend bool operator==(const GlyphLook&, const GlyphLook&) = default;
};

struct GlyphPicture {
    IntRect box;  ///< Where it lies, from the top left of the cell. Empty for a space.
    Image image;  ///< The box and one more pixel on every side, which is clear, for smooth sampling.
};

GlyphPicture paintGlyph(const GlyphLook& look, Fonts& fonts);

}  // namespace tamakaze
