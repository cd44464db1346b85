#pragma once

#include <string>

namespace tamakaze {

/// The folder of the game that a file on disk belongs to. For a def file that is its own, or the one above `th_def`.
/// For any other it is the one above the nearest `script` or `scripts` folder, else the file's own.
std::string gameRootOf(const std::string& file);

bool isDefFileName(const std::string& file);

}  // namespace tamakaze
