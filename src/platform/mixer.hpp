#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <span>
#include <vector>

#include "assets/sound.hpp"
#include "game/speaker.hpp"

namespace tamakaze {

/// Adds a game's voices into one stereo stream. OpenAL cannot pan a stereo sound, and SFML would spend a thread on
/// each voice that is decoded as it plays.
///
/// The game's thread only queues orders, so it never waits for a decoder. `mix` runs on the device's thread.
class Mixer final : public Speaker {
public:
    static constexpr int framesPerSecond = 44100;

    Mixer();
    ~Mixer() override;

    void play(VoiceId voice, const Playback& playback) override;
    void setGains(VoiceId voice, Gains gains) override;
    void pause(VoiceId voice) override;
    void remove(VoiceId voice) override;

    /// Fills in the next samples, left and right in turn.
    void mix(std::span<std::int16_t> samples);

private:
    class Channel;

    struct Order {
        enum class Kind { Play, SetGains, Pause, Remove } kind;
        VoiceId voice;
        Playback playback;
    };

    void queue(Order order);
    void obey(const Order& order);

    std::mutex mutex_;
    std::vector<Order> queued_;  ///< All that the two threads share.
    std::vector<Order> taken_;
    std::map<VoiceId, std::unique_ptr<Channel>> channels_;
    std::vector<StereoFrame> sum_;
};

}  // namespace tamakaze
