#include "base/box_tree.hpp"

#include <algorithm>

namespace tamakaze {

void BoxTree::build() {
    // Such boxes meet nothing, and could not be sorted.
    std::erase_if(items, [](const Item& item) {
        return !std::isfinite(item.box.left + item.box.top + item.box.right + item.box.bottom);
    });
    branches_.resize(items.size() / 2 + 1);
    if (!items.empty()) split({0, 0, items.size()});
}

void BoxTree::split(Branch branch) {
    Item all = items[branch.first];
    for (std::size_t i = branch.first + 1; i < branch.last; ++i) {
        all = {united(all.box, items[i].box), all.mask | items[i].mask, std::min(all.key, items[i].key)};
    }
    branches_[branch.index] = all;
    if (branch.isLeaf()) return;

    const auto side = all.box.width() > all.box.height() ? &Rect::left : &Rect::top;
    Item* const data = items.data();
    std::nth_element(data + branch.first, data + branch.low().last, data + branch.last,
                     [side](const Item& a, const Item& b) { return a.box.*side < b.box.*side; });
    split(branch.low());
    split(branch.high());
}

}  // namespace tamakaze
