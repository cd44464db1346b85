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
    return next() * (1.0 / 4294967295.0) * (b - a) + a;
}

}  // namespace tamakaze
