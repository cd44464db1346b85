#include "tamakaze/track.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/math.hpp"

namespace tamakaze {
namespace {

/// Four parabolas, each a quarter as high as the last.
double bounceOut(double time) {
    constexpr double steepness = 7.5625, span = 2.75;
    const auto hop = [&](double middle, double top) {
        return steepness * (time - middle / span) * (time - middle / span) + top;
    };
    if (time < 1 / span) return hop(0, 0);
    if (time < 2 / span) return hop(1.5, 0.75);
    return time < 2.5 / span ? hop(2.25, 0.9375) : hop(2.625, 0.984375);
}

double easeIn(Easing curve, double time) {
    constexpr double overshoot = 1.70158;  // Goes back by a tenth of the way.
    const double square = time * time;
    switch (curve) {
        case Easing::InQuad: return square;
        case Easing::InCubic: return square * time;
        case Easing::InQuart: return square * square;
        case Easing::InQuint: return square * square * time;
        case Easing::InSine: return 1 - math::cos(90 * time);
        case Easing::InExpo: return math::pow(2, 10 * time - 10);
        case Easing::InCirc: return 1 - std::sqrt(1 - square);
        case Easing::InBack: return square * ((overshoot + 1) * time - overshoot);
        case Easing::InElastic: return -math::pow(2, 10 * time - 10) * math::sin((10 * time - 10.75) * 120);
        default: return 1 - bounceOut(1 - time);
    }
}

void checkKeyCount(std::size_t count) {
    if (count > limits::trackKeys) throw Fault(fmt::format("a track may have {} keys at most", limits::trackKeys));
}

}  // namespace

double ease(Easing easing, double time) {
    if (easing == Easing::Linear || time <= 0 || time >= 1) return std::clamp(time, 0.0, 1.0);
    const int form = (static_cast<int>(easing) - 1) % 3;
    const auto curve = static_cast<Easing>(static_cast<int>(easing) - form);
    if (form == 0) return easeIn(curve, time);
    if (form == 1) return 1 - easeIn(curve, 1 - time);
    return time < 0.5 ? easeIn(curve, 2 * time) / 2 : 1 - easeIn(curve, 2 - 2 * time) / 2;
}

Track::Track(std::span<const Keyframe> keys) : count_(keys.size()) {
    if (keys.empty()) throw Fault("a track needs at least one key");
    checkKeyCount(keys.size());
    for (const Keyframe& key : keys) {
        const auto refuse = [&](std::string_view cause) {
            return Fault(fmt::format("key {} of the track {}", &key - keys.data(), cause));
        };
        if (!std::isfinite(key.value) || !std::isfinite(key.second)) throw refuse("has a value that is not finite");
        if (key.easing > Easing::InOutBounce) throw refuse("has an unknown easing");
        const std::int64_t frames = std::abs(std::int64_t{key.time});
        if (frames > limits::keyFrames) throw refuse(fmt::format("lasts more than {} frames", limits::keyFrames));
        length_ += frames;
    }
    const auto copy = std::make_shared<Keyframe[]>(keys.size());
    std::ranges::copy(keys, copy.get());
    keys_ = copy;
}

PathBuilder& PathBuilder::arc(double speedX, int firstSpeed, int lastSpeed) {
    for (std::int64_t speed = firstSpeed; speed <= lastSpeed; ++speed) {
        checkKeyCount(keys_.size() + 1);
        keys_.push_back({time_, point_.x, point_.y});
        point_ = point_ + Vec2{speedX, static_cast<double>(speed)} * std::abs(1.0 * time_);
    }
    return *this;
}

Track PathBuilder::finish() const {
    std::vector<Keyframe> keys = keys_;
    keys.push_back({time_, point_.x, point_.y});
    return Track(keys);
}

}  // namespace tamakaze
