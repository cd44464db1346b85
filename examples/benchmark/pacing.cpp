// Plays a light scene in a window for half a minute, and says how evenly its frames start and how busy it keeps a core.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <tamakaze/tamakaze.hpp>

using namespace tamakaze;

namespace {

constexpr int frameCount = 1800, warmUp = 60;
constexpr double frameLength = 1.0 / 60;

double secondsOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// A frame is drawn as soon as its time has come, so this notes when each one started.
struct Stopwatch {
    void disp(ProjectileView /*shot*/, Canvas& /*canvas*/) const { starts.push_back(secondsOn(CLOCK_MONOTONIC)); }

    static inline std::vector<double> starts;
};

}  // namespace

int main() {
    Engine engine({.display = Display::Window}, Handlers().add<Stopwatch>("stopwatch"));
    const Playfield field = engine.field();
    engine.loadShotSheet(Side::Enemy, "script/default_system/Default_ShotData.txt");
    field.spawn("stopwatch", {.position = {320, 240}, .graphic = 1});
    for (int i = 0; i < 200; ++i) field.fire({Side::Enemy, {320, 240}, 0.1, field.random(0, 360), 1});

    for (int frame = 0; frame < warmUp; ++frame) engine.step();
    Stopwatch::starts.clear();
    const double busyBefore = secondsOn(CLOCK_THREAD_CPUTIME_ID);
    for (int frame = 0; frame < frameCount; ++frame) engine.step();
    const double busy = (secondsOn(CLOCK_THREAD_CPUTIME_ID) - busyBefore) / (frameCount * frameLength);

    // The median frame shows where the beat lies. A dropped frame counts as late.
    std::vector<double> offsets = Stopwatch::starts;
    for (double& offset : offsets) offset = std::remainder(offset - Stopwatch::starts.front(), frameLength);
    std::ranges::sort(offsets);
    const double beat = offsets[offsets.size() / 2];
    const auto onTime = std::ranges::count_if(offsets, [&](double offset) { return std::abs(offset - beat) <= 0.001; });
    std::printf("%.1f%% of %d frames started within 1 ms of their time; the game's thread was busy for %.0f%%\n",
                100.0 * static_cast<double>(onTime) / frameCount, frameCount, 100 * busy);
}
