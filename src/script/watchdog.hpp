#pragma once

#include <cstdint>
#include <vector>

namespace tamakaze::script {

struct Instruction;

/// Counts the steps of one run, and picks the loop at which to stop it if there are too many.
///
/// The loop that happens to be turning at the limit is often an innocent one, inside the endless one or in a task that
/// it resumes. So the run goes on a little longer, while each loop's turns are counted: the outermost has the fewest.
class Watchdog {
public:
    explicit Watchdog(std::int64_t limit) : limit_(limit) {}

    /// Instructions take their steps from this, and ask for a check once it is negative.
    std::int64_t fuel = 0;

    void beginRun();
    std::int64_t steps() const { return issued_ - fuel; }
    std::int64_t limit() const { return limit_; }

    /// Refuels, and says whether to stop here. `loop` is the jump that ends a turn, if the run is at one.
    bool shouldStop(const Instruction* loop, bool inTask);

private:
    struct Suspect {
        const Instruction* loop;
        bool inTask;
        int turns = 0;
    };

    void setFuel(std::int64_t amount);
    const Instruction* culprit() const;

    std::int64_t limit_, issued_ = 0;
    std::vector<Suspect> suspects_;
};

}  // namespace tamakaze::script
