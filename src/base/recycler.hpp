#pragma once

#include <memory>
#include <vector>

#include "base/prefetch.hpp"

namespace tamakaze {

/// Keeps used objects for the next user, with the memory that they hold, so that a steady frame allocates nothing.
/// `T::clear()` resets one. The recycler must outlive its loans.
template <class T>
class Recycler {
public:
    struct Return {
        Recycler* home = nullptr;
        void operator()(T* used) const { home->spare_.push_back(used); }
    };
    using Loan = std::unique_ptr<T, Return>;

    Loan take() {
        if (spare_.empty()) return Loan(all_.emplace_back(std::make_unique<T>()).get(), {this});
        T* used = spare_.back();
        spare_.pop_back();
        if (!spare_.empty()) prefetch(spare_.back());
        used->clear();
        return Loan(used, {this});
    }

private:
    std::vector<std::unique_ptr<T>> all_;
    std::vector<T*> spare_;
};

}  // namespace tamakaze
