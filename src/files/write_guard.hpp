#pragma once

#include <optional>
#include <string>
#include <string_view>

// What a game may write. Its folder can be more than its own: that of `~/scripts/a.dnh` is the player's home.
// Both throw a Fault with no place.
namespace tamakaze {

/// Takes the path from the game's root, or nothing for one that lies elsewhere.
void checkWrittenName(std::optional<std::string_view> path);

/// Takes real paths. `engineFolder` may be empty.
void checkWrittenFile(const std::string& file, std::string_view bytes, const std::string& writtenFolder,
                      const std::string& engineFolder);

}  // namespace tamakaze
