#pragma once

#include <string_view>

// Each gives any bytes to a family of readers, and uses what they read. A Fault is a right answer.
namespace tamakaze::fuzz {

/// Def files, headers, sheets, input files, meshes and the tags of a text object.
void texts(std::string_view bytes);
/// Effect files, as far as GLSL.
void effects(std::string_view bytes);
/// Archives, saves, replays, images and sounds.
void binaries(std::string_view bytes);
/// Definitions, Tiled maps and settings.
void json(std::string_view bytes);
/// Checks a script, and plays and paints its first frames.
void scripts(std::string_view bytes);

}  // namespace tamakaze::fuzz
