#pragma once

#include "builtins/context.hpp"
#include "game/game.hpp"

// What the built-ins that draw have in common.
namespace tamakaze::builtins {

template <>
struct Supplied<Assets> {
    static Assets& from(script::Host& host) { return scriptOf(host).game.assets; }
};

template <>
struct Supplied<View> {
    static View& from(script::Host& host) { return scriptOf(host).game.view; }
};

/// ph3 quirk: the parts of a text's or the fog's colour wrap around, where an object's are clamped.
template <>
struct Argument<Color> {
    static Color from(script::Host&, std::uint8_t red, std::uint8_t green, std::uint8_t blue) {
        return {red, green, blue};
    }
};

}  // namespace tamakaze::builtins
