#pragma once

#include "game/scan_codes.hpp"

// The keys that work in every game, whatever the settings.
namespace tamakaze::hot_key {

constexpr int inspector = scanCodeNamed("F9");
constexpr int settings = scanCodeNamed("F10");
constexpr int fullScreen = scanCodeNamed("F11");
constexpr int screenshot = scanCodeNamed("F12");

constexpr bool isOne(int key) { return key == inspector || key == settings || key == fullScreen || key == screenshot; }

/// Leaves the engine's own screens.
constexpr int escape = scanCodeNamed("ESCAPE");

}  // namespace tamakaze::hot_key
