#pragma once

#include <memory>

#include "game/speaker.hpp"

namespace tamakaze {

/// The computer's sound output.
class SoundDevice {
public:
    /// Null, and not a word, if there is none. Nothing else touches OpenAL.
    static std::unique_ptr<SoundDevice> open();

    virtual ~SoundDevice() = default;
    virtual Speaker& speaker() = 0;
    /// Of all sound, from 0 to 100.
    virtual void setVolume(int volume) = 0;
    /// Holds every voice where it is.
    virtual void setPaused(bool paused) = 0;
};

}  // namespace tamakaze
