#pragma once

#include <array>
#include <span>
#include <vector>

#include "assets/texture.hpp"
#include "tamakaze/obj_prim.hpp"
#include "world/model.hpp"
#include "world/mover.hpp"

namespace tamakaze {

/// ph3 quirk: it moves 2D vertices up and left by this before it scales and turns them, and 3D sprites' too.
constexpr float halfPixel = 0.5F;

struct Vertex {
    Vec3f position;  ///< With `halfPixel` taken off already.
    float u = 0, v = 0;
    Color color;
};

/// Holds a sprite's four vertices with no allocation, and any number with one.
class Vertices {
public:
    static constexpr std::size_t perSprite = 4;

    std::span<Vertex> all() { return {count_ <= perSprite ? few_.data() : many_.data(), count_}; }
    std::span<const Vertex> all() const { return {count_ <= perSprite ? few_.data() : many_.data(), count_}; }

    /// Makes every vertex new.
    void reset(std::size_t count);
    void append(std::span<const Vertex> more);

private:
    std::size_t count_ = perSprite;
    std::array<Vertex, perSprite> few_;
    std::vector<Vertex> many_;
};

/// A primitive or a sprite; as made, a sprite. The player and enemies are 2D sprites, and a spell is a 2D primitive.
struct Figure : Mover, Shaded {
    static constexpr bool holds(ObjectKind kind) {
        using enum ObjectKind;
        return kind <= Trajectory3D || kind == Player || kind == Spell || kind == Enemy || kind == Boss;
    }

    void onRgbSet() override;
    void onAlphaSet() override;

    /// Makes it what a primitive starts as: an empty list of triangles.
    void becomePrimitive();

    bool is3D() const { return kind >= ObjectKind::Primitive3D && kind <= ObjectKind::Trajectory3D; }

    Topology topology = Topology::TriangleStrip;
    bool billboard = false;
    TextureRef texture;
    Vertices vertices;
    std::unique_ptr<Anchor> anchor;  ///< Only 3D figures heed it.
};

struct SpriteList : Figure {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::SpriteList2D; }

    /// The colour is for the sprites still to come.
    void onRgbSet() override {}
    void onAlphaSet() override {}

    Rect source, dest;
    bool closed = false;  ///< Only then does the list's own transform apply to it.
};

}  // namespace tamakaze
