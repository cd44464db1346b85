#pragma once

#include <memory>
#include <vector>

#include "script/program.hpp"

namespace tamakaze::script {

/// One unfinished run of a routine. Its registers follow it in memory. A task is only its innermost frame.
struct Frame {
    union {
        Frame* caller = nullptr;
        const Instruction* startedBy;  ///< In the first frame of a task.
        Frame* nextFree;
    };
    const Instruction* resume = nullptr;  ///< Valid while it is not running.

    Value* registers() { return reinterpret_cast<Value*>(this + 1); }
};

/// A free list for each routine. So a frame never moves, is no larger than it must be, and needs no setting up.
class FramePool {
public:
    explicit FramePool(const Program& program);
    ~FramePool();
    FramePool(const FramePool&) = delete;
    FramePool& operator=(const FramePool&) = delete;

    /// Its owning registers are void, and it is set to resume at the routine's start. Throws a Fault at the limit.
    Frame* take(int routine) {
        Shelf& shelf = shelves_[routine];
        if (!shelf.free) [[unlikely]]
            restock(shelf);
        Frame* const frame = std::exchange(shelf.free, shelf.free->nextFree);
        frame->resume = shelf.entry;
        return frame;
    }

    void giveBack(int routine, Frame* frame) {
        Shelf& shelf = shelves_[routine];
        empty(shelf, *frame);
        frame->nextFree = std::exchange(shelf.free, frame);
    }

private:
    struct Shelf {
        Frame* free = nullptr;
        const Instruction* entry = nullptr;
        std::span<const Operand> owning;
        std::size_t registers = 0;
        std::size_t made = 0;

        std::size_t frameBytes() const { return sizeof(Frame) + registers * sizeof(Value); }
    };

    struct Batch {
        const Shelf* shelf;
        std::span<std::byte> memory;  ///< From `ScriptMemory`.
        std::size_t frames;
    };

    static void empty(const Shelf& shelf, Frame& frame) {
        for (const Operand owning : shelf.owning) frame.registers()[owning] = {};
    }
    void restock(Shelf& shelf);

    std::vector<Shelf> shelves_;
    std::vector<Batch> batches_;
    std::size_t bytes_ = 0;
};

}  // namespace tamakaze::script
