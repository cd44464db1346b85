#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.hpp"
#include "tamakaze/geometry.hpp"

namespace tamakaze {

/// What `th_dnh.def` says.
struct DefFile {
    std::string mainScript;  ///< From the game's folder. Empty if the game starts at the script menu.
    Place mainScriptPlace;
    std::string title;
    Size screen{640, 480};
};

/// Any text is a def file. What ph3 would pass over or change without a word is reported as a warning.
DefFile parseDefFile(const std::string& path, std::string_view text, Reporter& reporter);

}  // namespace tamakaze
