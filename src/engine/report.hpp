#pragma once

#include <cstdint>
#include <string>

namespace tamakaze {

/// What came of a run.
struct Report {
    std::int64_t frames = 0;
    std::int64_t score = 0;  ///< Of the last stage.
    int peakShots = 0;
    std::uint64_t stateHash = 0;
    std::uint32_t seed = 0;
    std::string verdict;  ///< Of a replay that was checked.

    struct Seconds {
        double load = 0;  ///< Starting the game, and compiling the scripts that it loads later.
        double scripts = 0, world = 0, draw = 0;
    } seconds;
};

std::string toJson(const Report& report);

}  // namespace tamakaze
