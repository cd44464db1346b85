#include "tools/sketch.hpp"

#include "assets/image.hpp"
#include "base/shapes.hpp"
#include "base/text.hpp"

namespace tamakaze {
namespace {

class InkTexture final : public Texture {
public:
    explicit InkTexture(const Ink& ink) : Texture({ink.box.width(), ink.box.height()}), image_(size(), {}) {
        for (std::size_t i = 0; i < ink.coverage.size(); ++i) image_.pixels[i].a = ink.coverage[i];
    }

    const Image& pixels(Image& /*scratch*/) const override { return image_; }

private:
    Image image_;
};

}  // namespace

void Sketch::begin(Size size, Color ground) {
    list_ = {};
    clipTo({0, 0, size.width, size.height});
    fill({0, 0, 1.0 * size.width, 1.0 * size.height}, ground);
}

/// The corners go clockwise from the top left.
void Sketch::add(const Texture* texture, Blend blend, const Vec2 (&corners)[4], const Rect& fractions, Color color) {
    state_.texture = texture;
    state_.blend = blend;
    if (list_.batches.empty() || list_.batches.back().state != state_) {
        list_.batches.push_back({.state = state_, .firstIndex = static_cast<std::uint32_t>(list_.indices.size())});
    }
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) list_.indices.push_back(list_.vertices.size() + corner);
    list_.batches.back().indexCount += 6;
    for (int i = 0; i < 4; ++i) {
        // A draw list has its pixels' centres at whole numbers.
        list_.vertices.push_back({static_cast<float>(corners[i].x - 0.5), static_cast<float>(corners[i].y - 0.5), 0,
                                  static_cast<float>(i == 1 || i == 2 ? fractions.right : fractions.left),
                                  static_cast<float>(i < 2 ? fractions.top : fractions.bottom), color});
    }
}

void Sketch::fill(const Rect& box, Color color) {
    const auto [left, top, right, bottom] = box;
    add(nullptr, Blend::Alpha, {{left, top}, {right, top}, {right, bottom}, {left, bottom}}, {}, color);
}

void Sketch::frame(const Rect& box, Color color) {
    const auto [left, top, right, bottom] = widened(box, 1);
    fill({left, top, right, top + 1}, color);
    fill({left, bottom - 1, right, bottom}, color);
    fill({left, top, left + 1, bottom}, color);
    fill({right - 1, top, right, bottom}, color);
}

void Sketch::ring(const Circle& circle, Color color) {
    constexpr int step = 9;
    for (int angle = 0; angle < 360; angle += step) {
        const auto at = [&](int turn, double out) {
            return circle.centre + math::direction(angle + turn) * (circle.radius + out);
        };
        add(nullptr, Blend::Alpha, {at(0, 0.7), at(step, 0.7), at(step, -0.7), at(0, -0.7)}, {}, color);
    }
}

void Sketch::stamp(const Stamp& stamp) {
    const Rect& source = stamp.source;
    const Vec2 half{std::abs(source.width()) / 2 * stamp.scale, std::abs(source.height()) / 2 * stamp.scale};
    const Vec2 along = math::direction(stamp.angle), across{-along.y, along.x};
    const auto at = [&](double x, double y) { return stamp.centre + along * (x * half.x) + across * (y * half.y); };
    const auto [width, height] = stamp.texture.size();
    add(&stamp.texture, stamp.blend, {at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)},
        {source.left / width, source.top / height, source.right / width, source.bottom / height}, stamp.tint);
}

const Sketch::Glyph& Sketch::glyphOf(char16_t character) {
    const auto [entry, isNew] = glyphs_.try_emplace(character);
    if (!isNew) return entry->second;
    const Font font = fonts_.find(u"", lineHeight, false);
    const Ink ink = fonts_.ink(font, character);
    const TextureRef picture(ink.coverage.empty() ? nullptr : new InkTexture(ink));
    return entry->second = {picture, ink.box, fonts_.cell(font, character).width};
}

double Sketch::write(Vec2 corner, std::string_view text, Color color) {
    Vec2 pen = math::truncated(corner);
    for (const char16_t character : toUtf16(text)) {
        const auto& [picture, box, advance] = glyphOf(character == '\t' ? u' ' : character);
        const Vec2 centre = pen + Vec2{(box.left + box.right) / 2.0, (box.top + box.bottom) / 2.0};
        if (picture) stamp({*picture, {0, 0, 1.0 * box.width(), 1.0 * box.height()}, centre, 1, 0, color});
        pen.x += advance;
    }
    return pen.x - corner.x;
}

}  // namespace tamakaze
