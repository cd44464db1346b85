#include "game/game.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/screen.hpp"
#include "game/stage.hpp"

namespace tamakaze {
namespace {

/// Its arguments: the stage, the player, the replay, whether to show menus, then each MenuScript.
constexpr std::string_view hostScript = "resource/script/System_LoneStage.dnh";
constexpr std::size_t firstMenuArgument = 4;

Value text(std::string_view utf8) { return Value::string(toUtf16(utf8)); }

}  // namespace

Game::Game(const script::Library& library, const Devices& devices, const GameSetup& setup)
    : folder(devices.folder),
      reporter(devices.reporter),
      clock(devices.clock),
      screen(devices.screen),
      handlers(devices.handlers),
      onLongRun(devices.onLongRun),
      assets(folder, reporter, setup.screen),
      sounds(assets, devices.speaker),
      view(setup.screen),
      painter(assets),
      sources(folder, library),
      mainScript(readScriptInfo(folder, setup.mainScript)),
      replays(folder, reporter, mainScript.path),
      package(*this),
      setup_(setup),
      scriptSeeds_(setup.seed),
      stageSeed_(setup.seed) {}

Game::~Game() = default;

void Game::start() {
    startTime = clock.milliseconds();
    if (!isPackage()) return startHost();
    package.scripts.start(package.scripts.load(mainScript.path, ScriptKind::Package));
}

void Game::startHost() {
    const auto refuse = [&](std::string message) {
        return Fault({.where = {folder.shortName(mainScript.path), 1, 1}, .message = std::move(message)});
    };
    if (mainScript.type == ScriptType::Unknown || mainScript.type == ScriptType::Player) {
        throw refuse("this script cannot be played: it needs #TouhouDanmakufu[Package], [Stage], [Plural] or [Single]");
    }
    std::string player = setup_.player;
    if (!player.empty()) {
        package.guestPlayer = readScriptInfo(folder, player);
    } else if (setup_.replay.empty()) {
        const std::vector<ScriptInfo> players = playersFor(mainScript, folder, reporter);
        if (players.empty()) throw refuse("there is no player for this script: name one with --player");
        player = players.front().path;
    }

    Script& host = package.scripts.load(hostScript, ScriptKind::Package);
    host_ = host.id;
    host.arguments = {text(mainScript.path),
                      text(player),
                      text(setup_.replay),
                      Value::boolean(setup_.showsMenus),
                      text("script/default_system/Default_Pause.txt"),
                      text("script/default_system/Default_EndScene.txt"),
                      text("script/default_system/Default_ReplaySaveScene.txt")};
    package.scripts.start(host);
}

void Game::setMenuScript(MenuScript menu, std::u16string_view path) {
    if (Script* host = package.scripts.find(host_)) {
        host->arguments[firstMenuArgument + static_cast<std::size_t>(menu)] = Value::string(path);
    }
}

void Game::tick(const RawInput& raw, VirtualKeys scripted) {
    input.update(raw, scripted);
    package.tick();
    sounds.tick();
    clock.tick();
}

int Game::tickRate() const {
    return package.isPlayingStage() ? std::ranges::min(package.stage()->slowRates) : ticksPerSecond;
}

Scene Game::scene() const {
    const bool showsStage = package.isPlayingStage() && !package.stage()->isPaused();
    return {view, package.world.get(), showsStage ? &package.stage()->field : nullptr};
}

void Game::draw() {
    if (screen) screen->draw(painter.paintScreen(scene()), nullptr);
}

void Game::drawTransition() {
    if (screen) screen->draw(painter.paintScreen(scene()), &assets.transitionTarget());
}

}  // namespace tamakaze
