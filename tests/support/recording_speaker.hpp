#pragma once

#include <string>
#include <vector>

#include "game/speaker.hpp"

namespace tamakaze {

struct RecordingSpeaker : Speaker {
    void play(VoiceId /*voice*/, const Playback& playback) override {
        orders.emplace_back(playback.resumes ? "resume" : "play");
        last = playback;
    }
    void setGains(VoiceId /*voice*/, Gains gains) override { last.gains = gains; }
    void pause(VoiceId /*voice*/) override { orders.emplace_back("pause"); }
    void remove(VoiceId /*voice*/) override { orders.emplace_back("remove"); }

    std::vector<std::string> orders;
    Playback last;
};

}  // namespace tamakaze
