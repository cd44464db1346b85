#include "assets/glyph_atlas.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace tamakaze {
namespace {

constexpr int pageSide = 512;
constexpr std::size_t sparePages = 16;
constexpr std::size_t mostEntries = 1 << 17;  // Spaces take up an entry, but no room on a page.

}  // namespace

/// Filled in shelves, from the top.
class GlyphAtlas::Page final : public Texture {
public:
    explicit Page(Size extent) : Texture(extent), image_(extent, {0, 0, 0, 0}) {}

    const Image& pixels(Image&) const override { return image_; }
    IntRect takeChanges() const override { return std::exchange(changes_, {}); }

    /// Where the picture went, if there was room.
    std::optional<IntRect> add(const Image& picture) {
        const auto [width, height] = picture.size;
        const IntRect area = last_.right + width <= size().width
                                 ? IntRect{last_.right, last_.top, last_.right + width, last_.top + height}
                                 : IntRect{0, filled_, width, filled_ + height};
        if (area.right > size().width || area.bottom > size().height) return {};

        for (int y = 0; y < height; ++y) std::copy_n(&picture.at(0, y), width, &image_.at(area.left, area.top + y));
        last_ = area;
        filled_ = std::max(filled_, area.bottom);
        changes_ = {0, changes_.height() > 0 ? changes_.top : area.top, size().width, filled_};
        return area;
    }

private:
    Image image_;
    IntRect last_;
    int filled_ = 0;
    mutable IntRect changes_;
};

std::size_t GlyphAtlas::Hash::operator()(const GlyphLook& look) const noexcept {
    const auto bits = [](Color color) { return std::uint64_t{std::bit_cast<std::uint32_t>(color)}; };
    const std::uint64_t shape = look.character ^ static_cast<std::uint64_t>(look.font.size) << 21 ^
                                std::uint64_t{look.font.face} << 34 ^
                                static_cast<std::uint64_t>(look.borderWidth) << 50;
    const std::uint64_t colors =
        bits(look.colors.top) ^ bits(look.colors.bottom) << 20 ^ bits(look.colors.border) << 40;
    return shape * 0x9e3779b97f4a7c15 + colors;
}

GlyphAtlas::GlyphAtlas(Fonts& fonts) : fonts_(fonts) {}
GlyphAtlas::~GlyphAtlas() = default;

const GlyphAtlas::Entry& GlyphAtlas::find(const GlyphLook& look) {
    if (const auto known = entries_.find(look); known != entries_.end()) return known->second;
    return entries_.emplace(look, add(paintGlyph(look, fonts_))).first->second;
}

GlyphAtlas::Entry GlyphAtlas::add(const GlyphPicture& picture) {
    const Image& image = picture.image;
    if (image.pixels.empty()) return {};
    std::optional<IntRect> area = pages_.empty() ? std::nullopt : pages_.back()->add(image);
    if (!area) {
        const auto side = [](unsigned length) { return std::max(pageSide, static_cast<int>(std::bit_ceil(length))); };
        pages_.push_back(std::make_unique<Page>(Size{side(image.size.width), side(image.size.height)}));
        area = pages_.back()->add(image);
    }
    const Page& page = *pages_.back();
    const float width = page.size().width, height = page.size().height;
    const IntRect& box = picture.box;
    return {
        &page,
        {(area->left + 1) / width, (area->top + 1) / height, (area->right - 1) / width, (area->bottom - 1) / height},
        {1.0F * box.left, 1.0F * box.top, 1.0F * box.right, 1.0F * box.bottom}};
}

void GlyphAtlas::trim() {
    if (pagesAllowed_ == 0) pagesAllowed_ = 2 * pages_.size() + sparePages;
    if (pages_.size() <= pagesAllowed_ && entries_.size() <= mostEntries) return;
    entries_.clear();
    pages_.clear();
    pagesAllowed_ = 0;
}

}  // namespace tamakaze
