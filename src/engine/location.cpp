#include "engine/location.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <random>

#include "engine/script_menu.hpp"
#include "engine/user_folders.hpp"
#include "files/disk.hpp"
#include "files/game_root.hpp"
#include "formats/def_file.hpp"
#include "game/archives.hpp"

namespace tamakaze {
namespace {

namespace fs = std::filesystem;

constexpr const char* defaultGame = "tamakaze";
constexpr const char* usualDefFile = "th_dnh.def";

bool isOnDisk(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

/// The def file, script or folder on disk.
std::string entryOf(const std::string& game, const std::string& dataDir) {
    if (isOnDisk(game)) return game;
    const fs::path bundled = fs::path(dataDir) / "th_def" / ((game.empty() ? defaultGame : game) + ".def");
    if (isOnDisk(bundled)) return bundled;
    throw Fault({.where = {game}, .message = "there is no such file, folder or bundled game"});
}

/// A folder inside a game's `script` folder belongs to that game, unless it looks like a game itself.
std::string rootOf(const std::string& entry) {
    if (!fs::is_directory(entry)) return gameRootOf(entry);
    const GameFolder folder(entry);
    const bool isGame =
        folder.exists(usualDefFile) || folder.exists(packedGameName) || !folder.listFolders("script").empty();
    return isGame ? entry : gameRootOf(entry + "/any");
}

DefFile readDefFile(const GameFolder& folder, const std::string& path, Reporter& reporter) {
    return parseDefFile(folder.shortName(path), folder.readText(path).value_or(""), reporter);
}

/// Throws a Fault if the menu would be empty, or there is nobody to choose from it.
void checkMenu(const Location& location, const RunOptions& options, Reporter& reporter) {
    constexpr std::size_t mostListed = 40;
    if (!options.replay.empty()) throw UsageError("--replay needs the script that was played, not a folder");
    const std::vector<ListedScript> scripts = findScripts(*location.folder, location.menuFolder, reporter);
    if (scripts.empty()) {
        throw Fault({.where = {options.game},
                     .message = "there is nothing to play here",
                     .notes = {"no def file names a package, and no script has a #TouhouDanmakufu header"}});
    }
    if (!options.headless) return;
    Diagnostic fault{.where = {options.game},
                     .message = "no def file names a package, and the script menu needs a window: name a script"};
    for (const ListedScript& script : scripts) {
        if (fault.notes.size() == mostListed) {
            fault.notes.push_back(fmt::format("and {} more", scripts.size() - mostListed));
            break;
        }
        fault.notes.push_back(script.isPlayable ? location.folder->shortName(script.info.path) : script.fault);
    }
    throw Fault(fault);
}

/// Fills in the main script, the screen and the title. A script that is named outright gets its game's screen.
void readEntry(Location& location, const std::string& entry, Reporter& reporter) {
    GameFolder& folder = *location.folder;
    GameSetup& setup = location.setup;
    const std::string path = folder.admit(entry);
    const bool isFolder = fs::is_directory(entry), isDef = !isFolder && isDefFileName(entry);
    const DefFile def = readDefFile(folder, isDef ? path : (isFolder ? path : folder.root()) + usualDefFile, reporter);
    setup.screen = def.screen;
    setup.mainScript = isFolder || isDef ? def.mainScript : path;
    if (isFolder || isDef) location.title = def.title;
    location.menuFolder = isFolder ? path : folder.root();
    if (location.opensMenu()) return;

    if ((isFolder || isDef) && !folder.exists(def.mainScript)) {
        throw Fault({.where = def.mainScriptPlace, .message = "cannot find the script " + def.mainScript});
    }
    const ScriptInfo main = readScriptInfo(folder, setup.mainScript);
    if (location.title.empty()) location.title = main.title;
    setup.isPackage = main.type == ScriptType::Package || ((isFolder || isDef) && main.type == ScriptType::Unknown);
}

Location bareStage(const RunOptions& options) {
    return {std::make_unique<GameFolder>(options.root.empty() ? "." : options.root, options.saveDir,
                                         dataDirOf(options.dataDir)),
            {.mainScript = "resource/script/System_BareStage.dnh",
             .isPackage = false,
             .seed = options.seed.value_or(0),
             .player = "resource/script/System_BarePlayer.dnh",
             .showsMenus = false},
            options.title.empty() ? "Tamakaze" : options.title};
}

}  // namespace

std::string dataDirOf(const std::string& builtIn) {
    const fs::path installed = fs::path(disk::ownProgram()).parent_path().parent_path() / "share/tamakaze";
    return isOnDisk(installed / "th_def") ? installed.string() : builtIn;
}

Location locate(const RunOptions& options, Reporter& reporter) {
    if (options.bareStage) return bareStage(options);
    const std::string dataDir = dataDirOf(options.dataDir), entry = entryOf(options.game, dataDir);
    const std::string root = options.root.empty() ? rootOf(entry) : options.root;
    std::error_code ignored;
    const bool isBundled = fs::equivalent(root, dataDir, ignored);
    // A bundled game's own folder may be read-only.
    const std::string saveDir =
        options.saveDir.empty() && isBundled ? userFolder("XDG_DATA_HOME", ".local/share") : options.saveDir;

    Location location{.folder = std::make_unique<GameFolder>(root, saveDir, dataDir)};
    GameFolder& folder = *location.folder;
    openPackedGame(folder);
    GameSetup& setup = location.setup;
    readEntry(location, entry, reporter);
    if (location.opensMenu()) {
        checkMenu(location, options, reporter);
    } else if (!options.replay.empty()) {
        setup.isPackage = false;
    } else if (setup.isPackage && !options.player.empty()) {
        throw UsageError("--player is for a stage script; a package chooses its own");
    }
    if (!options.title.empty()) location.title = options.title;
    if (location.title.empty()) location.title = "Tamakaze";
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
