#pragma once

#include <cstdint>

namespace tamakaze {

class Field;

/// Seconds on a clock that only goes forward. It is for measuring, and no rule of a game may read it.
double stopwatchSeconds();

/// Adds the time that `work` takes to `total`.
template <class Work>
void timed(double& total, Work work) {
    const double start = stopwatchSeconds();
    work();
    total += stopwatchSeconds() - start;
}

/// What a run reports about itself. Gathering it changes nothing in the game.
struct Statistics {
    /// Call it at the end of each frame of a stage.
    void observe(const Field& field);
    void chain(std::uint64_t hash);

    int peakShots = 0;
    std::uint64_t stateHash = 0;  ///< Chains the hashes of every 60th frame of each stage.
    double worldSeconds = 0, compileSeconds = 0;
};

}  // namespace tamakaze
