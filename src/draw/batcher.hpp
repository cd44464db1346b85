#pragma once

#include <span>

#include "draw/draw_list.hpp"
#include "world/figure.hpp"
#include "world/transform.hpp"

namespace tamakaze {

using FloatRect = BasicRect<float>;

/// Top left, top right, bottom left, bottom right.
using Quad = std::array<DrawVertex, 4>;

/// A 2D quad as ph3 builds one: at z = 1, and half a pixel up and left before it is transformed.
inline Quad flatQuad(const Transform& transform, const FloatRect& dest, const FloatRect& source, Color color) {
    const Vec3f corner = transform.of({dest.left - halfPixel, dest.top - halfPixel, 1});
    const Vec3f across = transform.x * dest.width(), down = transform.y * dest.height();
    return {{{corner.x, corner.y, 0, source.left, source.top, color},
             {corner.x + across.x, corner.y + across.y, 0, source.right, source.top, color},
             {corner.x + down.x, corner.y + down.y, 0, source.left, source.bottom, color},
             {corner.x + across.x + down.x, corner.y + across.y + down.y, 0, source.right, source.bottom, color}}};
}

/// Writes a draw list, joining shapes into one batch for as long as their state stays the same.
class Batcher {
public:
    /// While it lives, shapes are drawn through this shader. With none, whatever was in force stays so.
    class Shade {
    public:
        Shade(Batcher& batcher, const Shader* shader) : batcher_(batcher), outer_(batcher.shading_) {
            if (shader) batcher.shading_ = batcher.addShading(*shader);
        }
        Shade(const Shade&) = delete;
        Shade& operator=(const Shade&) = delete;
        ~Shade() { batcher_.shading_ = outer_; }

    private:
        Batcher& batcher_;
        int outer_;
    };

    /// Empties the list, but keeps its memory.
    void start();
    const DrawList& finish();

    /// Gives the number for a `DrawState`.
    int addLens(const Lens& lens);
    void clear(const IntRect& area, Clear what);

    /// For the shapes that follow.
    void use(DrawState state) {
        state.shading = shading_;
        if (list_.batches.empty() || list_.batches.back().state != state) open({state});
    }

    /// Gives their vertices, which may be changed until the next call.
    std::span<DrawVertex> addQuads(std::span<const Quad> quads);

    /// The state's primitive must be `primitiveOf(topology)`.
    void addShapes(Topology topology, std::span<const Vertex> vertices, const Transform& transform);

    /// Room for the corners of separate triangles, to fill in before the next call.
    std::span<DrawVertex> addTriangles(std::size_t count);

private:
    int addShading(const Shader& shader);
    void open(Batch batch);
    void closeBatch();
    void addIndices(Topology topology, std::uint32_t first, std::uint32_t count);

    DrawList list_;
    int shading_ = DrawState::unshaded;
};

constexpr Primitive primitiveOf(Topology topology) {
    return topology == Topology::Points     ? Primitive::Points
           : topology < Topology::Triangles ? Primitive::Lines
                                            : Primitive::Triangles;
}

}  // namespace tamakaze
