#pragma once

#include <string_view>
#include <vector>

#include "draw/quad_bins.hpp"

namespace tamakaze {

class Assets;
class Field;
struct Shot;

/// Turns what handlers draw, and their hit marks, into quads.
class ProjectileQuads {
public:
    using PaintPlainly = void (*)(QuadBins&, const Field&, const Shot&);

    ProjectileQuads(Assets& assets, QuadBins& bins) : assets_(assets), bins_(bins) {}

    /// Returns false, and paints nothing, if the shot's handler has no `disp` or its delay is not over.
    bool paintByHandler(const Field& field, const Shot& shot, PaintPlainly paintPlainly);
    void paintMarks(const Field& field);

private:
    class ShotCanvas;

    /// Null for an image that is missing.
    std::vector<Quad>* binFor(std::string_view image, int priority, Blend blend, const Texture*& texture);

    Assets& assets_;
    QuadBins& bins_;
    std::vector<TextureRef> images_;
};

}  // namespace tamakaze
