#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tamakaze {

/// The values are those of ph3's TYPE_SCRIPT_ constants.
enum class ScriptType { Unknown, Player, Single, Plural, Stage, Package };

/// What a script's `#Name["value"]` lines say. Paths are as written: resolve them from the script.
struct ScriptHeader {
    ScriptType type = ScriptType::Unknown;  ///< Unknown without a #TouhouDanmakufu line.
    std::string id;                         ///< The file's stem, unless given.
    std::string title, text, image;
    std::string system, background, bgm;  ///< Empty for the default.
    std::vector<std::string> players;
    std::string replayName;  ///< The id's first 8 characters, unless given.
};

/// Throws a Fault for a malformed header line.
ScriptHeader parseScriptHeader(const std::string& path, std::string_view text);

}  // namespace tamakaze
