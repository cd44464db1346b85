#include "script/frames.hpp"

#include <algorithm>

#include "base/limits.hpp"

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
    for (Batch& batch : batches_) {
        for (std::size_t at = 0; at < batch.memory.size(); at += batch.shelf->frameBytes()) {
            empty(*batch.shelf, reinterpret_cast<Frame&>(batch.memory[at]));
        }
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
    Batch& batch = batches_.emplace_back(Batch{&shelf, std::vector<std::byte>(count * size)});
    for (std::size_t i = count; i-- > 0;) {
        auto* const frame = new (&batch.memory[i * size]) Frame;
        std::uninitialized_default_construct_n(frame->registers(), shelf.registers);
        frame->nextFree = std::exchange(shelf.free, frame);
    }
}

}  // namespace tamakaze::script
