#pragma once

#include <cstdint>
#include <memory>

namespace tamakaze {

/// ph3's generator. A replay holds only a seed and keys, so every draw must match the original's.
class Random {
public:
    explicit Random(std::uint32_t seed);
    ~Random();

    std::uint32_t next();

    /// Between the bounds, in either order. Equal bounds draw nothing.
    double between(double a, double b);

    /// With the seed, this count is the whole state.
    std::uint64_t draws() const { return draws_; }
    std::uint32_t seed() const { return seed_; }

private:
    struct Engine;  // Keeps <random>, which is slow to compile, out of this header.
    std::unique_ptr<Engine> engine_;
    std::uint32_t seed_;
    std::uint64_t draws_ = 0;
};

}  // namespace tamakaze
