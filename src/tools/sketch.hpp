#pragma once

#include <map>
#include <string_view>

#include "assets/fonts.hpp"
#include "assets/texture.hpp"
#include "draw/draw_list.hpp"

namespace tamakaze {

/// Makes a draw list from plain shapes and labels, for tools that show something other than a game.
class Sketch {
public:
    static constexpr int lineHeight = 14;

    /// Starts again, on a ground of one colour.
    void begin(Size size, Color ground);
    /// Later shapes are cut to this area.
    void clipTo(IntRect area) { state_.viewport = area; }

    void fill(const Rect& box, Color color);
    /// A line one pixel wide, just outside the box.
    void frame(const Rect& box, Color color);
    void ring(const Circle& circle, Color color);
    /// One line of text. Gives its width.
    double write(Vec2 corner, std::string_view text, Color color);

    struct Stamp {
        const Texture& texture;
        Rect source;
        Vec2 centre;
        double scale = 1, angle = 0;
        Color tint;
        Blend blend = Blend::Alpha;
    };
    void stamp(const Stamp& stamp);

    const DrawList& list() const { return list_; }

private:
    struct Glyph {
        TextureRef picture;
        IntRect box;
        int advance = 0;
    };

    void add(const Texture* texture, Blend blend, const Vec2 (&corners)[4], const Rect& fractions, Color color);
    const Glyph& glyphOf(char16_t character);

    Fonts fonts_;
    std::map<char16_t, Glyph> glyphs_;
    DrawState state_;
    DrawList list_;
};

}  // namespace tamakaze
