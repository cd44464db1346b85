#pragma once

#include <optional>

#include "engine/report.hpp"
#include "engine/run_options.hpp"

namespace tamakaze {

class Handlers;
class Reporter;

/// Plays a game to its end, or its script menu until the player quits, and writes the files that the options ask for.
/// SIGINT and SIGTERM end it as closing the window does.
///
/// A fault in the game, or a replay that fails its headless check, goes to the reporter and gives no report.
/// Throws a UsageError or a DisplayError.
std::optional<Report> play(RunOptions options, const Handlers& handlers, Reporter& reporter);

}  // namespace tamakaze
