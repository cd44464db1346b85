#include "script/watchdog.hpp"

#include <algorithm>
#include <tuple>

namespace tamakaze::script {
namespace {

/// A fraction of a millisecond of most code, and about a second of the slowest built-ins.
constexpr std::int64_t stepsBetweenChecks = 1 << 18;
/// No jump gives back this much, so every one asks for a check.
constexpr std::int64_t dry = -(std::int64_t{1} << 32);

}  // namespace

void Watchdog::beginRun() {
    issued_ = fuel = std::min(stepsBetweenChecks, limit_);
    suspects_.clear();
}

void Watchdog::setFuel(std::int64_t amount) {
    issued_ += amount - fuel;
    fuel = amount;
}

bool Watchdog::shouldStop(const Instruction* loop, bool inTask) {
    const std::int64_t excess = steps() - limit_, watchedSteps = limit_ / 256;
    setFuel(excess < 0 ? std::min(stepsBetweenChecks, -excess) : dry);
    if (excess > watchedSteps) return excess > 2 * watchedSteps || (loop && loop == culprit());
    if (excess >= 0 && loop) {
        const auto known = std::ranges::find(suspects_, loop, &Suspect::loop);
        ++(known == suspects_.end() ? suspects_.emplace_back(Suspect{loop, inTask}) : *known).turns;
    }
    return false;
}

/// Tasks may loop for ever, as long as the event that resumes them ends.
const Instruction* Watchdog::culprit() const {
    const auto innocence = [](const Suspect& one) { return std::tuple(one.turns < 2, one.inTask, one.turns); };
    return suspects_.empty() ? nullptr : std::ranges::min(suspects_, {}, innocence).loop;
}

}  // namespace tamakaze::script
