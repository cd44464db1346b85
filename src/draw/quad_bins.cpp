#include "draw/quad_bins.hpp"

#include <algorithm>

namespace tamakaze {

std::uint8_t QuadBins::rankOf(Blend blend) { return std::find(blends.begin(), blends.end(), blend) - blends.begin(); }

void QuadBins::clear() {
    for (Bin& bin : bins_) bin.quads.clear();
}

std::size_t QuadBins::firstFrom(const Key& key) const {
    return std::partition_point(bins_.begin(), bins_.end(), [&](const Bin& bin) { return bin.key < key; }) -
           bins_.begin();
}

std::vector<Quad>& QuadBins::bin(const Key& key, const Texture& texture) {
    const auto isFound = [&] { return lastUsed_ < bins_.size() && bins_[lastUsed_].key == key; };
    if (!isFound()) lastUsed_ = firstFrom(key);
    if (!isFound()) bins_.insert(bins_.begin() + lastUsed_, Bin{key});
    bins_[lastUsed_].texture = &texture;
    return bins_[lastUsed_].quads;
}

void QuadBins::paint(int priority, const Transform& camera, const IntRect& viewport, Batcher& batcher) const {
    for (std::size_t i = firstFrom({static_cast<std::uint8_t>(priority)}); i < bins_.size(); ++i) {
        const auto& [key, texture, quads] = bins_[i];
        if (key.priority != priority) break;
        if (quads.empty() || key.blendRank == blends.size()) continue;
        batcher.use({.texture = texture, .blend = blends[key.blendRank], .viewport = viewport});
        for (DrawVertex& vertex : batcher.addQuads(quads)) {
            const Vec3f moved = camera.of({vertex.x, vertex.y, 0});
            vertex.x = moved.x;
            vertex.y = moved.y;
        }
    }
}

}  // namespace tamakaze
