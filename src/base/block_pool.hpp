#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace tamakaze {

/// Blocks of one size that never move. The block freed last is taken first, while it is still in the cache.
class BlockPool {
public:
    /// `size` must be the same in every call.
    void* take(std::size_t size) {
        if (free_.empty()) grow(size);
        void* block = free_.back();
        free_.pop_back();
        return block;
    }

    void give(void* block) { free_.push_back(block); }

private:
    void grow(std::size_t size) {
        constexpr std::size_t blocksPerChunk = 64;
        std::byte* chunk = chunks_.emplace_back(new std::byte[size * blocksPerChunk]).get();
        for (std::size_t i = blocksPerChunk; i-- > 0;) free_.push_back(chunk + i * size);
    }

    std::vector<std::unique_ptr<std::byte[]>> chunks_;
    std::vector<void*> free_;
};

}  // namespace tamakaze
