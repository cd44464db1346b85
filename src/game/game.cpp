#include "game/game.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "game/dialects.hpp"
#include "game/screen.hpp"
#include "game/stage.hpp"

namespace tamakaze {
namespace {

/// Its arguments: the stages, their indexes, the player, the replay, whether to show menus, then each MenuScript.
/// Its result is whether to play again.
constexpr std::string_view hostScript = "resource/script/System_LoneStage.dnh";
constexpr std::size_t firstMenuArgument = 5;

Value text(std::string_view utf8) { return Value::string(toUtf16(utf8)); }

}  // namespace

Game::Game(const script::Library& library, const Devices& devices, const GameSetup& setup)
    : folder(devices.folder),
      reporter(devices.reporter),
      clock(devices.clock),
      screen(devices.screen),
      handlers(devices.handlers),
      onWork(devices.onWork ? devices.onWork : [](std::string_view) {}),
      assets(folder, reporter, setup.screen),
      sounds(assets, devices.speaker),
      view(setup.screen),
      painter(assets),
      sources(folder, library),
      mainScript(readScriptInfo(folder, setup.mainScript)),
      replays(folder, reporter, mainScript.path),
      package(*this, setup.seed),
      setup_(setup),
      scriptSeeds_(setup.seed),
      stageSeed_(setup.seed) {}

Game::~Game() = default;

void Game::start() {
    refuseOldDialect(folder, mainScript.path);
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

    std::vector<Value> stages;
    std::vector<double> indexes;
    for (const auto& [index, path] : stagesToHost()) {
        stages.push_back(text(path));
        indexes.push_back(index);
    }

    Script& host = package.scripts.load(hostScript, ScriptKind::Package);
    host_ = host.id;
    host.arguments = {Value::array(stages),
                      Value::reals(indexes),
                      text(player),
                      text(setup_.replay),
                      Value::boolean(setup_.showsMenus),
                      text("script/default_system/Default_Pause.txt"),
                      text("script/default_system/Default_EndScene.txt"),
                      text("script/default_system/Default_ReplaySaveScene.txt")};
    package.scripts.start(host);
}

std::map<int, std::string> Game::stagesToHost() const {
    if (setup_.replay.empty()) return {{0, mainScript.path}};
    const Replay replay = replays.read(setup_.replay);
    const bool playsAll = mainScript.type == ScriptType::Package;
    std::map<int, std::string> stages;
    for (const auto& [index, stage] : replay.stages) {
        if (playsAll) {
            stages[index] =
                std::string(folderOf(mainScript.path)) + stage.mainScriptRelativePath + '/' + stage.mainScriptName;
        } else if (replay.stages.size() == 1 ||
                   foldCase(stage.mainScriptName) == foldCase(fileNameOf(mainScript.path))) {
            return {{index, mainScript.path}};
        }
    }
    if (!stages.empty()) return stages;
    throw Fault({.where = {folder.shortName(setup_.replay)},
                 .message = "this replay has no stage of " + folder.shortName(mainScript.path)});
}

bool Game::wantsRestart() const { return isOver() && package.scripts.resultOf(host_).toBoolean(); }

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

TextureRef Game::targetNamed(std::string_view name) {
    const TextureRef texture = screen ? assets.textureInUse(name) : TextureRef();
    return texture && texture->isRenderTarget() ? texture : TextureRef();
}

void Game::drawSprites(std::string_view targetName, const World& world, std::uint32_t mask, bool clearFirst) {
    if (const TextureRef target = targetNamed(targetName))
        screen->draw(painter.paintSprites(scene(), world, mask, clearFirst), target.get());
}

void Game::drawTransition() {
    if (screen) screen->draw(painter.paintScreen(scene()), &assets.transitionTarget());
}

}  // namespace tamakaze
