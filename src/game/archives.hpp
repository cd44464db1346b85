#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tamakaze {

class GameFolder;
class Reporter;

/// The files in a folder, with each `.dat` archive replaced by the paths that its files would have if it were unpacked
/// there. They can be read by those paths from then on. A damaged archive is a warning.
std::vector<std::string> filesAndPackedFilesIn(GameFolder& folder, std::string_view inner, Reporter& reporter);

/// The archive that `tamakaze pack` puts a whole game in.
constexpr std::string_view packedGameName = "tamakaze.dat";

/// If the folder holds that archive, makes its files the game's own. Throws a Fault if it is damaged.
void openPackedGame(GameFolder& folder);

/// What AddArchiveFile does. A damaged archive is a warning; a name that an earlier one has is a Fault.
bool addArchive(GameFolder& folder, std::string_view path, Reporter& reporter);

}  // namespace tamakaze
