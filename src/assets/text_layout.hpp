#pragma once

#include <climits>
#include <string>
#include <vector>

#include "assets/fonts.hpp"
#include "tamakaze/color.hpp"
#include "tamakaze/text_style.hpp"

namespace tamakaze {

/// All that decides where a text's characters go.
struct TextFormat {
    std::u16string fontName;
    int fontSize = 20;
    bool bold = false;
    Border border = Border::None;
    int borderWidth = 0;
    int maxWidth = INT_MAX, maxHeight = INT_MAX;
    int linePitch = 4, sidePitch = 0;
    Alignment alignment = Alignment::Left;
    bool readsTags = true;
};

struct TextColors {
    Color top, bottom, border;

    friend bool operator==(const TextColors&, const TextColors&) = default;
};

struct PlacedGlyph {
    char32_t character;
    Font font;
    int borderWidth;  ///< 0 if there is no border.
    Vec2 corner;      ///< The top left of its cell, border included.
};

struct TextLayout {
    std::vector<PlacedGlyph> glyphs;  ///< In drawing order.
    std::vector<int> lineLengths;     ///< In characters, without ruby.
    double width = 0, height = 0;     ///< As scripts are told.
    Rect box;                         ///< Around the origin and every cell.
};

/// Fills `layout`, reusing its memory. The tags are `[r]`, `[font size=N]`, `[font clear]` and
/// `[ruby rb="base" rt="reading"]`; any other is printed.
void layOutText(std::u16string_view text, const TextFormat& format, Fonts& fonts, TextLayout& layout);

/// The length of a text in which a full-width character counts twice.
int halfWidthLength(std::u16string_view text);

}  // namespace tamakaze
