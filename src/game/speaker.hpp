#pragma once

#include <cstdint>
#include <memory>
#include <optional>

namespace tamakaze {

class Sound;

/// In frames of the sound, with `0 <= start < end <= frameCount`.
struct SoundLoop {
    std::int64_t start = 0, end = 0;
};

/// What each channel's samples are multiplied by.
struct Gains {
    float left = 1, right = 1;

    friend bool operator==(Gains, Gains) = default;
};

/// Where sound becomes audible. It is only told things, so that a game is the same with any device or none.
class Speaker {
public:
    using VoiceId = std::uint64_t;

    struct Playback {
        std::shared_ptr<const Sound> sound;  ///< Always the same for one voice.
        std::optional<SoundLoop> loop;
        Gains gains;
        bool resumes = false;  ///< From where the voice was paused, not from the start.
    };

    virtual ~Speaker() = default;

    virtual void play(VoiceId voice, const Playback& playback) = 0;

    // These ignore a voice that was never played.
    virtual void setGains(VoiceId voice, Gains gains) = 0;
    virtual void pause(VoiceId voice) = 0;
    virtual void remove(VoiceId voice) = 0;
};

}  // namespace tamakaze
