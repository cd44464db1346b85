#pragma once

#include <string_view>

// Games for Danmakufu 0.12m and for ph3sx look like ph3's, but are written in other languages.
namespace tamakaze {

class GameFolder;
struct Diagnostic;

/// Throws a Fault if the script is one of 0.12m. Some of those would compile, and then do nothing.
void refuseOldDialect(const GameFolder& folder, std::string_view path);

/// Rewords a compiler's fault if its file or its game was made for either. The first cause becomes a note.
void blameDialect(Diagnostic& fault, const GameFolder& folder);

}  // namespace tamakaze
