#include "game/script_info.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "files/game_folder.hpp"
#include "game/archives.hpp"

namespace tamakaze {
namespace {

std::optional<ScriptInfo> readOrWarn(const GameFolder& folder, std::string_view path, Reporter& reporter) {
    try {
        return readScriptInfo(folder, path);
    } catch (Fault& fault) {
        fault.diagnostic.severity = Severity::Warning;
        reporter.report(fault.diagnostic);
        return std::nullopt;
    }
}

}  // namespace

bool mayBeScript(std::string_view path) {
    constexpr std::string_view others[] = {".dat",  ".mid", ".wav", ".mp3", ".ogg", ".bmp", ".png",  ".jpg",
                                           ".jpeg", ".dds", ".tga", ".gif", ".psd", ".mqo", ".elem", ".ttf",
                                           ".otf",  ".ttc", ".zip", ".exe", ".dll", ".db"};
    const std::string folded = foldCase(path);
    return std::ranges::none_of(others, [&](std::string_view extension) { return folded.ends_with(extension); });
}

ScriptInfo readScriptInfo(const GameFolder& folder, std::string_view path) {
    const std::string name = folder.shortName(path);
    const std::optional<std::string> text = folder.readText(path);
    if (!text) throw Fault("cannot find the script " + name);
    ScriptInfo info{parseScriptHeader(name, *text), folder.resolve(path)};
    const auto resolve = [&](std::string& written) {
        if (!written.empty()) written = folder.resolve(written, info.path);
    };
    for (std::string* written : {&info.image, &info.system, &info.background, &info.bgm}) resolve(*written);
    std::ranges::for_each(info.players, resolve);
    return info;
}

std::vector<ScriptInfo> scriptsIn(GameFolder& folder, std::string_view inner, Reporter& reporter, Archives archives) {
    std::vector<ScriptInfo> scripts;
    const bool unpacks = archives == Archives::Search;
    for (const std::string& path : unpacks ? filesAndPackedFilesIn(folder, inner, reporter) : folder.listFiles(inner)) {
        if (!mayBeScript(path)) continue;
        std::optional<ScriptInfo> info = readOrWarn(folder, path, reporter);
        if (info && info->type != ScriptType::Unknown) scripts.push_back(std::move(*info));
    }
    return scripts;
}

std::vector<ScriptInfo> freePlayers(GameFolder& folder, Reporter& reporter) {
    std::vector<ScriptInfo> players;
    for (std::vector<std::string> toSearch{"script/player/"}; !toSearch.empty();) {
        const std::string inner = std::move(toSearch.back());
        toSearch.pop_back();
        std::ranges::move(folder.listFolders(inner), std::back_inserter(toSearch));
        for (ScriptInfo& info : scriptsIn(folder, inner, reporter)) {
            if (info.type == ScriptType::Player) players.push_back(std::move(info));
        }
    }
    std::ranges::sort(players, {}, [](const ScriptInfo& info) { return foldCase(info.path); });
    return players;
}

std::vector<ScriptInfo> playersFor(const ScriptInfo& main, GameFolder& folder, Reporter& reporter) {
    if (main.players.empty()) return freePlayers(folder, reporter);
    std::vector<ScriptInfo> players;
    for (const std::string& path : main.players) {
        if (!folder.exists(path)) continue;
        if (std::optional<ScriptInfo> player = readOrWarn(folder, path, reporter))
            players.push_back(std::move(*player));
    }
    // A pack may have been handed on without the players that it names.
    return players.empty() && main.type != ScriptType::Package ? freePlayers(folder, reporter) : players;
}

const ScriptInfo& ScriptCatalog::infoOf(std::string_view path) {
    const std::string key = folder_.key(path);
    const auto known = infos_.find(key);
    return known != infos_.end() ? known->second : infos_.emplace(key, readScriptInfo(folder_, path)).first->second;
}

void ScriptCatalog::loadPlayers(Reporter& reporter) {
    players_ = freePlayers(folder_, reporter);
    const auto isOurs = [&](const ScriptInfo& player) { return folder_.isStandIn(player.path); };
    if (!std::ranges::all_of(players_, isOurs)) std::erase_if(players_, isOurs);
}

}  // namespace tamakaze
