#include "game/statistics.hpp"

#include <chrono>

#include "game/clock.hpp"
#include "world/field.hpp"

namespace tamakaze {

double stopwatchSeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void Statistics::observe(const Field& field, int frame) {
    peakShots = std::max(peakShots, field.shots.count(Side::Enemy) + field.shots.count(Side::Player));
    if (frame % ticksPerSecond == 0) stateHash = field.stateHash(stateHash);
}

}  // namespace tamakaze
