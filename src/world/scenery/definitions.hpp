#pragma once

#include "formats/json.hpp"

namespace tamakaze {

class GameFolder;

/// Throws a Fault with no place if there is no such file.
std::unique_ptr<JsonFile> openJson(const GameFolder& folder, std::string_view path);

}  // namespace tamakaze
