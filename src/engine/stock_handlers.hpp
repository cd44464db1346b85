#pragma once

#include "tamakaze/handlers.hpp"

namespace tamakaze {

/// Homing, bouncing, splitting, piercing, boomerang and orbiting, and then the program's own.
Handlers withStockHandlers(const Handlers& own);

}  // namespace tamakaze
