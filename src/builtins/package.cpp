#include "builtins/areas.hpp"
#include "builtins/context.hpp"
#include "game/game.hpp"
#include "game/stage.hpp"

namespace tamakaze::builtins {

template <>
struct Supplied<Package> {
    static Package& from(script::Host& host) { return scriptOf(host).game.package; }
};

namespace {

constexpr int stageFinished = 1;
constexpr int stagePlaying = -1;

void pause(Package& package, bool paused) {
    if (Stage* stage = package.stage()) stage->setPaused(paused);
}

void terminate(Package& package) {
    if (package.isPlayingStage()) package.stage()->breakOff();
}

}  // namespace

void bindPackage(const Binder& everywhere) {
    const Binder api = everywhere.only(audience::package);
    api.bind<[](Package& package) { package.closed = true; }>("ClosePackage()");
    api.bind<&Package::beginRun>("InitializeStageScene()");
    api.bind<&Package::finishRun>("FinalizeStageScene()");
    api.bind<&Package::setStageIndex>("SetStageIndex(index)");
    api.bind<&Package::setStageMainScript>("SetStageMainScript(path)");
    api.bind<&Package::setStagePlayerScript>("SetStagePlayerScript(path)");
    api.bind<&Package::setReplayFile>("SetStageReplayFile(path)");
    api.bind<&Package::startStage>("StartStageScene()");
    api.bind<pause>("PauseStageScene(paused)");
    api.bind<terminate>("TerminateStageScene()");

    api.bind<[](Package& package) { return package.isPlayingStage() ? stagePlaying : stageFinished; }>(
        "GetStageSceneState()");
    api.constant("STAGE_STATE_FINISHED", stageFinished);
    api.bind<&Package::lastResult>("GetStageSceneResult()");
    api.constant("STAGE_RESULT_BREAK_OFF", StageResult::BrokenOff);
    api.constant("STAGE_RESULT_PLAYER_DOWN", StageResult::PlayerDown);
    api.constant("STAGE_RESULT_CLEARED", StageResult::Cleared);
}

}  // namespace tamakaze::builtins
