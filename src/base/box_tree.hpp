#pragma once

#include <cstdint>
#include <vector>

#include "base/shapes.hpp"

namespace tamakaze {

/// A tree over a fixed set of boxes of any sizes. A search takes logarithmic time, plus that for what it finds.
class BoxTree {
public:
    /// One box; or, for a branch, the union of the boxes and masks below it, and the lowest of their keys.
    struct Item {
        Rect box;
        std::uint64_t mask = 0;
        std::uint32_t key = 0;
        std::uint32_t tag = 0;  ///< The user's own.
    };

    /// Call after changing `items`, which it reorders.
    void build();

    /// Calls `visit(item)` for each item for which `wanted` holds, and does not enter branches for which it fails.
    /// Of two branches it first enters that with the lower `rank`.
    template <class Wanted, class Rank, class Visit>
    void search(Wanted wanted, Rank rank, Visit visit) const {
        if (!items.empty()) descend({0, 0, items.size()}, wanted, rank, visit);
    }

    /// Also visits boxes that only touch this one.
    template <class Visit>
    void forEachNear(const Rect& box, Visit visit) const {
        search([&](const Item& item) { return overlap(item.box, box); }, [](const Item&) { return 0; }, visit);
    }

    std::vector<Item> items;

private:
    struct Branch {
        bool isLeaf() const { return last - first <= 8; }
        Branch low() const { return {2 * index + 1, first, (first + last) / 2}; }
        Branch high() const { return {2 * index + 2, (first + last) / 2, last}; }

        std::size_t index, first, last;
    };

    void split(Branch branch);

    template <class Wanted, class Rank, class Visit>
    void descend(Branch branch, Wanted& wanted, Rank& rank, Visit& visit) const {
        if (!wanted(branches_[branch.index])) return;
        if (branch.isLeaf()) {
            for (std::size_t i = branch.first; i < branch.last; ++i) {
                if (wanted(items[i])) visit(items[i]);
            }
            return;
        }
        const Branch low = branch.low(), high = branch.high();
        const bool highFirst = rank(branches_[high.index]) < rank(branches_[low.index]);
        descend(highFirst ? high : low, wanted, rank, visit);
        descend(highFirst ? low : high, wanted, rank, visit);
    }

    std::vector<Item> branches_;
};

}  // namespace tamakaze
