#pragma once

#include <string_view>

#include "draw/projectile_quads.hpp"
#include "draw/quad_bins.hpp"

namespace tamakaze {

class Assets;
class Field;

/// Turns a field's shots, lasers and items into quads.
class FieldQuads {
public:
    /// The engine's own art for the built-in items, 256 by 64 pixels, drawn at half that size.
    ///
    ///     y  0 to 32   cells of 32 by 32: life, spell, power, point, bonus, and a white arrow that points up
    ///     y 32 to 64   cells of 16 by 32: the white digits 0 to 9
    ///
    /// The arrow is tinted, and stands for an item above the frame. Each cell needs a clear edge.
    static constexpr std::string_view itemArtPath = "resource/tamakaze/img/items.png";

    explicit FieldQuads(Assets& assets) : assets_(assets) {}

    /// With no field, the bins are left empty.
    const QuadBins& collect(const Field* field);

private:
    Assets& assets_;
    TextureRef itemArt_;
    QuadBins bins_;
    ProjectileQuads projectiles_{assets_, bins_};
};

}  // namespace tamakaze
