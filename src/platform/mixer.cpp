#include "platform/mixer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/limits.hpp"

namespace tamakaze {
namespace {

std::int16_t toSample(float level) {
    return std::isnan(level) ? 0 : static_cast<std::int16_t>(std::clamp(level * 32768, -32768.F, 32767.F));
}

}  // namespace

/// One voice: decodes it, follows its loop, and brings it to the mixer's rate.
class Mixer::Channel {
public:
    explicit Channel(std::shared_ptr<const Sound> sound) : sound_(std::move(sound)), decoder_(*sound_) {}

    void play(const Playback& playback) {
        loop_ = playback.loop;
        gains = reached_ = playback.gains;
        playing = true;
        if (playback.resumes) return;
        seek(0);
        taken_ = filled_ = 0;
        ended_ = false;
        phase_ = 0;
        before_ = nextFrame();
        after_ = nextFrame();
    }

    void addTo(std::span<StereoFrame> sum) {
        const double step = static_cast<double>(sound_->framesPerSecond()) / framesPerSecond;
        // Gains glide to their new values, since a jump would click.
        const auto count = static_cast<float>(sum.size());
        const Gains glide{(gains.left - reached_.left) / count, (gains.right - reached_.right) / count};
        for (StereoFrame& frame : sum) {
            reached_ = {reached_.left + glide.left, reached_.right + glide.right};
            const auto share = static_cast<float>(phase_);
            frame.left += (before_.left + (after_.left - before_.left) * share) * reached_.left;
            frame.right += (before_.right + (after_.right - before_.right) * share) * reached_.right;
            for (phase_ += step; phase_ >= 1; phase_ -= 1) before_ = std::exchange(after_, nextFrame());
        }
        reached_ = gains;
        if (ended_ && before_ == StereoFrame() && after_ == StereoFrame()) playing = false;
    }

    Gains gains;
    bool playing = false;

private:
    void seek(std::int64_t frame) { decoder_.seek(position_ = frame); }

    StereoFrame nextFrame() {
        if (taken_ == filled_ && !ended_) {
            decode();
            if (filled_ == 0 && loop_) {
                seek(loop_->start);
                decode();
            }
            ended_ = filled_ == 0;
        }
        return ended_ ? StereoFrame() : decoded_[taken_++];
    }

    void decode() {
        const std::int64_t room = std::ssize(decoded_);
        const std::int64_t count = loop_ ? std::clamp<std::int64_t>(loop_->end - position_, 0, room) : room;
        taken_ = 0;
        filled_ = decoder_.read(std::span(decoded_).first(count));
        position_ += static_cast<std::int64_t>(filled_);
    }

    std::shared_ptr<const Sound> sound_;
    SoundDecoder decoder_;
    std::optional<SoundLoop> loop_;
    std::array<StereoFrame, 1024> decoded_;
    std::size_t taken_ = 0, filled_ = 0;
    std::int64_t position_ = 0;  ///< The decoder's.
    bool ended_ = false;
    StereoFrame before_, after_;
    double phase_ = 0;  ///< How far the output is from `before_` to `after_`.
    Gains reached_;
};

Mixer::Mixer() = default;
Mixer::~Mixer() = default;

void Mixer::play(VoiceId voice, const Playback& playback) { queue({Order::Kind::Play, voice, playback}); }
void Mixer::setGains(VoiceId voice, Gains gains) { queue({Order::Kind::SetGains, voice, {.gains = gains}}); }
void Mixer::pause(VoiceId voice) { queue({Order::Kind::Pause, voice}); }
void Mixer::remove(VoiceId voice) { queue({Order::Kind::Remove, voice}); }

void Mixer::queue(Order order) {
    const std::scoped_lock lock(mutex_);
    if (queued_.size() < limits::waitingSoundOrders) queued_.push_back(std::move(order));
}

void Mixer::obey(const Order& order) {
    auto found = channels_.find(order.voice);
    if (found == channels_.end()) {
        if (order.kind != Order::Kind::Play) return;
        found = channels_.emplace(order.voice, std::make_unique<Channel>(order.playback.sound)).first;
    }
    switch (Channel& channel = *found->second; order.kind) {
        case Order::Kind::Play: channel.play(order.playback); break;
        case Order::Kind::SetGains: channel.gains = order.playback.gains; break;
        case Order::Kind::Pause: channel.playing = false; break;
        case Order::Kind::Remove: channels_.erase(found); break;
    }
}

void Mixer::mix(std::span<std::int16_t> samples) {
    {
        const std::scoped_lock lock(mutex_);
        taken_.swap(queued_);
    }
    for (const Order& order : taken_) obey(order);
    taken_.clear();

    sum_.assign(samples.size() / 2, {});
    for (const auto& [voice, channel] : channels_) {
        if (channel->playing) channel->addTo(sum_);
    }
    for (std::size_t i = 0; i < sum_.size(); ++i) {
        samples[2 * i] = toSample(sum_[i].left);
        samples[2 * i + 1] = toSample(sum_[i].right);
    }
}

}  // namespace tamakaze
