#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/script_header.hpp"

namespace tamakaze {

class GameFolder;
class Reporter;

/// A script's header, with every path in it resolved.
struct ScriptInfo : ScriptHeader {
    std::string path;
};

/// Throws a Fault if the file is missing, or its header is malformed.
ScriptInfo readScriptInfo(const GameFolder& folder, std::string_view path);

/// A script may have any name, so a search reads all but what is plainly something else.
bool mayBeScript(std::string_view path);

enum class Archives { Search, Skip };

/// The scripts in one folder that name their kind. One with a malformed header is left out, with a warning.
/// Those in its archives are among them, unless skipped, and can be read and played by their paths from then on.
std::vector<ScriptInfo> scriptsIn(GameFolder& folder, std::string_view inner, Reporter& reporter,
                                  Archives archives = Archives::Search);

/// The player scripts at any depth under `script/player/`, in the order of their paths.
std::vector<ScriptInfo> freePlayers(GameFolder& folder, Reporter& reporter);

/// Those that may play a stage or a package: the ones in its #Player list, or else the free ones.
std::vector<ScriptInfo> playersFor(const ScriptInfo& main, GameFolder& folder, Reporter& reporter);

/// What a game's own menus have learnt about its scripts.
class ScriptCatalog {
public:
    explicit ScriptCatalog(GameFolder& folder) : folder_(folder) {}

    /// `readScriptInfo`, once for each file.
    const ScriptInfo& infoOf(std::string_view path);

    /// Our default player is listed only for a game that has none, so that a menu shows what it does in ph3.
    void loadPlayers(Reporter& reporter);
    const std::vector<ScriptInfo>& players() const { return players_; }

private:
    GameFolder& folder_;
    std::map<std::string, ScriptInfo> infos_;
    std::vector<ScriptInfo> players_;
};

}  // namespace tamakaze
