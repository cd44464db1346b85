#include "game/statistics.hpp"

#include <bit>
#include <chrono>

#include "world/field.hpp"

namespace tamakaze {

double stopwatchSeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void Statistics::observe(const Field& field) {
    peakShots = std::max(peakShots, field.shots.count(Side::Enemy) + field.shots.count(Side::Player));
}

void Statistics::chain(std::uint64_t hash) { stateHash = std::rotl(stateHash, 1) + hash; }

}  // namespace tamakaze
