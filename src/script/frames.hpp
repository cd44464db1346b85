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

    /// Has the processor fetch its start, which is all of most frames.
    void prefetch() const {
        constexpr std::uintptr_t cacheLine = 64;
        __builtin_prefetch(this);
        __builtin_prefetch(std::bit_cast<const void*>(std::bit_cast<std::uintptr_t>(this) + cacheLine));
    }
};

/// A free list for each routine. So a frame never moves, is no larger than it must be, and needs no setting up.
class FramePool {
public:
    explicit FramePool(const Program& program);
    ~FramePool();
    FramePool(const FramePool&) = delete;
    FramePool& operator=(const FramePool&) = delete;

    bool hasSpare(int routine) const { return shelves_[routine].free != nullptr; }
    /// Throws a Fault at the limit.
    void ensureSpare(int routine) {
        if (!hasSpare(routine)) restock(shelves_[routine]);
    }

    /// Requires a spare frame. It owns no array, and is set to resume at the routine's start.
    Frame* take(int routine) {
        Shelf& shelf = shelves_[routine];
        Frame* const frame = std::exchange(shelf.free, shelf.free->nextFree);
        frame->resume = shelf.entry;
        return frame;
    }

    bool ownsArrays(int routine, Frame* frame) const {
        bool owns = false;
        for (const Operand owning : shelves_[routine].owning) owns |= frame->registers()[owning].isArray();
        return owns;
    }
    void dropArrays(int routine, Frame* frame) const { empty(shelves_[routine], *frame); }

    /// The frame must own no array.
    void giveBack(int routine, Frame* frame) { frame->nextFree = std::exchange(shelves_[routine].free, frame); }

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
