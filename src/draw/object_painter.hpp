#pragma once

#include "assets/glyph_atlas.hpp"
#include "draw/batcher.hpp"
#include "draw/framing.hpp"
#include "draw/mesh_shapes.hpp"

namespace tamakaze {

class Label;
class World;

/// Draws the objects that are drawn one at a time: figures, text, meshes, sprites and tile maps.
class ObjectPainter {
public:
    ObjectPainter(Batcher& batcher, Fonts& fonts) : batcher_(batcher), atlas_(fonts) {}

    /// Call before each picture.
    void start() { atlas_.trim(); }
    void setFraming(const Framing& framing);

    /// Does nothing for other kinds.
    void paint(const World& world, const Object& object);

    void paintGlyphs(const TextLayout& layout, Border border, const TextColors& colors, const Transform& transform,
                     Color tint = {}, Blend blend = Blend::Alpha);

private:
    void paintFigure(const World& world, const Figure& figure);
    void paintLabel(const Label& label);
    void paintModel(const Model& model);

    Transform onScreen(const Renderable& object, const Transform& placement) const;
    DrawState stateIn3D(const Renderable& object, Lens lens);

    Batcher& batcher_;
    GlyphAtlas atlas_;
    MeshShapes meshShapes_;
    Framing framing_;
    bool hasFlatDepths_ = false;
    bool cameraOnlyMoves_ = true;  // As it mostly does, which saves each sprite a product of matrices.
};

}  // namespace tamakaze
