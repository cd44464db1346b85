#include "engine/clocks.hpp"

#include <chrono>
#include <ctime>
#include <thread>

#include "game/statistics.hpp"

namespace tamakaze {
namespace {

ReplayDate dateOf(const std::tm& time) {
    const auto part = [](int value) { return static_cast<std::uint16_t>(value); };
    return {part(time.tm_year + 1900), part(time.tm_mon + 1), part(time.tm_wday), part(time.tm_mday),
            part(time.tm_hour),        part(time.tm_min),     part(time.tm_sec)};
}

class WallClock final : public Clock {
public:
    void tick() override {
        ++ticks_;
        const double now = stopwatchSeconds();
        if (now - countingSince_ < 1) return;
        rate_ = std::exchange(ticks_, 0) / (now - countingSince_);
        countingSince_ = now;
    }

    std::int64_t milliseconds() const override { return static_cast<std::int64_t>(stopwatchSeconds() * 1000); }
    double frameRate() const override { return rate_; }

    ReplayDate date() const override {
        const std::time_t now = std::time(nullptr);
        std::tm local{};
        return dateOf(*localtime_r(&now, &local));
    }

private:
    double countingSince_ = stopwatchSeconds();
    int ticks_ = 0;
    double rate_ = ticksPerSecond;
};

class TickClock final : public Clock {
public:
    void tick() override { ++ticks_; }
    std::int64_t milliseconds() const override { return ticks_ * 1000 / ticksPerSecond; }
    double frameRate() const override { return ticksPerSecond; }

    ReplayDate date() const override {
        constexpr std::time_t year2000 = 946'684'800;
        const std::time_t now = year2000 + ticks_ / ticksPerSecond;
        std::tm utc{};
        return dateOf(*gmtime_r(&now, &utc));
    }

private:
    std::int64_t ticks_ = 0;
};

}  // namespace

std::unique_ptr<Clock> makeWallClock() { return std::make_unique<WallClock>(); }
std::unique_ptr<Clock> makeTickClock() { return std::make_unique<TickClock>(); }

bool Pacer::wait(int ticksASecond) {
    // After a longer stall, such as a load, the lost time is not made up: the game would race ahead of the player.
    constexpr double longestCatchUp = 0.07;
    const double interval = 1.0 / ticksASecond, now = stopwatchSeconds();
    due_ += interval;
    if (now - due_ > longestCatchUp) due_ = now;
    std::this_thread::sleep_for(std::chrono::duration<double>(due_ - now));
    return now - due_ < interval;
}

}  // namespace tamakaze
