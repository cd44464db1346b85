#include "script/frames.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/script_memory.hpp"

namespace tamakaze::script {
namespace {

constexpr std::size_t largestBatchBytes = 64 << 10;

}  // namespace

FramePool::FramePool(const Program& program) {
    shelves_.reserve(program.routines.size());
    for (const Program::Routine& routine : program.routines) {
        shelves_.push_back({.entry = &program.code[routine.begin],
                            .owning = routine.owning,
                            .registers = static_cast<std::size_t>(routine.registers)});
    }
}

FramePool::~FramePool() {
    for (const Batch& batch : batches_) {
        for (std::size_t i = 0; i < batch.frames; ++i) {
            empty(*batch.shelf, reinterpret_cast<Frame&>(batch.memory[i * batch.shelf->frameBytes()]));
        }
        ScriptMemory::giveBack(batch.memory.data(), batch.memory.size());
    }
}

void FramePool::restock(Shelf& shelf) {
    const std::size_t size = shelf.frameBytes();
    const std::size_t count = std::max<std::size_t>(std::min(shelf.made, largestBatchBytes / size), 1);
    shelf.made += count;
    bytes_ += count * size;
    if (bytes_ > limits::scriptFrameBytes) {
        throw Fault("too many calls and tasks are unfinished: they would take more than " +
                    std::to_string(limits::scriptFrameBytes >> 20) + " MB");
    }
    const std::size_t bytes = ScriptMemory::roundedUp(count * size);
    const Batch& batch =
        batches_.emplace_back(Batch{&shelf, {static_cast<std::byte*>(ScriptMemory::take(bytes)), bytes}, count});
    for (std::size_t i = count; i-- > 0;) {
        auto* const frame = new (&batch.memory[i * size]) Frame;
        std::uninitialized_default_construct_n(frame->registers(), shelf.registers);
        frame->nextFree = std::exchange(shelf.free, frame);
    }
}

}  // namespace tamakaze::script
