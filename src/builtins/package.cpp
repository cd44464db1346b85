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

void bindPackage(const Binder& api) {
    const Binder inPackage = api.only(audience::package);
    inPackage.bind<[](Package& package) { package.closed = true; }>("ClosePackage()");
    inPackage.bind<&Package::beginRun>("InitializeStageScene()");
    inPackage.bind<&Package::finishRun>("FinalizeStageScene()");
    inPackage.bind<&Package::setStageIndex>("SetStageIndex(index)");
    inPackage.bind<&Package::setStageMainScript>("SetStageMainScript(path)");
    inPackage.bind<&Package::setStagePlayerScript>("SetStagePlayerScript(path)");
    inPackage.bind<&Package::setReplayFile>("SetStageReplayFile(path)");
    inPackage.bind<&Package::startStage>("StartStageScene()");
    inPackage.bind<pause>("PauseStageScene(paused)");
    inPackage.bind<terminate>("TerminateStageScene()");
    inPackage.additions().bind<[](Game& game) { game.wantsSettings = true; }>("OpenSettings()");

    inPackage.bind<[](Package& package) { return package.isPlayingStage() ? stagePlaying : stageFinished; }>(
        "GetStageSceneState()");
    inPackage.constant("STAGE_STATE_FINISHED", stageFinished);
    inPackage.bind<&Package::lastResult>("GetStageSceneResult()");
    inPackage.constant("STAGE_RESULT_BREAK_OFF", StageResult::BrokenOff);
    inPackage.constant("STAGE_RESULT_PLAYER_DOWN", StageResult::PlayerDown);
    inPackage.constant("STAGE_RESULT_CLEARED", StageResult::Cleared);
}

}  // namespace tamakaze::builtins
