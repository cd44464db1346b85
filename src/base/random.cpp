#include "base/random.hpp"

#include <random>

namespace tamakaze {

struct Random::Engine {
    std::mt19937 twister;
};

Random::Random(std::uint32_t seed) : engine_(new Engine{std::mt19937(seed)}), seed_(seed) {}
Random::~Random() = default;

std::uint32_t Random::next() {
    ++draws_;
    return static_cast<std::uint32_t>(engine_->twister());
}

double Random::between(double a, double b) {
    if (a == b) return a;
    if (a > b) std::swap(a, b);
    const long double draw = next(), low = a;  // ph3 quirk: see x87.hpp.
    return static_cast<double>(draw * (1.0 / 4294967295.0) * (b - low) + low);
}

}  // namespace tamakaze
