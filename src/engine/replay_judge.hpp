#pragma once

#include <optional>
#include <string>

#include "game/game.hpp"

// Whether a replay still plays as it was recorded.
namespace tamakaze {

bool hasDeparted(const Playback& playback);

/// The stored figures, those reached so far, and the frame at which they parted if the replay has hashes.
Diagnostic describeDeparture(const Playback& playback, const Game& game);

/// For a game that does nothing but play a replay. A package may have ended a stage itself, and a stage that has
/// departed may never end: this breaks off either.
void endSpentPlayback(Game& game);

}  // namespace tamakaze
