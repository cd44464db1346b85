#pragma once

#include <memory>
#include <optional>

#include "game/speaker.hpp"

namespace tamakaze {

/// The values are those of ph3's SOUND_ constants.
enum class SoundDivision { Music, Effect, Speech };

struct PlayStyle {
    bool loops = false;
    double loopStart = 0, loopEnd = 0;  ///< In seconds. An end of 0 is the sound's own.
    bool resumes = false;               ///< After a stop, play on from there. ph3 calls this "restart".
};

/// A loaded sound as scripts know it. Its time is counted in ticks, and the speaker hears of changes once a tick.
class Voice {
public:
    Voice(Speaker::VoiceId id, std::shared_ptr<const Sound> sound) : id_(id), sound_(std::move(sound)) {}

    const Sound& sound() const { return *sound_; }

    /// ph3 quirk: it starts when the tick ends. Until then it is not playing, and a fade set meanwhile is lost.
    void play(const PlayStyle& style);
    void stop();
    bool isPlaying() const { return playing_; }

    /// From 0 to 100.
    double volume() const { return volume_; }
    void setVolume(double volume);
    /// From -100, the left, to 100.
    void setPan(double pan);
    void setFade(double volumePerSecond) { fade_ = volumePerSecond; }
    void setDivision(SoundDivision division);

private:
    friend class Sounds;
    friend class VoiceHold;

    void advance();
    /// False if the request changes nothing.
    bool start(const PlayStyle& style);
    std::optional<SoundLoop> loopOf(const PlayStyle& style) const;
    Gains gains(double divisionVolume) const;

    Speaker::VoiceId id_;
    std::shared_ptr<const Sound> sound_;
    std::optional<PlayStyle> request_;
    std::optional<SoundDivision> division_;
    double volume_ = 100, fade_ = 0, panDecibels_ = 0;
    std::int64_t ticksPlayed_ = 0;
    int ticksToLive_ = 0;  ///< Counts down to a stop, once a holder has let go.
    bool shareable_ = true;
    bool playing_ = false, paused_ = false, loops_ = false;
    bool pauseIsNews_ = false, gainsAreNews_ = false;
};

/// A script's or a sound object's hold on a voice; empty if the file could not be loaded.
/// ph3 quirk: letting go silences the voice, even if others hold it too.
class VoiceHold {
public:
    VoiceHold() = default;
    explicit VoiceHold(std::shared_ptr<Voice> voice) : voice_(std::move(voice)) {}
    VoiceHold(VoiceHold&&) = default;
    /// ph3 quirk: the voice that is replaced plays on.
    VoiceHold& operator=(VoiceHold&&) = default;
    ~VoiceHold() { letGo(); }

    void letGo();

    Voice* get() const { return voice_.get(); }
    Voice* operator->() const { return get(); }
    explicit operator bool() const { return get() != nullptr; }

private:
    std::shared_ptr<Voice> voice_;
};

}  // namespace tamakaze
