#pragma once

#include <string>

namespace tamakaze {

struct NewGameOptions {
    std::string folder;
    std::string dataDir;
    bool cpp = false;  ///< With a CMake project that adds a handler.
};

/// Copies the starter game into a folder that is new or empty, and gives what to tell the author. Throws a Fault.
std::string startGame(const NewGameOptions& options);

}  // namespace tamakaze
