#pragma once

#include <string>

#include "base/diagnostic.hpp"

namespace tamakaze {

class Handlers;

struct PackOptions {
    std::string folder;
    std::string out;  ///< A folder to make, or a tarball if it ends in `.tar.gz`. By default the folder `NAME-linux`.
    std::string dataDir;
    bool force = false;  ///< Goes on after errors in the game.
};

/// Checks a game, and puts it together with the running program and all that this needs. It prints its progress.
/// Throws a Fault, and then leaves nothing behind. It replaces nothing but an earlier tarball.
void pack(const PackOptions& options, const Handlers& handlers, Reporter& reporter);

}  // namespace tamakaze
