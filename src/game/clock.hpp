#pragma once

#include <cstdint>

#include "formats/replay.hpp"

namespace tamakaze {

constexpr int ticksPerSecond = 60;

/// All that a game knows of time.
class Clock {
public:
    virtual ~Clock() = default;

    /// Called at the end of each tick.
    virtual void tick() = 0;

    virtual std::int64_t milliseconds() const = 0;
    virtual double frameRate() const = 0;
    virtual ReplayDate date() const = 0;
};

}  // namespace tamakaze
