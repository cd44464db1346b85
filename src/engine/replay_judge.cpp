#include "engine/replay_judge.hpp"

#include <fmt/core.h>

#include "game/stage.hpp"

namespace tamakaze {
namespace {

/// A stage may run this far past its replay, so that its own end can be reported.
constexpr int longestOverrun = 60 * ticksPerSecond;

}  // namespace

bool hasDeparted(const Playback& playback) {
    const bool endedByItself = playback.isOver && !playback.wasBrokenOff;
    return playback.departure || playback.reached.frame > playback.stored.frame ||
           (endedByItself && playback.reached != playback.stored);
}

Diagnostic describeDeparture(const Playback& playback, const Game& game) {
    const auto& [stored, reached] = std::pair(playback.stored, playback.reached);
    const bool ofPackage = game.mainScript.type == ScriptType::Package;
    const bool ended = playback.isOver && !playback.wasBrokenOff;
    Diagnostic departure{
        .where = {game.folder.shortName(game.mainScript.path)},
        .message =
            fmt::format("the replay departs{}{}: it stores score {} at frame {}, but the stage {} score {} at frame {}",
                        ofPackage ? fmt::format(" in stage {}", playback.stageIndex) : "",
                        playback.departure ? fmt::format(" at frame {}", *playback.departure) : "", stored.score,
                        stored.frame, ended ? "ended with" : "was still going with", reached.score, reached.frame)};
    if (playback.departure) {
        departure.notes.push_back(fmt::format("the state is compared once a second, so the cause lies after frame {}",
                                              *playback.departure - ticksPerSecond));
    }
    if (ofPackage && !game.isPackage()) {
        departure.notes.emplace_back(
            "the stages were played without the package's own script, on which they may depend");
    }
    return departure;
}

void endSpentPlayback(Game& game) {
    if (!game.package.isPlayingStage() || game.package.playbacks.empty()) return;
    const Playback& playback = game.package.playbacks.back();
    const bool isComplete = game.mainScript.type == ScriptType::Package && playback.reached == playback.stored;
    if (isComplete || playback.reached.frame - longestOverrun >= playback.stored.frame)
        game.package.stage()->breakOff();
}

}  // namespace tamakaze
