#include "game/voice.hpp"

#include <algorithm>
#include <cmath>

#include "assets/sound.hpp"
#include "base/math.hpp"

namespace tamakaze {
namespace {

constexpr int ticksPerSecond = 60;

/// ph3 sweeps up deleted sounds ten times a second, so one played just before its deletion is briefly heard.
constexpr int ticksAfterLettingGo = 6;

/// NaN gives 0.
double clampedRate(double rate, double least) { return std::isnan(rate) ? 0 : std::clamp(rate, least, 100.0); }

}  // namespace

void Voice::play(const PlayStyle& style) {
    request_ = style;
    ticksToLive_ = 0;
}

void Voice::stop() {
    request_.reset();
    paused_ = paused_ || playing_;
    playing_ = false;
    pauseIsNews_ = true;
}

void Voice::setVolume(double volume) {
    const double clamped = clampedRate(volume, 0);
    gainsAreNews_ = gainsAreNews_ || clamped != volume_;
    volume_ = clamped;
}

void Voice::setPan(double pan) {
    // ph3 quirk: the far channel loses up to 50 dB, in proportion to the volume at this call.
    panDecibels_ = 50 * (volume_ / 100) * (clampedRate(pan, -100) / 100);
    gainsAreNews_ = true;
}

void Voice::setDivision(SoundDivision division) {
    if (division >= SoundDivision::Music && division <= SoundDivision::Speech) division_ = division;
}

void Voice::advance() {
    if (fade_ != 0) setVolume(volume_ + fade_ / ticksPerSecond);
    if (playing_) {
        const std::int64_t frame = ++ticksPlayed_ * sound_->framesPerSecond() / ticksPerSecond;
        playing_ = loops_ || frame < sound_->frameCount();
    }
    if (ticksToLive_ > 0 && --ticksToLive_ == 0) stop();
}

bool Voice::start(const PlayStyle& style) {
    // ph3 quirk: an effect starts over, but a long sound ignores the request while it plays.
    if (playing_ && !sound_->isShort()) return false;
    if (!(paused_ && style.resumes)) ticksPlayed_ = 0;
    fade_ = 0;
    loops_ = style.loops;
    playing_ = true;
    paused_ = false;
    return true;
}

std::optional<SoundLoop> Voice::loopOf(const PlayStyle& style) const {
    const std::int64_t length = sound_->frameCount();
    if (!style.loops || length == 0) return std::nullopt;
    // Rounded, so that a loop given in samples comes back exactly.
    const auto frameAt = [&](double seconds) { return math::toInt64(seconds * sound_->framesPerSecond() + 0.5); };
    SoundLoop loop{frameAt(style.loopStart), frameAt(style.loopEnd)};
    if (loop.end <= 0 || loop.end > length) loop.end = length;
    if (loop.start < 0 || loop.start >= loop.end) loop.start = 0;
    return loop;
}

Gains Voice::gains(double divisionVolume) const {
    // ph3 takes 10 dB off for each halving of the volume.
    const double both = math::pow(volume_ / 100 * (divisionVolume / 100), 1.66);
    const auto lessBy = [&](double decibels) {
        return static_cast<float>(both * math::pow(10, std::max(decibels, 0.0) / -20));
    };
    return {lessBy(panDecibels_), lessBy(-panDecibels_)};
}

void VoiceHold::letGo() {
    if (!voice_) return;
    voice_->shareable_ = false;
    voice_->ticksToLive_ = ticksAfterLettingGo;
    voice_.reset();
}

}  // namespace tamakaze
