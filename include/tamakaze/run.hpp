#pragma once

#include "tamakaze/data_dir.hpp"
#include "tamakaze/handlers.hpp"

namespace tamakaze {

/// The whole command line, with these handlers beside the stock ones.
/// Returns the exit status: 0, 1 for a fault in the game, or 2 for wrong arguments.
int run(int argc, const char* const* argv, const Handlers& handlers = {}, const char* dataDir = TAMAKAZE_DATA_DIR);

}  // namespace tamakaze
