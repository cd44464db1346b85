// A handler under test: no window, no scripts, and a tick at a time.
#include "wave.hpp"

#include <cmath>
#include <cstdio>

int main() {
    tamakaze::Engine engine({}, tamakaze::Handlers().add<Wave>("wave"));
    const tamakaze::Projectile shot = engine.field().spawn("wave", {.position = {100, 100}, .speed = 2});
    const auto driftAfter = [&](int ticks) {
        while (ticks-- > 0) engine.step();
        return shot.y() - 100;
    };

    const double atQuarter = driftAfter(15), atWhole = driftAfter(45);
    std::printf("off its course: %g pixels after a quarter of a wave, %g after a whole one\n", atQuarter, atWhole);
    return atQuarter > 10 && std::abs(atWhole) < 0.01 ? 0 : 1;
}
