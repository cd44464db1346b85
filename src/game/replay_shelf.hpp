#pragma once

#include <map>
#include <optional>
#include <string>

#include "formats/replay.hpp"

namespace tamakaze {

class GameFolder;
class Reporter;

/// A main script's replays: `replay/<stem>_replayNN.dat` beside it, and the one just played.
class ReplayShelf {
public:
    /// Files that are not numbered get the indexes from this one up.
    static constexpr int firstUnnumbered = 100;

    struct Entry {
        std::string path;
        Replay replay;
    };

    ReplayShelf(GameFolder& folder, Reporter& reporter, std::string_view mainScript);

    /// Throws a Fault for a missing or damaged file.
    Replay read(std::string_view path) const;

    /// Reads the folder again. A damaged file is reported and left alone.
    void refresh();
    const std::map<int, Entry>& entries() const { return entries_; }

    /// On failure it reports the cause, and gives false.
    bool save(int index, const Replay& replay);

    std::optional<Replay> active;
    bool isLocked = false;  ///< A tool has altered the run, so `save` refuses.

private:
    GameFolder& folder_;
    Reporter& reporter_;
    std::string prefix_;  ///< Of each file's path.
    std::map<int, Entry> entries_;
};

}  // namespace tamakaze
