#include "script/task_list.hpp"

#include <algorithm>

namespace tamakaze::script {

void TaskList::moveTo(std::size_t index) {
    Task* const target = main_ + index;
    if (!hasRoom()) {
        afterGap_ = target + 1;
    } else if (target < running_) {
        afterGap_ = std::copy_backward(target + 1, running_ + 1, afterGap_);
    } else {
        std::copy_n(afterGap_, target - running_, running_ + 1);
        afterGap_ += target - running_;
    }
    running_ = target;
}

void TaskList::grow() {
    const std::size_t running = index(), later = end() - afterGap_, added = entries_.size();
    entries_.insert(entries_.end() - static_cast<std::ptrdiff_t>(later), added, Task{});
    main_ = &entries_[lookAhead];
    running_ = main_ + running;
    afterGap_ = entries_.data() + entries_.size() - later;
}

Frame* TaskList::wake() {
    while (!skipSleepers()) yieldMain(main_->frame, main_->sleep - 1);
    return running_->frame;
}

}  // namespace tamakaze::script
