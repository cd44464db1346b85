#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace tamakaze {

/// The sub keys of one owner's shots with one handler. A wanted key is always granted, so several may share it.
class SubKeys {
public:
    int count() const { return count_; }

    int take(std::optional<int> wanted) {
        ++count_;
        if (!wanted) return takeLowestFree();
        ++wanted_[*wanted];
        return *wanted;
    }

    void giveBack(int key, bool wasWanted) {
        --count_;
        if (wasWanted) {
            if (--wanted_[key] > 0) return;
            wanted_.erase(key);
            if (passedOver_.erase(key) == 0) return;
        }
        freed_.push_back(key);
        std::ranges::push_heap(freed_, std::greater());
    }

private:
    int takeLowestFree() {
        for (;;) {
            int key = 0;
            if (freed_.empty()) {
                key = next_++;
            } else {
                std::ranges::pop_heap(freed_, std::greater());
                key = freed_.back();
                freed_.pop_back();
            }
            if (!wanted_.contains(key)) return key;
            passedOver_.insert(key);
        }
    }

    int count_ = 0;
    int next_ = 0;
    std::vector<int> freed_;  ///< A heap of those below `next_`.
    std::map<int, int> wanted_;
    std::set<int> passedOver_;
};

}  // namespace tamakaze
