#pragma once

#include "base/box_tree.hpp"
#include "world/sprites/sprite.hpp"

namespace tamakaze {

class Scenery;

/// Finds sprites by type and place.
///
/// Nothing is kept until a tick has made enough queries to pay for a tree. From then on, sprites that change get
/// a small tree of their own, and trees of like size are merged. So a script may move a sprite between any two queries.
class SpriteSearch {
public:
    explicit SpriteSearch(Scenery& scenery) : scenery_(scenery) {}

    /// Any sprite may have changed.
    void forgetAll() {
        queries_ = 0;
        indexed_ = false;
    }
    /// The object has changed, and so have the places of its descendants.
    void onChanged(const Object& object) {
        if (indexed_) changed_.push_back(object.id);
    }

    const Sprite* oldestTouching(const Sprite& sprite, std::uint32_t mask, bool rotated);
    /// Oldest first.
    std::vector<const Sprite*> allTouching(const Sprite& sprite, std::uint32_t mask, bool rotated);
    const Sprite* nearest(const Sprite& sprite, std::uint32_t mask, double range);

private:
    /// What the trees say of one sprite.
    struct Entry {
        Rect box;
        std::uint64_t mask = 0;
        std::uint32_t version = 0;  ///< Items with another tag are out of date.
    };

    template <class Wanted, class Rank, class Visit>
    void search(const Sprite& asker, std::uint32_t mask, Wanted wanted, Rank rank, Visit visit);
    void refresh();
    void enter(const Sprite& sprite, BoxTree& tree);
    bool isCurrent(const BoxTree::Item& item) const;

    Scenery& scenery_;
    std::vector<BoxTree> trees_;  ///< The first `treeCount_` are in use, largest first.
    std::size_t treeCount_ = 0;
    std::vector<Entry> entries_;  ///< By the sprite's index.
    std::vector<ObjectId> changed_;
    int queries_ = 0;
    bool indexed_ = false;
};

}  // namespace tamakaze
