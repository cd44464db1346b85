#pragma once

#include <bitset>

#include "tamakaze/geometry.hpp"

namespace tamakaze {

/// What the player holds during one tick. A tap shorter than a tick counts as held for one.
struct RawInput {
    std::bitset<256> keys;        ///< By DirectInput scan code, as in ph3's KEY_ constants.
    std::bitset<3> mouseButtons;  ///< Left, right, middle.
    std::bitset<36> pad;          ///< Of any pad, as ph3 counts them: left, right, up, down, then the buttons.
    Vec2 mouse;                   ///< In the screen's pixels, whatever the window's size.
    int wheel = 0;                ///< Since the last tick: 120 for a notch away from the player.
};

}  // namespace tamakaze
