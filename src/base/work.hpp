#pragma once

#include <cstddef>
#include <cstdint>

// Slow work that is done for a script counts against its limit on steps, or an endless loop around it would take hours
// to reach that limit. A step is about two nanoseconds.
namespace tamakaze::work {

constexpr std::size_t path = 200;
constexpr std::size_t openedFile = 5'000;
constexpr std::size_t byteOfText = 32;  ///< Decoded and parsed.
constexpr std::size_t convertedCharacter = 3;
constexpr std::size_t writtenFile = 500'000;
constexpr std::size_t message = 5'000;
constexpr std::size_t script = 20'000;
constexpr std::size_t stage = 5'000'000;
constexpr std::size_t laidOutCharacter = 50;
constexpr std::size_t drawing = 200'000;

/// The steps that the running script has left before its next check. Null if none is running on this thread.
inline thread_local constinit std::int64_t* fuel = nullptr;

inline void count(std::size_t steps) {
    if (fuel) *fuel -= static_cast<std::int64_t>(steps);
}

}  // namespace tamakaze::work
