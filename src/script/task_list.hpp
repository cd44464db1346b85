#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace tamakaze::script {

struct Frame;

struct Task {
    Frame* frame = nullptr;   ///< Valid while it is not running.
    std::uint32_t sleep = 0;  ///< How many of its turns to pass over.
    bool isMain = false;      ///< Entry 0, which runs the top level and all events.
};

/// A script's tasks in ph3's order, in which a new task goes just after the running one and `yield` runs the one
/// before.
///
/// It is a ring, kept turned so that the running task is at its back. Starting, yielding and ending each take one step.
class TaskList {
public:
    TaskList() : ring_(16) { running().isMain = true; }

    std::size_t size() const { return size_; }
    Task& running() { return at(back_); }

    void start(Frame* frame) {
        if (size_ > mask_) [[unlikely]]
            grow();
        ++size_;
        at(++back_) = {frame};
    }

    /// Each of these three gives the frame of the task that runs next.
    Frame* yield(Frame* frame, std::uint32_t sleep) {
        at(back_ - size_) = {frame, sleep, running().isMain};
        --back_;
        return wake();
    }

    Frame* end() {
        --size_;
        --back_;
        return wake();
    }

    /// Passes over sleeping tasks, from the running one on.
    Frame* wake() {
        // Copies, since the compiler cannot tell that writing to the ring leaves the members alone.
        Task* const ring = ring_.data();
        const std::size_t mask = mask_, size = size_;
        std::size_t back = back_;
        for (; ring[back & mask].sleep > 0; --back) {
            const Task task = ring[back & mask];
            ring[(back - size) & mask] = {task.frame, task.sleep - 1, task.isMain};
        }
        back_ = back;
        // Thousands of tasks do not fit the nearest cache, and each waits for its frame before it can do anything.
        const auto* const soon = reinterpret_cast<const char*>(ring[(back - lookAhead) & mask].frame);
        __builtin_prefetch(soon);
        __builtin_prefetch(std::bit_cast<const char*>(std::bit_cast<std::uintptr_t>(soon) + cacheLine));
        return ring[back & mask].frame;
    }

    /// The running task's distance from entry 0.
    std::size_t index();
    /// Turns the ring from one index to another.
    void moveRunning(std::size_t from, std::size_t to);

private:
    static constexpr std::size_t lookAhead = 6, cacheLine = 64;

    Task& at(std::size_t position) { return ring_[position & mask_]; }
    void grow();

    std::vector<Task> ring_;
    std::size_t mask_ = ring_.size() - 1, back_ = 0, size_ = 1;
};

}  // namespace tamakaze::script
