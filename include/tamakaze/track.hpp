#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <vector>

#include "tamakaze/geometry.hpp"

namespace tamakaze {

/// How a key is approached. `In` starts slowly, `Out` ends slowly, and `InOut` does both.
// clang-format off
enum class Easing : std::uint8_t {
    Linear,
    InQuad, OutQuad, InOutQuad,
    InCubic, OutCubic, InOutCubic,
    InQuart, OutQuart, InOutQuart,
    InQuint, OutQuint, InOutQuint,
    InSine, OutSine, InOutSine,
    InExpo, OutExpo, InOutExpo,
    InCirc, OutCirc, InOutCirc,
    InBack, OutBack, InOutBack,
    InElastic, OutElastic, InOutElastic,
    InBounce, OutBounce, InOutBounce,
};
// clang-format on

/// The share of the way that is covered after a share of the time. Both go from 0 to 1.
double ease(Easing easing, double time);

struct Keyframe {
    /// Above 0: take the value at once, and hold it for that many frames. Below 0: reach it in that many.
    /// 0: take it, and go on in the same frame.
    int time = 0;
    double value = 0;   ///< A colour is 0xAARRGGBB.
    double second = 0;  ///< The y of a position, a source corner or a scale.
    Easing easing = Easing::Linear;
};

/// A list of keys. It never changes, and its copies share it.
class Track {
public:
    /// Throws if there is no key, or a value is not finite.
    explicit Track(std::span<const Keyframe> keys);
    Track(std::initializer_list<Keyframe> keys) : Track(std::span(keys.begin(), keys.size())) {}

    std::span<const Keyframe> keys() const { return {keys_.get(), count_}; }
    /// The frames in one pass.
    std::int64_t length() const { return length_; }

private:
    std::shared_ptr<const Keyframe[]> keys_;
    std::size_t count_;
    std::int64_t length_ = 0;
};

/// Builds a position track from arcs, as of something that is thrown and bounces.
class PathBuilder {
public:
    /// Every key gets this time.
    PathBuilder(Vec2 start, int time) : point_(start), time_(time) {}

    /// For each whole speed from `firstSpeed` to `lastSpeed`: adds a key at the present point, then moves that point
    /// by (`speedX`, the speed) for the key's time.
    PathBuilder& arc(double speedX, int firstSpeed, int lastSpeed);

    /// The keys so far, and one at the present point.
    Track finish() const;

private:
    std::vector<Keyframe> keys_;
    Vec2 point_;
    int time_;
};

}  // namespace tamakaze
