#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <utility>

namespace tamakaze {

/// The memory of scripts' arrays and calls. It holds their total to `limits::scriptBytes`, and keeps small blocks for
/// reuse, since most arrays are short and soon dropped. Values know of no game, so each thread has one account.
class ScriptMemory {
public:
    /// The size of the block that a request gets, all of which may be used.
    static constexpr std::size_t roundedUp(std::size_t bytes) {
        return bytes > largestKept ? bytes : std::bit_ceil(bytes < smallest ? smallest : bytes);
    }

    /// Both take a size that is rounded up. Throws a Fault at the limit.
    static void* take(std::size_t bytes) {
        if (bytes > largestKept || !shelfFor(bytes).first) return allocate(bytes);
        Shelf& shelf = shelfFor(bytes);
        --shelf.count;
        return std::exchange(shelf.first, *static_cast<void**>(shelf.first));
    }

    static void giveBack(void* block, std::size_t bytes) noexcept {
        if (bytes > largestKept || shelfFor(bytes).count >= mostKept) return release(block, bytes);
        Shelf& shelf = shelfFor(bytes);
        ++shelf.count;
        *static_cast<void**>(block) = std::exchange(shelf.first, block);
    }

private:
    static constexpr std::size_t smallest = 64, largestKept = 1024;
#ifdef TAMAKAZE_SANITIZE
    static constexpr int mostKept = 0;  // Reuse would hide a use after free.
#else
    static constexpr int mostKept = 4096;
#endif

    /// Free blocks of one size, each of which points to the next.
    struct Shelf {
        void* first;
        int count;
    };
    struct Sweeper;

    static Shelf& shelfFor(std::size_t bytes) { return shelves[std::countr_zero(bytes / smallest)]; }
    static void* allocate(std::size_t bytes);
    static void release(void* block, std::size_t bytes) noexcept;

    static inline thread_local constinit std::array<Shelf, std::bit_width(largestKept / smallest)> shelves{};
};

}  // namespace tamakaze
