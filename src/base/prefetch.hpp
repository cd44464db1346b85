#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace tamakaze {

constexpr std::size_t cacheLine = 64;

/// Asks the processor for bytes that will soon be needed. They need not exist.
[[gnu::always_inline]] inline void prefetch(const void* first, std::size_t count) {
    const auto address = std::bit_cast<std::uintptr_t>(first);
    for (std::size_t offset = 0; offset + 1 < count; offset += cacheLine) {
        __builtin_prefetch(std::bit_cast<const void*>(address + offset));
    }
    __builtin_prefetch(std::bit_cast<const void*>(address + count - 1));
    asm volatile("");  // Or GCC drops each call of a function that does nothing else.
}

template <class T>
[[gnu::always_inline]] inline void prefetch(const T* object) {
    prefetch(object, sizeof(T));
}

}  // namespace tamakaze
