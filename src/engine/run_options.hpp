#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>

namespace tamakaze {

class Driver;

/// The options of `tamakaze run`. Paths are on disk, and empty if not given.
struct RunOptions {
    std::string game;  ///< A folder, a def file, a script or the name of a bundled game.
    std::string root, saveDir, player, replay, input, report, sound;
    std::multimap<std::int64_t, std::string> screenshots;  ///< By frame, counted from 1.
    std::optional<std::int64_t> frames;
    std::optional<std::uint32_t> seed;
    bool headless = false;
    bool unthrottled = false;
    bool mute = false;
    bool baselineCpu = false;
    bool watch = false, resume = false;

    // Not on the command line.
    std::string dataDir;  ///< Holds our own scripts, art and sound, and the bundled games.
    std::string title;
    bool bareStage = false;  ///< In place of `game`.
    bool offscreen = false;  ///< A headless run draws even with no screenshot planned.
    Driver* driver = nullptr;
    std::function<bool()> isInterrupted = [] { return false; };
};

/// The options cannot be followed, whatever the game's files hold.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace tamakaze
