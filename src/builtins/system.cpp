// Time, score, the stage's frame and the log.
#include <fmt/core.h>

#include "base/path.hpp"
#include "builtins/areas.hpp"
#include "builtins/context.hpp"
#include "game/game.hpp"
#include "game/stage.hpp"

namespace tamakaze::builtins {
namespace {

// Package scripts can ask about a stage too. Before the first, they get zeros.

template <std::int64_t Tally::*counter>
std::int64_t tally(Game& game) {
    const Stage* stage = game.package.stage();
    return stage ? stage->field.tally.*counter : 0;
}

template <std::int64_t Tally::*counter>
void addToTally(Game& game, std::int64_t amount) {
    if (Stage* stage = game.package.stage()) addTo(stage->field.tally.*counter, amount);
}

IntRect frameOf(Game& game) { return game.package.stage() ? game.package.stage()->frameRect : IntRect{}; }

std::int64_t stageTime(Game& game) {
    const Stage* stage = game.package.stage();
    return stage && stage->startTime ? game.clock.milliseconds() - *stage->startTime : 0;
}

std::string dateText(Game& game) {
    const ReplayDate now = game.clock.date();
    return fmt::format("{:04}{:02}{:02}{:02}{:02}{:02}", now.year, now.month, now.day, now.hour, now.minute,
                       now.second);
}

void setFrame(Stage& stage, IntRect rect, int firstPriority, int lastPriority) {
    // Sizes are differences of these, and must fit an int.
    for (int* edge : {&rect.left, &rect.top, &rect.right, &rect.bottom})
        *edge = std::clamp(*edge, -1'000'000, 1'000'000);
    stage.frameRect = rect;
    stage.game.view.setFrame(rect, {firstPriority, lastPriority});
    stage.field.updateBounds();
}

int replayFrameRate(Stage& stage) {
    if (!stage.isReplay()) return 0;
    const std::vector<float>& rates = stage.plan.playback->frameRates;
    const std::size_t second = stage.frame / ticksPerSecond;
    return second < rates.size() ? math::toInt(rates[second]) : 0;
}

/// ph3 quirk: the target is ignored. The player's script has one rate, and all others share another.
void setSlowRate(Script& caller, int rate) {
    caller.stage->slowRates[caller.kind == ScriptKind::Player ? 1 : 0] = std::clamp(rate, 1, ticksPerSecond);
}

void bindStageSystem(const Binder& api) {
    api.bind<[](Stage& stage) { return stage.plan.main.path; }>("GetMainStgScriptPath()");
    api.bind<[](Stage& stage) { return folderOf(stage.plan.main.path); }>("GetMainStgScriptDirectory()");
    api.bind<&Stage::close>("CloseStgScene()");
    api.bind<replayFrameRate>("GetReplayFps()");
    api.bind<[](Script& caller, int, int rate) { setSlowRate(caller, rate); }>("StartSlow(target, framesPerSecond)");
    api.bind<[](Script& caller, int) { setSlowRate(caller, ticksPerSecond); }>("StopSlow(target)");

    api.bind<setFrame>("SetStgFrame(left, top, right, bottom, firstPriority, lastPriority)");
    api.bind<[](Game& game) { return game.view.framePriorities.first; }>("GetStgFrameRenderPriorityMinI()");
    api.bind<[](Game& game) { return game.view.framePriorities.last; }>("GetStgFrameRenderPriorityMaxI()");
    api.bind<[](Game& game, int level) { game.view.itemPriority = level; }>("SetItemRenderPriorityI(priority)");
    api.bind<[](Game& game, int level) { game.view.shotPriority = level; }>("SetShotRenderPriorityI(priority)");
    api.bind<[](Game& game) { return game.view.itemPriority; }>("GetItemRenderPriorityI()");
    api.bind<[](Game& game) { return game.view.shotPriority; }>("GetShotRenderPriorityI()");
    api.bind<[](Game& game) { return game.view.lastCameraPriority; }>("GetCameraFocusPermitPriorityI()");
    api.bind<[](Stage& stage) { return stage.field.player ? stage.field.player->priority : Player::defaultPriority; }>(
        "GetPlayerRenderPriorityI()");

    // ph3 quirk: these two ignore the def file.
    api.constant("SCREEN_WIDTH", 640);
    api.constant("SCREEN_HEIGHT", 480);
}

}  // namespace

void bindSystem(const Binder& api) {
    api.bind<[](Script& caller, double a, double b) { return caller.random().between(a, b); }>("rand(low, high)");

    api.bind<tally<&Tally::score>>("GetScore()");
    api.bind<tally<&Tally::graze>>("GetGraze()");
    api.bind<tally<&Tally::points>>("GetPoint()");
    api.bind<addToTally<&Tally::score>>("AddScore(amount)");
    api.bind<addToTally<&Tally::graze>>("AddGraze(amount)");
    api.bind<addToTally<&Tally::points>>("AddPoint(amount)");

    api.bind<dateText>("GetCurrentDateTimeS()");
    api.bind<[](Game& game) { return game.clock.frameRate(); }>("GetCurrentFps()");
    api.additions().bind<[](Game& game) { return game.frameCost; }>("GetFrameCost()");
    api.bind<stageTime>("GetStageTime()");
    api.bind<[](Game& game) { return game.package.stage() ? game.package.stage()->frame : 0; }>("GetStageTimeF()");
    api.bind<[](Game& game) { return game.isPackage() ? game.clock.milliseconds() - game.startTime : 0; }>(
        "GetPackageTime()");

    api.bind<[](Game& game) { return frameOf(game).left; }>("GetStgFrameLeft()");
    api.bind<[](Game& game) { return frameOf(game).top; }>("GetStgFrameTop()");
    api.bind<[](Game& game) { return frameOf(game).width(); }>("GetStgFrameWidth()");
    api.bind<[](Game& game) { return frameOf(game).height(); }>("GetStgFrameHeight()");

    api.bind<[](Game& game) { return game.package.stage() && game.package.stage()->isReplay(); }>("IsReplay()");
    api.bind<[](Game& game) { return game.isPackage() ? game.mainScript.path : ""; }>("GetMainPackageScriptPath()");

    api.bind<[](Game& game, std::string_view text) { game.reporter.log(text); }>("WriteLog(text)");
    api.bind<[](std::string text) { throw Fault(std::move(text)); }>("RaiseError(text)");

    bindStageSystem(api.only(audience::inStage));
}

}  // namespace tamakaze::builtins
