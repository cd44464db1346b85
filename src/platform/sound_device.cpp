#include "platform/sound_device.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <SFML/Audio/SoundStream.hpp>
#include <SFML/System/Err.hpp>
#include <array>
#include <sstream>

#include "platform/mixer.hpp"

namespace tamakaze {
namespace {

/// SFML keeps three chunks queued, and looks at them every 10 ms: with these, sound is at most 52 ms late.
constexpr std::size_t framesPerChunk = 768;

class StreamDevice final : public SoundDevice, private sf::SoundStream {
public:
    /// SFML's thread must end before the members that it uses do.
    ~StreamDevice() override { stop(); }

    void start() {
        initialize(2, Mixer::framesPerSecond);
        play();
    }

    Speaker& speaker() override { return mixer_; }

    void setVolume(int volume) override {
        // Squared, so that the steps sound about even.
        SoundStream::setVolume(static_cast<float>(volume * volume) / 100);
    }

    void setPaused(bool paused) override {
        if (paused) return pause();
        if (getStatus() == Paused) play();
    }

private:
    bool onGetData(Chunk& chunk) override {
        mixer_.mix(samples_);
        chunk = {samples_.data(), samples_.size()};
        return true;
    }

    void onSeek(sf::Time /*offset*/) override {}

    Mixer mixer_;
    std::array<std::int16_t, 2 * framesPerChunk> samples_{};
};

/// ALSA and OpenAL print their search for a device to stderr, and SFML says only in words that it found none.
class Hush {
public:
    Hush() : stderr_(dup(STDERR_FILENO)), sfmlErrors_(sf::err().rdbuf(&complaints_)) {
        const int nowhere = ::open("/dev/null", O_WRONLY);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    Hush(const Hush&) = delete;
    ~Hush() {
        dup2(stderr_, STDERR_FILENO);
        close(stderr_);
        sf::err().rdbuf(sfmlErrors_);
    }

    bool sfmlComplained() const { return !complaints_.view().empty(); }

private:
    std::stringbuf complaints_;
    int stderr_;
    std::streambuf* sfmlErrors_;
};

}  // namespace

std::unique_ptr<SoundDevice> SoundDevice::open() {
    const Hush hush;
    auto device = std::make_unique<StreamDevice>();
    if (hush.sfmlComplained()) return nullptr;
    device->start();
    return device;
}

}  // namespace tamakaze
