#pragma once

#include <unordered_map>
#include <vector>

#include "assets/texture.hpp"
#include "formats/sheet.hpp"

namespace tamakaze {

/// An entry of a sheet, with its image.
template <class Entry>
struct Look : Entry {
    TextureRef texture;
    int imageOrder = 0;  ///< Counts the table's images in the order loaded, which is the order drawn.
};

/// The entries of all the sheets loaded for one use, by id. A look never moves: a later sheet overwrites it in place.
template <class Entry>
class LookTable {
public:
    const Look<Entry>* find(int id) const {
        if (static_cast<unsigned>(id) < byId_.size()) return byId_[id];
        const auto found = looks_.find(id);
        return found == looks_.end() ? nullptr : &found->second;
    }

    void merge(const std::vector<Entry>& entries, const TextureRef& texture) {
        int order = 0;
        while (order < static_cast<int>(images_.size()) && images_[order] != texture) ++order;
        if (order == static_cast<int>(images_.size())) images_.push_back(texture);

        for (const Entry& entry : entries) {
            const Look<Entry>& look = looks_[entry.id] = {entry, texture, order};
            if (entry.id >= indexedIds) continue;
            if (entry.id >= static_cast<int>(byId_.size())) byId_.resize(entry.id + 1);
            byId_[entry.id] = &look;
        }
    }

private:
    /// Real sheets stay far below this. Larger ids are hashed, so that they cost no memory.
    static constexpr int indexedIds = 65536;

    std::unordered_map<int, Look<Entry>> looks_;
    std::vector<const Look<Entry>*> byId_;
    std::vector<TextureRef> images_;
};

using ShotLook = Look<ShotData>;
using ItemLook = Look<ItemData>;

}  // namespace tamakaze
