#pragma once

#include <cstdint>
#include <vector>

#include "script/frames.hpp"

namespace tamakaze::script {

struct Task {
    Frame* frame = nullptr;   ///< Valid while it is not running.
    std::uint64_t sleep = 0;  ///< How many of its turns to pass over.
};

/// A script's tasks in ph3's order, in which a new task goes just after the running one and `yield` runs the one
/// before. Entry 0 runs the top level and all events.
///
/// It is an array with a gap just after the running task, so starting, yielding and ending each take one step.
class TaskList {
public:
    TaskList() = default;
    TaskList(const TaskList&) = delete;
    TaskList& operator=(const TaskList&) = delete;

    std::size_t size() const { return index() + 1 + (end() - afterGap_); }
    Task& running() { return *running_; }
    /// The running task's distance from entry 0.
    std::size_t index() const { return running_ - main_; }
    std::span<const Task> afterRunning() const { return {afterGap_, end()}; }
    void moveTo(std::size_t index);

    bool hasRoom() const { return running_ + 1 < afterGap_; }
    void grow();
    /// Requires room.
    void start(Frame* frame) { *++running_ = {frame}; }

    // These give way to the entry before, which may be asleep. Neither is for entry 0.
    void yield(Frame* frame, std::uint64_t sleep) {
        --running_;
        *--afterGap_ = {frame, sleep};
    }
    void finish() { --running_; }

    /// Entry 0 gives way to the last.
    void yieldMain(Frame* frame, std::uint64_t sleep) {
        *main_ = {frame, sleep};
        moveTo(size() - 1);
    }

    /// Passes over sleeping tasks, from the running one on. Gives false if it stops at entry 0, which is asleep too.
    bool skipSleepers() {
        Task *task = running_, *afterGap = afterGap_;
        for (const Task* const main = main_; task->sleep > 0 && task != main; --task) {
            *--afterGap = {task->frame, task->sleep - 1};
        }
        running_ = task;
        afterGap_ = afterGap;
        // Thousands of tasks do not fit the nearest cache, and each can do nothing until its frame is there.
        if (const Frame* const soon = task[-lookAhead].frame) soon->prefetch();
        return task->sleep == 0;
    }

    /// Passes over all that sleep, and gives the frame of the task that runs next.
    Frame* wake();

private:
    static constexpr int lookAhead = 6;

    const Task* end() const { return entries_.data() + entries_.size(); }

    std::vector<Task> entries_ =
        std::vector<Task>(2 * std::size_t{lookAhead});  ///< Blanks come before entry 0, to look ahead into.
    Task* main_ = &entries_[lookAhead];
    Task* running_ = main_;
    Task* afterGap_ = entries_.data() + entries_.size();
};

}  // namespace tamakaze::script
