#pragma once

namespace tamakaze {

/// The whole command line. Returns the exit status: 0, 1 for a fault in the game's files, or 2 for wrong arguments.
int run(int argc, const char* const* argv);

}  // namespace tamakaze
