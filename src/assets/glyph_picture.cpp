#include "assets/glyph_picture.hpp"

#include <algorithm>

namespace tamakaze {
namespace {

std::uint8_t mix(int from, int to, int share, int whole) {
    return static_cast<std::uint8_t>(std::clamp(from + (to - from) * share / whole, 0, 255));
}

Color mix(Color from, Color to, int share, int whole) {
    return {mix(from.r, to.r, share, whole), mix(from.g, to.g, share, whole), mix(from.b, to.b, share, whole)};
}

/// Colours a character's ink and its surroundings. Coordinates count from the top left of the ink.
class Brush {
public:
    Brush(const GlyphLook& look, const Ink& ink)
        : look_(look), ink_(ink), margin_(look.borderWidth + 3), stride_(ink.box.width() + 2 * margin_) {
        if (look.border != Border::None) measureDistances();
    }

    Color colorAt(int x, int y) const {
        Color color = mix(look_.colors.top, look_.colors.bottom, y, ink_.box.height());
        const int covered = coverage(x, y);
        if (look_.border == Border::None) {
            color.a = static_cast<std::uint8_t>(covered);
            return color;
        }
        color = mix(look_.colors.border, color, covered, 255);
        if (covered == 0) color.a = borderAlpha(x, y);
        return color;
    }

private:
    int coverage(int x, int y) const {
        const bool inside = x >= 0 && y >= 0 && x < ink_.box.width() && y < ink_.box.height();
        return inside ? ink_.coverage[static_cast<std::size_t>(y) * ink_.box.width() + x] : 0;
    }

    std::size_t indexOf(int x, int y) const { return static_cast<std::size_t>(y + margin_) * stride_ + x + margin_; }

    /// Manhattan distances to the ink, in two sweeps. A shadow takes only the first, which looks up and left.
    void measureDistances() {
        const int right = ink_.box.width() + margin_ - 1, bottom = ink_.box.height() + margin_ - 1;
        distances_.assign(indexOf(right, bottom) + 1, margin_);
        const auto relax = [&](int x, int y, int back) {
            int& distance = distances_[indexOf(x, y)];
            const int neighbour = std::min(distances_[indexOf(x + back, y)], distances_[indexOf(x, y + back)]);
            distance = coverage(x, y) > 0 ? 0 : std::min(distance, neighbour + 1);
        };
        for (int y = 1 - margin_; y <= bottom; ++y) {
            for (int x = 1 - margin_; x <= right; ++x) relax(x, y, -1);
        }
        if (look_.border == Border::Shadow) return;
        for (int y = bottom - 1; y > -margin_; --y) {
            for (int x = right - 1; x > -margin_; --x) relax(x, y, 1);
        }
    }

    /// A shadow also reaches one pixel above and to the left of the ink.
    int distanceAt(int x, int y) const {
        const auto at = [&](int dx, int dy) { return distances_[indexOf(x + dx, y + dy)] + dx + dy; };
        return std::min({at(0, 0), at(1, 0), at(0, 1), at(1, 1)});
    }

    /// Solid within the border's width. Its rim is as strong as the ink that lies just that far away.
    std::uint8_t borderAlpha(int x, int y) const {
        const int width = look_.borderWidth, distance = distanceAt(x, y);
        if (distance != width || width == 0) return distance < width ? 255 : 0;
        const auto strength = [&](int dx, int dy) {
            if (look_.border == Border::Shadow && (dx > 1 || dy > 1)) return 0;
            const bool weak = look_.border == Border::Shadow && (dx >= 0 || dy >= 0);
            return coverage(x + dx, y + dy) / width * (weak ? 1 : 2);
        };
        int sum = 0;
        for (int step = 0; step < width; ++step) {
            const int rest = width - step;
            sum += strength(step, rest) + strength(rest, -step) + strength(-step, -rest) + strength(-rest, step);
        }
        return static_cast<std::uint8_t>(std::min(sum, 255));
    }

    const GlyphLook& look_;
    const Ink& ink_;
    int margin_, stride_;
    std::vector<int> distances_;
};

}  // namespace

GlyphPicture paintGlyph(const GlyphLook& look, Fonts& fonts) {
    const Ink ink = fonts.ink(look.font, look.character);
    if (ink.coverage.empty()) return {};

    // The box is the ink, its border, and a pixel for sampling to fade across. ph3 cuts it off at the cell.
    const Size cell = fonts.cell(look.font, look.character);
    const int both = 2 * look.borderWidth;
    const IntRect box{std::max(ink.box.left - 1, 0), std::max(ink.box.top - 1, 0),
                      std::min(ink.box.right + 1, cell.width) + both, std::min(ink.box.bottom + 1, cell.height) + both};
    if (box.width() <= 0 || box.height() <= 0) return {};

    const Brush brush(look, ink);
    GlyphPicture picture{box, Image({box.width() + 2, box.height() + 2}, {})};
    for (int y = -1; y <= box.height(); ++y) {
        for (int x = -1; x <= box.width(); ++x) {
            const int nearX = std::clamp(x, 0, box.width() - 1), nearY = std::clamp(y, 0, box.height() - 1);
            Color color = brush.colorAt(box.left + nearX - ink.box.left - look.borderWidth,
                                        box.top + nearY - ink.box.top - look.borderWidth);
            if (x != nearX || y != nearY) color.a = 0;
            picture.image.at(x + 1, y + 1) = color;
        }
    }
    return picture;
}

}  // namespace tamakaze
