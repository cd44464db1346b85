#pragma once

#include <array>

#include "game/clock.hpp"
#include "platform/mixer.hpp"

namespace tamakaze {

/// Stands in for the sound device, and writes what it would play to a WAV file.
class SoundRecorder {
public:
    explicit SoundRecorder(const std::string& path) : file_(path, Mixer::framesPerSecond) {}

    Speaker& speaker() { return mixer_; }

    void recordTick() {
        std::array<std::int16_t, 2 * Mixer::framesPerSecond / ticksPerSecond> samples{};
        mixer_.mix(samples);
        file_.write(samples);
    }

private:
    Mixer mixer_;
    WavWriter file_;
};

}  // namespace tamakaze
