#include "game/package.hpp"

#include <fmt/core.h>

#include <numeric>

#include "base/path.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "game/game.hpp"
#include "game/stage.hpp"

namespace tamakaze {
namespace {

double averageFrameRate(const std::map<int, StageReplay>& stages) {
    double sum = 0;
    for (const auto& [index, stage] : stages) {
        const std::vector<float>& rates = stage.frameRates;
        if (!rates.empty()) sum += std::accumulate(rates.begin(), rates.end(), 0.0) / static_cast<double>(rates.size());
    }
    return sum / static_cast<double>(stages.size());
}

}  // namespace

struct Package::Run {
    StagePlan next;
    std::optional<Replay> playback;
    std::map<int, StageReplay> finished;
    StageResult lastResult = StageResult::Unknown;
};

Package::Package(Game& game, std::uint32_t seed)
    : world(std::make_unique<World>(seed)), scripts(game, *world, nullptr), game_(game) {
    world->viewSize = game.view.screen;
}

Package::~Package() = default;

void Package::tick() {
    runScripts();
    world->beforeMoves();
    world->update();
    world->afterMoves();
    if (playing_) {
        stage_->tick();
        if (stage_->isReplay()) followPlayback();
        if (stage_->isClosing()) {
            finishStage();
            runScripts();  // So that the package has something to show in this very frame.
        }
    }
    scripts.finishLoading();
    if (playing_) stage_->scripts.finishLoading();
    world->reclaim();
    replaced_.clear();
}

void Package::runScripts() {
    // ph3 quirk: when one closes, all get a second turn, so that the next scene appears with no blank frame.
    if (scripts.run(ScriptKind::Package)) scripts.run(ScriptKind::Package);
}

Package::Run& Package::run() const {
    if (!run_) throw Fault("call InitializeStageScene first");
    return *run_;
}

void Package::beginRun() {
    run_ = std::make_unique<Run>();
    game_.replays.active.reset();
}

void Package::setStageIndex(int index) {
    if (run().finished.contains(index)) throw Fault(fmt::format("stage index {} is already used in this run", index));
    run().next.index = index;
}

void Package::setStageMainScript(std::string_view path) { run().next.main = readScriptInfo(game_.folder, path); }

void Package::setStagePlayerScript(std::string_view path) { run().next.player = readScriptInfo(game_.folder, path); }

void Package::setReplayFile(std::string_view path) { run().playback = game_.replays.read(path); }

void Package::startStage() {
    StagePlan plan = run().next;
    if (plan.main.path.empty()) throw Fault("call SetStageMainScript before StartStageScene");
    if (!run().finished.empty()) plan.legacy = Legacy{stage_->field.tally, stage_->field.player->stock};
    if (const std::optional<Replay>& replay = run().playback) {
        const auto stored = replay->stages.find(plan.index);
        if (stored == replay->stages.end()) throw Fault(fmt::format("the replay has no stage {}", plan.index));
        plan.playback = stored->second;
        plan.player = findPlayer(plan.playback->player);
        playbacks.push_back({plan.index, {plan.playback->frameEnd, plan.playback->scoreLast}});
    } else {
        if (plan.player.path.empty()) throw Fault("call SetStagePlayerScript before StartStageScene");
        plan.player = findPlayer({plan.player.id, std::string(fileNameOf(plan.player.path))});
    }

    work::count(work::stage);
    game_.input.reset();
    game_.view.startStage();
    if (stage_) replaced_.push_back(std::move(stage_));
    stage_ = std::make_unique<Stage>(game_, std::move(plan));
    playing_ = true;
    stage_->start();
}

/// ph3 quirk: a player is known by its id and file name, not by its path.
ScriptInfo Package::findPlayer(const ReplayPlayer& wanted) const {
    const auto isWanted = [&](const ScriptInfo& player) {
        return player.id == wanted.id && foldCase(fileNameOf(player.path)) == foldCase(wanted.fileName);
    };
    if (guestPlayer && isWanted(*guestPlayer)) return *guestPlayer;
    for (const ScriptInfo& player : playersFor(game_.mainScript, game_.folder, game_.reporter)) {
        if (isWanted(player)) return player;
    }
    const bool listed = !game_.mainScript.players.empty();
    throw Fault({.message = fmt::format("player not found: {} with the id \"{}\"", wanted.fileName, wanted.id),
                 .notes = {fmt::format("it needs a #TouhouDanmakufu[Player] header, and must be {}",
                                       listed ? "in the main script's #Player list" : "under script/player/")}});
}

void Package::followPlayback() {
    Playback& playback = playbacks.back();
    playback.reached = {stage_->frame, stage_->field.tally.score};
    playback.departure = stage_->departure();
    playback.isOver = stage_->isClosing();
    playback.wasBrokenOff = stage_->result() == StageResult::BrokenOff;
}

void Package::finishStage() {
    game_.drawTransition();
    playing_ = false;
    game_.view.endStage();

    run().finished[stage_->plan.index] = stage_->recording();
    run().lastResult = stage_->result();
    run().next = {};
}

StageResult Package::lastResult() const { return run().lastResult; }

void Package::finishRun() {
    if (run().finished.empty()) throw Fault("no stage has finished since InitializeStageScene");
    if (stage_->isReplay()) return;
    game_.replays.active = Replay{.player = stage_->recording().player,
                                  .totalScore = stage_->field.tally.score,
                                  .averageFrameRate = averageFrameRate(run().finished),
                                  .date = game_.clock.date(),
                                  .stages = run().finished};
}

}  // namespace tamakaze
