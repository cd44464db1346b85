#pragma once

#include "base/diagnostic.hpp"
#include "engine/report.hpp"
#include "engine/run_options.hpp"

namespace tamakaze {

/// Plays a game to its end, in a window or without one, and writes the files that the options ask for.
/// A fault in the game goes to the reporter, and gives no report. Throws a UsageError or a DisplayError.
std::optional<Report> play(const RunOptions& options, Reporter& reporter);

}  // namespace tamakaze
