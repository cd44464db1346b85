#pragma once

#include <algorithm>
#include <chrono>

/// The best of several runs, in nanoseconds for each of `count` things.
inline double timeOf(int count, auto work) {
    double best = 1e18;
    for (int run = 0; run < 60; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best =
            std::min(best, std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count());
    }
    return best / count;
}
