#include "engine/report.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace tamakaze {

std::string toJson(const Report& report) {
    const auto& [load, scripts, world, draw] = report.seconds;
    const nlohmann::ordered_json json = {
        {"frames", report.frames},
        {"score", report.score},
        {"peak_shots", report.peakShots},
        {"state_hash", fmt::format("{:016x}", report.stateHash)},  // As text: many readers round 64 bits.
        {"seed", report.seed},
        {"seconds", {{"load", load}, {"scripts", scripts}, {"world", world}, {"draw", draw}}},
    };
    return json.dump(2) + '\n';
}

}  // namespace tamakaze
