#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/value_map.hpp"

namespace tamakaze {

/// From `frame` on, a virtual key is in `state` (KEY_FREE to KEY_HOLD).
struct KeyEvent {
    std::int32_t key = 0, frame = 0, state = 0;

    friend bool operator==(KeyEvent, KeyEvent) = default;
};

struct ReplayPlayer {
    std::string id, fileName, replayName;
};

struct ReplayDate {
    std::uint16_t year = 0, month = 0, weekday = 0, day = 0, hour = 0, minute = 0, second = 0, millisecond = 0;
};

struct StageReplay {
    std::string mainScriptId, mainScriptName, mainScriptRelativePath;
    ReplayPlayer player;
    std::uint32_t seed = 0;
    int frameEnd = 0;
    std::int64_t scoreStart = 0, scoreLast = 0, graze = 0, point = 0;
    double playerLife = 0, playerBombCount = 0, playerPower = 0;
    int playerRebirthFrame = 0;
    std::vector<float> frameRates;               ///< One for each 60 frames.
    std::map<std::string, ValueMap> commonData;  ///< By area.
    std::vector<KeyEvent> keys;
    std::vector<std::uint64_t> stateHashes;  ///< After each 60th frame. Ours alone: ph3 neither writes nor reads them.
};

struct Replay {
    ReplayPlayer player;
    std::string userName, comment;
    std::int64_t totalScore = 0;
    double averageFrameRate = 0;
    ReplayDate date;
    ValueMap userData;
    std::map<int, StageReplay> stages;  ///< By stage index.
};

/// Whether the bytes start as a replay of ph3's does.
bool isReplay(std::string_view bytes);

/// Throws a Fault, placed at `path`, for a damaged or foreign file.
Replay readReplay(const std::string& path, std::string_view bytes);
std::string writeReplay(const Replay& replay);

}  // namespace tamakaze
