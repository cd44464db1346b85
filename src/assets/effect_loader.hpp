#pragma once

#include "formats/effect.hpp"

namespace tamakaze {

/// `compileEffect`, which also throws a Fault where glslang would crash or hang, as it does on some faulty code.
Effect loadEffect(const std::string& path, std::string_view text);

}  // namespace tamakaze
