#pragma once

#include <cstddef>

// What a game may ask for. Each limit is far above real use, and turns a crash or a hang into an error.
namespace tamakaze::limits {

/// Elements of one array or string: half a gigabyte of reals. Doubling an array in a loop gets here in a moment.
constexpr std::size_t arrayLength = std::size_t{1} << 26;

/// Arrays within arrays. Printing, comparing and freeing them recurse.
constexpr std::size_t arrayNesting = 256;

}  // namespace tamakaze::limits
