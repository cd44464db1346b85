#include "game/stage.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "game/boss_scene.hpp"
#include "game/game.hpp"

namespace tamakaze {
namespace {

constexpr std::string_view defaultSystem = "script/default_system/Default_System.txt";
constexpr std::string_view singleHost = "resource/script/System_SingleStage.txt";
constexpr std::string_view pluralHost = "resource/script/System_PluralStage.txt";

std::optional<Legacy> legacyOf(const StagePlan& plan) {
    if (!plan.playback) return plan.legacy;
    const StageReplay& replay = *plan.playback;
    return Legacy{{replay.scoreStart, replay.graze, replay.point},
                  {replay.playerLife, replay.playerBombCount, replay.playerPower, replay.playerRebirthFrame}};
}

/// Both are resolved folders.
std::string wayBetween(std::string_view from, std::string_view to) {
    std::string up;
    for (; !foldCase(to).starts_with(foldCase(from)); up += "../") from = folderOf(from.substr(0, from.size() - 1));
    for (auto depth = std::ranges::count(from, '/'); depth > 0; --depth) takePart(to);
    return up.append(to);
}

PlayerControls controlsOf(const Input& input) {
    const auto down = [&](int key) { return isDown(input.virtualKey(key)); };
    return {down(vk::Left), down(vk::Right), down(vk::Up), down(vk::Down), down(vk::Slow)};
}

}  // namespace

Stage::Stage(Game& owner, StagePlan stagePlan)
    : game(owner),
      plan(std::move(stagePlan)),
      field(*this, game.view, plan.playback ? plan.playback->seed : game.nextStageSeed()),
      scripts(game, field, this),
      sheets(game, field) {
    if (game.handlers) field.projectiles.use(*game.handlers);
    for (const int key : game.extraReplayKeys) keyTape.addKey(key);
}

Stage::~Stage() = default;

void Stage::start() {
    if (const auto legacy = legacyOf(plan)) field.tally = legacy->tally;
    const Tally atStart = field.tally;

    const ScriptInfo& main = plan.main;
    for (const std::string& named : {main.system, main.background}) {
        if (named.empty() || game.folder.exists(named)) continue;
        throw Fault({.where = {game.folder.shortName(main.path), 1, 1},
                     .message = fmt::format("cannot find the script {}, which the header names",
                                            game.folder.shortName(named))});
    }
    startScript(main.system.empty() ? defaultSystem : main.system, ScriptKind::System);
    startPlayer();
    startMainScript();
    if (!main.background.empty()) startScript(main.background, ScriptKind::Stage);
    if (!main.bgm.empty()) startMusic();

    startRecording(atStart);
    startTime = game.clock.milliseconds();
}

void Stage::startScript(std::string_view path, ScriptKind kind) { scripts.start(scripts.load(path, kind)); }

void Stage::startPlayer() {
    Player& player = field.createPlayer();
    Script& script = scripts.load(plan.player.path, ScriptKind::Player);
    exchangeAreasOf(script);
    playerScript_ = script.id;
    scripts.start(script);
    if (const auto legacy = legacyOf(plan)) player.stock = legacy->stock;
}

void Stage::startMainScript() {
    const ScriptType type = plan.main.type;
    if (type == ScriptType::Single) return startScript(singleHost, ScriptKind::Stage);
    if (type == ScriptType::Plural) return startScript(pluralHost, ScriptKind::Stage);
    Script& script = scripts.load(plan.main.path, ScriptKind::Stage);
    exchangeAreasOf(script);
    scripts.start(script);
}

void Stage::startMusic() {
    music_ = game.sounds.load(plan.main.bgm);
    if (!music_) return;
    music_->setDivision(SoundDivision::Music);
    music_->play({.loops = true});
}

void Stage::startSpecialScript(ScriptKind kind, std::string_view path) {
    const bool forShots = kind == ScriptKind::Shot;
    ScriptId& special = forShots ? shotScript_ : itemScript_;
    if (special != noScript)
        throw Fault(fmt::format("the stage already has its {} script", forShots ? "shot" : "item"));
    Script& script = scripts.load(path, kind);
    const ScriptId id = script.id;
    scripts.start(script);
    special = id;
}

void Stage::exchangeAreasOf(Script& script) {
    const Value names = script.notify(event::RequestReplayAreas);
    for (std::size_t i = 0; i < names.size(); ++i) exchangeArea(names.at(i).toText());
}

bool Stage::exchangeArea(std::u16string_view name) {
    if (plan.playback) {
        const auto stored = plan.playback->commonData.find(toUtf8(name));
        // ph3 quirk: an area that the replay lacks is emptied.
        game.commonData.create(name) = stored == plan.playback->commonData.end() ? ValueMap() : stored->second;
        return true;
    }
    const ValueMap* area = game.commonData.find(name);
    if (area) recording_.commonData[toUtf8(name)] = *area;
    return area != nullptr;
}

void Stage::startRecording(const Tally& atStart) {
    recording_.mainScriptId = plan.main.id;
    recording_.mainScriptName = fileNameOf(plan.main.path);
    recording_.mainScriptRelativePath = wayBetween(folderOf(game.mainScript.path), folderOf(plan.main.path));
    recording_.player = {plan.player.id, std::string(fileNameOf(plan.player.path)), plan.player.replayName};
    recording_.seed = field.random.seed();
    recording_.scoreStart = atStart.score;
    recording_.graze = atStart.graze;
    recording_.point = atStart.points;
    const PlayerStock& stock = field.player->stock;
    recording_.playerLife = stock.life;
    recording_.playerBombCount = stock.spells;
    recording_.playerPower = stock.power;
    recording_.playerRebirthFrame = stock.rebirthFrames;
}

StageReplay Stage::recording() const {
    StageReplay replay = recording_;
    replay.frameEnd = frame;
    replay.scoreLast = field.tally.score;
    return replay;
}

void Stage::tick() {
    if (paused_ || closing_) return;
    if (plan.playback) {
        keyTape.play(frame, game.input, plan.playback->keys);
    } else {
        keyTape.record(frame, game.input, recording_.keys);
    }

    for (const auto kind : {ScriptKind::System, ScriptKind::Stage, ScriptKind::Shot, ScriptKind::Item}) {
        scripts.run(kind);
    }
    // ph3 quirk: the player moves between the scripts, so the stage's aim at the last tick's position.
    field.player->move(field, controlsOf(game.input));
    scripts.run(ScriptKind::Player);
    if (closing_) return;

    timed(game.statistics.worldSeconds, [&] { field.simulate(); });
    playHandlersSounds();
    if (frame % ticksPerSecond == 0) recording_.frameRates.push_back(static_cast<float>(game.clock.frameRate()));
    ++frame;
    game.statistics.observe(field);
    if (frame % ticksPerSecond == 0) hashState();
}

void Stage::hashState() {
    const std::uint64_t hash = field.stateHash(0);
    const std::size_t second = recording_.stateHashes.size();
    recording_.stateHashes.push_back(hash);
    game.statistics.chain(hash);
    if (!plan.playback || departure_) return;
    const std::vector<std::uint64_t>& stored = plan.playback->stateHashes;
    if (second < stored.size() && stored[second] != hash) departure_ = frame;
}

void Stage::playHandlersSounds() {
    for (const std::string_view path : field.projectiles.soundsPlayed) {
        auto known = handlersSounds_.find(path);
        if (known == handlersSounds_.end()) known = handlersSounds_.emplace(path, game.sounds.load(path)).first;
        if (!known->second) continue;
        known->second->setDivision(SoundDivision::Effect);
        known->second->play({});
    }
}

void Stage::setPaused(bool pause) {
    if (pause != paused_) broadcast(pause ? event::PauseEnter : event::PauseLeave);
    paused_ = pause;
}

void Stage::breakOff() { closing_ = brokenOff_ = true; }

StageResult Stage::result() const {
    if (brokenOff_) return StageResult::BrokenOff;
    return field.player->state == PlayerState::Ended ? StageResult::PlayerDown : StageResult::Cleared;
}

void Stage::broadcast(int type, std::span<const Value> arguments) {
    scripts.notifyAll(type, arguments);
    game.package.scripts.notifyAll(type, arguments);
}

BossScene* Stage::bossScene() const { return field.find<BossScene>(bossScene_); }

void Stage::beginBossScene(BossScene& scene) {
    if (bossScene()) throw Fault("a boss scene is already being played: wait until it is deleted");
    bossScene_ = scene.id;
    scene.begin();
}

}  // namespace tamakaze
