#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>

namespace tamakaze {

/// The options of `tamakaze run`. Paths are on disk, and empty if not given.
struct RunOptions {
    std::string game;  ///< A folder, a def file, a script or the name of a bundled game.
    std::string root, saveDir, player, replay, input, report;
    std::multimap<std::int64_t, std::string> screenshots;  ///< By frame, counted from 1.
    std::optional<std::int64_t> frames;
    std::optional<std::uint32_t> seed;
    bool headless = false;
    bool unthrottled = false;
    bool mute = false;
    bool baselineCpu = false;
};

/// The options cannot be followed, whatever the game's files hold.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace tamakaze
