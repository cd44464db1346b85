#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "game/voice.hpp"

namespace tamakaze {

class Assets;

/// All the voices of a game.
class Sounds {
public:
    /// With no speaker it is silent, and scripts cannot tell. A speaker must outlive it.
    Sounds(Assets& assets, Speaker* speaker) : assets_(assets), speaker_(speaker) {}
    Sounds(const Sounds&) = delete;
    ~Sounds();

    /// A new voice for the file, as `LoadSound` makes.
    VoiceHold load(std::string_view path);

    /// ph3 quirk: sound objects of one file share a voice, with its volume and its position.
    VoiceHold share(std::string_view path);

    /// The player's own setting, from 0 to 100. Scripts do not see it.
    void setDivisionVolume(SoundDivision division, double volume);

    /// Call it at the end of every tick, paused or not.
    void tick();

    bool startsOnlyLoops = false;  ///< While a tool hurries through ticks. Scripts cannot tell.

private:
    VoiceHold add(std::shared_ptr<const Sound> sound);
    void startRequested(Voice& voice);
    Gains gainsOf(const Voice& voice) const;

    Assets& assets_;
    Speaker* speaker_;
    std::vector<std::shared_ptr<Voice>> voices_;
    std::vector<const Sound*> startedThisTick_;
    std::array<double, 3> divisionVolumes_{100, 100, 100};
    Speaker::VoiceId nextId_ = 0;
};

}  // namespace tamakaze
