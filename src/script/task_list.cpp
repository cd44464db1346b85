#include "script/task_list.hpp"

namespace tamakaze::script {

std::size_t TaskList::index() {
    std::size_t distance = 0;
    while (!at(back_ - distance).isMain) ++distance;
    return distance;
}

void TaskList::moveRunning(std::size_t from, std::size_t to) {
    for (; from > to; --from, --back_) at(back_ - size_) = at(back_);
    for (; from < to; ++from, ++back_) at(back_ + 1) = at(back_ + 1 - size_);
}

void TaskList::grow() {
    std::vector<Task> larger(2 * ring_.size());
    for (std::size_t i = 0; i < size_; ++i) larger[i] = at(back_ + 1 - size_ + i);
    ring_.swap(larger);
    mask_ = ring_.size() - 1;
    back_ = size_ - 1;
}

}  // namespace tamakaze::script
