#pragma once

#include "script/library.hpp"

namespace tamakaze::builtins {

/// Every function and constant that scripts have.
script::Library makeLibrary();

}  // namespace tamakaze::builtins
