#pragma once

#include <memory>

#include "game/clock.hpp"

namespace tamakaze {

/// The time of day, and the frame rate as measured.
std::unique_ptr<Clock> makeWallClock();

/// Counts 60 ticks as a second from the start of the year 2000, so that a run can be repeated.
std::unique_ptr<Clock> makeTickClock();

/// Spaces ticks evenly, whatever the display's own rate.
class Pacer {
public:
    /// Sleeps until the next tick is due. Returns false if it was overdue by a whole tick.
    bool wait(int ticksASecond);

private:
    double due_ = 0;
};

}  // namespace tamakaze
