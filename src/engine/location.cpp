#include "engine/location.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <filesystem>
#include <random>

#include "files/game_root.hpp"
#include "formats/def_file.hpp"

namespace tamakaze {
namespace {

namespace fs = std::filesystem;

constexpr const char* defaultGame = "tamakaze";

bool isOnDisk(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

/// Where bundled games save, since their own folder may be read-only.
fs::path userDataDir() {
    // The XDG specification has an empty or relative value ignored.
    const char* xdg = std::getenv("XDG_DATA_HOME");
    const char* home = std::getenv("HOME");
    return (xdg && *xdg == '/' ? fs::path(xdg) : fs::path(home ? home : ".") / ".local/share") / "tamakaze";
}

std::string defFileIn(const std::string& directory) {
    const GameFolder folder(directory);
    for (const std::string& path : folder.listFiles("")) {
        if (folder.key(path) == folder.key("th_dnh.def")) return path;
    }
    throw Fault({.where = {directory},
                 .message = "this folder has no th_dnh.def",
                 .notes = {"name one of its scripts, as in `tamakaze run script/boss.dnh`"}});
}

/// The def file or script on disk.
std::string entryFileOf(const std::string& game, const std::string& dataDir) {
    if (isOnDisk(game)) return fs::is_directory(game) ? defFileIn(game) : game;
    const fs::path bundled = fs::path(dataDir) / "th_def" / ((game.empty() ? defaultGame : game) + ".def");
    if (isOnDisk(bundled)) return bundled;
    throw Fault({.where = {game}, .message = "there is no such file, folder or bundled game"});
}

void readDefFile(Location& location, const std::string& path, Reporter& reporter) {
    const GameFolder& folder = *location.folder;
    const std::string name = folder.shortName(path);
    const DefFile def = parseDefFile(name, folder.readText(path).value_or(""), reporter);
    if (def.mainScript.empty()) {
        throw Fault({.where = {name, 1, 1},
                     .message = "there is no package.script.main line to say what to play",
                     .notes = {"add one, or name a script, as in `tamakaze run script/boss.dnh`"}});
    }
    if (!folder.exists(def.mainScript)) {
        throw Fault({.where = def.mainScriptPlace, .message = "cannot find the script " + def.mainScript});
    }
    location.setup.mainScript = def.mainScript;
    location.setup.screen = def.screen;
    location.title = def.title;
}

/// An installed program has its data beside it, wherever the two are moved to.
std::string dataDirOf(const RunOptions& options) {
    std::error_code ignored;
    const fs::path installed =
        fs::read_symlink("/proc/self/exe", ignored).parent_path().parent_path() / "share/tamakaze";
    return isOnDisk(installed / "th_def") ? installed.string() : options.dataDir;
}

Location bareStage(const RunOptions& options) {
    return {
        std::make_unique<GameFolder>(options.root.empty() ? "." : options.root, options.saveDir, dataDirOf(options)),
        {.mainScript = "resource/script/System_BareStage.dnh",
         .isPackage = false,
         .seed = options.seed.value_or(0),
         .player = "resource/script/System_BarePlayer.dnh",
         .showsMenus = false},
        options.title.empty() ? "Tamakaze" : options.title};
}

}  // namespace

Location locate(const RunOptions& options, Reporter& reporter) {
    if (options.bareStage) return bareStage(options);
    const std::string dataDir = dataDirOf(options), entry = entryFileOf(options.game, dataDir);
    const std::string root = options.root.empty() ? gameRootOf(entry) : options.root;
    std::error_code ignored;
    const bool isBundled = fs::equivalent(root, dataDir, ignored);
    const std::string saveDir = options.saveDir.empty() && isBundled ? userDataDir().string() : options.saveDir;

    Location location{.folder = std::make_unique<GameFolder>(root, saveDir, dataDir)};
    GameFolder& folder = *location.folder;
    GameSetup& setup = location.setup;
    setup.mainScript = folder.admit(entry);
    if (isDefFileName(entry)) readDefFile(location, std::string(setup.mainScript), reporter);

    const ScriptInfo main = readScriptInfo(folder, setup.mainScript);
    if (!options.title.empty()) location.title = options.title;
    if (location.title.empty()) location.title = main.title.empty() ? "Tamakaze" : main.title;
    setup.isPackage = isDefFileName(entry) ? main.type == ScriptType::Package || main.type == ScriptType::Unknown
                                           : main.type == ScriptType::Package;
    if (setup.isPackage && !(options.player.empty() && options.replay.empty())) {
        throw UsageError("--player and --replay are for a stage script; a package chooses its own");
    }
    if (!options.player.empty()) {
        folder.admit(fs::absolute(options.player).parent_path());  // For its pictures and its sheet.
        setup.player = folder.admit(options.player);
    }
    if (!options.replay.empty()) setup.replay = folder.admit(options.replay);
    setup.seed = options.seed ? *options.seed : std::random_device()();
    setup.showsMenus = !options.headless;
    return location;
}

}  // namespace tamakaze
