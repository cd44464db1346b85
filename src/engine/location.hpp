#pragma once

#include <memory>

#include "engine/run_options.hpp"
#include "files/game_folder.hpp"
#include "game/game.hpp"

namespace tamakaze {

/// A game found on disk, and how it is to be started.
struct Location {
    std::unique_ptr<GameFolder> folder;
    GameSetup setup;  ///< With no main script, if the player is to choose one.
    std::string title;
    std::string menuFolder;  ///< Where the script menu looks.

    bool opensMenu() const { return setup.mainScript.empty(); }
};

/// The folder of our own files. An installed program has it beside itself, wherever the two are moved to.
std::string dataDirOf(const std::string& builtIn);

/// Throws a Fault if the options lead to no game, and a UsageError if they do not suit it.
Location locate(const RunOptions& options, Reporter& reporter);

}  // namespace tamakaze
