#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"

namespace tamakaze {

class GameFolder;
class Handlers;

struct CheckOptions {
    std::vector<std::string> paths;  ///< Files and folders on disk.
    std::string root;                ///< The game's folder, if not the usual one for each path.
    std::string dataDir;
    bool ph3 = false;  ///< Also report what the original cannot run.
};

struct Findings {
    std::vector<Diagnostic> all;  ///< By file and line. Their paths start at the current folder.
    int scripts = 0, sheets = 0;

    int count(Severity severity) const;
};

/// Finds the faults in games without playing them.
Findings check(const CheckOptions& options, const Handlers& handlers);

/// One line, with its break.
std::string summaryOf(const Findings& findings);
std::string toJson(const Findings& findings);

/// The files at any depth in a folder of a game, but for hidden ones, editors' backups, CMake's build folders, packed
/// copies and our stand-ins.
std::vector<std::string> authorsFilesIn(const GameFolder& folder, const std::string& inner);

}  // namespace tamakaze
