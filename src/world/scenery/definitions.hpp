#pragma once

#include "formats/json.hpp"

namespace tamakaze {

class Assets;

/// Throws a Fault with no place if there is no such file.
std::unique_ptr<JsonFile> openJson(Assets& assets, std::string_view path);

}  // namespace tamakaze
