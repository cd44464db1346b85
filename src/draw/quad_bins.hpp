#pragma once

#include <compare>

#include "draw/batcher.hpp"

namespace tamakaze {

/// Collects the quads of shots and items by what they are drawn with. That puts them in ph3's order with no sorting,
/// and makes a batch of each bin.
class QuadBins {
public:
    /// Bins are drawn in the order of these fields.
    struct Key {
        std::uint8_t priority;
        bool isItem;
        std::uint8_t blendRank;
        bool isEnemys;
        int imageOrder;

        friend auto operator<=>(const Key&, const Key&) = default;
    };

    /// The blend types that shots can have, in the order drawn.
    static constexpr std::array<Blend, 6> blends{Blend::AddArgb,  Blend::AddRgb,     Blend::Multiply,
                                                 Blend::Subtract, Blend::InvDestRgb, Blend::Alpha};

    /// `blends.size()` for any other, which is never drawn.
    static std::uint8_t rankOf(Blend blend);

    /// Empties the bins, but keeps their memory.
    void clear();

    /// Holds until the next call.
    std::vector<Quad>& bin(const Key& key, const Texture& texture);

    /// Their positions are in the frame until they are moved by `camera`.
    void paint(int priority, const Transform& camera, const IntRect& viewport, Batcher& batcher) const;

private:
    struct Bin {
        Key key;
        const Texture* texture;
        std::vector<Quad> quads;
    };

    std::size_t firstFrom(const Key& key) const;

    std::vector<Bin> bins_;  // By rising key.
    std::size_t lastUsed_ = 0;
};

}  // namespace tamakaze
