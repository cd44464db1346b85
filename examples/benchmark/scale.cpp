// Times a tick of ever more plain shots, against a bare loop that moves, clips and tests as many.
#include <sys/resource.h>

#include <cstdio>
#include <tamakaze/tamakaze.hpp>

#include "timing.hpp"

using namespace tamakaze;

namespace {

double peakBytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return 1024.0 * usage.ru_maxrss;
}

struct Columns {
    explicit Columns(int count) : x(count, 9), y(count, 9), vx(count, 0.01), vy(count, 0.01) {}

    /// Counts those that have left, or are near the player.
    [[gnu::target_clones("avx2", "default")]] long tick() {
        long found = 0;
        for (std::size_t i = 0; i < x.size(); ++i) {
            const double a = x[i] += vx[i], b = y[i] += vy[i];
            found +=
                (a < -64) | (a > 704) | (b < -64) | (b > 544) | ((a - 320) * (a - 320) + (b - 432) * (b - 432) < 529);
        }
        return found;
    }

    std::vector<double> x, y, vx, vy;
};

}  // namespace

int main() {
    Engine engine;
    const Playfield field = engine.field();
    engine.loadShotSheet(Side::Enemy, "script/default_system/Default_ShotData.txt");
    field.player().attachGrazeCircle({.radius = 20});
    const double bytesAtStart = peakBytes();
    int live = 0;
    for (const int count : {10'000, 100'000, 1'000'000}) {
        for (; live < count; ++live) {
            field.fire({Side::Enemy, {field.random(0, 640), field.random(0, 480)}, 0.1, field.random(0, 360), 1});
        }
        const double tick = timeOf(count, [&] { engine.step(); }), bytes = (peakBytes() - bytesAtStart) / count;
        Columns columns(count);
        volatile long found = 0;
        const double bare = timeOf(count, [&] { found = found + columns.tick(); });
        std::printf("%7d shots, ns each: a tick %.2f; the bare loop %.2f (%.1fx); %.0f bytes each\n", count, tick, bare,
                    tick / bare, bytes);
    }
}
