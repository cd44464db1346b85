#pragma once

#include "world/mover.hpp"

namespace tamakaze {

/// A primitive or a sprite. The player and enemies are 2D sprites, and a spell is a 2D primitive.
struct Figure : Mover {
    static constexpr bool holds(ObjectKind kind) {
        using enum ObjectKind;
        return kind <= Sprite3D || kind == Player || kind == Spell || kind == Enemy || kind == Boss;
    }
};

}  // namespace tamakaze
