#include "base/script_memory.hpp"

#include <fmt/core.h>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"

namespace tamakaze {
namespace {

/// Signed, since a thread may free the constants of a script that another has compiled.
thread_local std::ptrdiff_t bytesInUse = 0;

}  // namespace

/// Empties the shelves when their thread ends. If they did that themselves, each use would test whether they exist yet.
struct ScriptMemory::Sweeper {
    ~Sweeper() {
        for (std::size_t bytes = smallest; bytes <= largestKept; bytes *= 2) {
            while (shelfFor(bytes).first) release(take(bytes), bytes);
        }
    }
};

void* ScriptMemory::allocate(std::size_t bytes) {
    thread_local const Sweeper sweeper;
    if (std::cmp_greater(bytesInUse + static_cast<std::ptrdiff_t>(bytes), limits::scriptBytes)) {
        throw Fault(fmt::format("the scripts' arrays, calls and tasks would take more than {} MB in all",
                                limits::scriptBytes >> 20));
    }
    void* const block = ::operator new(bytes);
    bytesInUse += static_cast<std::ptrdiff_t>(bytes);
    return block;
}

void ScriptMemory::release(void* block, std::size_t bytes) noexcept {
    bytesInUse -= static_cast<std::ptrdiff_t>(bytes);
    ::operator delete(block);
}

}  // namespace tamakaze
