#pragma once

#include <string>

#include "base/diagnostic.hpp"

namespace tamakaze {

/// A def file, shot or item sheet, save or replay on disk, as JSON that ends with a line break.
/// Throws a Fault if the file is missing, malformed or none of those. A sheet's missing image is a warning.
std::string dump(const std::string& path, Reporter& reporter);

}  // namespace tamakaze
