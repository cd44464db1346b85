#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "assets/glyph_picture.hpp"
#include "assets/texture.hpp"

namespace tamakaze {

/// Paints each look of a character once, onto pages that many share, so that a text is one batch.
class GlyphAtlas {
public:
    struct Entry {
        const Texture* page = nullptr;  ///< Null for a character with no ink.
        BasicRect<float> source;        ///< In fractions of the page.
        BasicRect<float> box;           ///< From the top left of the character's cell.
    };

    explicit GlyphAtlas(Fonts& fonts);
    ~GlyphAtlas();

    const Entry& find(const GlyphLook& look);

    /// Call before each picture. Once the pages far outnumber what a picture needs, it empties them all.
    void trim();

    std::size_t pageCount() const { return pages_.size(); }

private:
    class Page;
    struct Hash {
        std::size_t operator()(const GlyphLook& look) const noexcept;
    };

    Entry add(const GlyphPicture& picture);

    Fonts& fonts_;
    std::vector<std::unique_ptr<Page>> pages_;
    std::unordered_map<GlyphLook, Entry, Hash> entries_;
    std::size_t pagesAllowed_ = 0;  ///< 0 until one picture has been drawn from empty pages.
};

}  // namespace tamakaze
