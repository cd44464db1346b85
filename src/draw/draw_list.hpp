#pragma once

#include <cstdint>
#include <vector>

#include "tamakaze/color.hpp"
#include "tamakaze/geometry.hpp"

namespace tamakaze {

class Texture;
struct Effect;
struct Technique;

/// In a flat batch, the position is in the screen's pixels, whose centres are at whole numbers.
/// In a batch with a lens it is in the camera's space, with z pointing ahead.
struct DrawVertex {
    float x, y, z;
    float u, v;
    Color color;
};

/// How the camera's space is projected onto a batch's viewport.
struct Lens {
    float zoomX = 1, zoomY = 1;  ///< x / z and y / z times these span -1 to 1.
    float nearClip = 1, farClip = 2;
    bool fog = false;
    Color fogColor;
    float fogStart = 0, fogEnd = 0;

    friend bool operator==(const Lens&, const Lens&) = default;
};

enum class Primitive : std::uint8_t { Triangles, Lines, Points };
enum class DepthUse : std::uint8_t { Ignore, Test, TestAndWrite };
enum class Clear : std::uint8_t { Nothing, Depth, ColorAndDepth };

/// A pixel shader, and where its values and textures start among the list's.
struct Shading {
    const Effect* effect;
    const Technique* technique;
    std::size_t firstValue, firstTexture;
};

/// All that the shapes of one batch have in common.
struct DrawState {
    static constexpr int flat = -1, unshaded = -1;

    const Texture* texture = nullptr;  ///< With none, the vertices' colours are drawn.
    Blend blend = Blend::Alpha;
    Primitive primitive = Primitive::Triangles;
    DepthUse depth = DepthUse::Ignore;
    int lens = flat;         ///< An index into the list's lenses.
    IntRect viewport;        ///< Nothing outside it is touched.
    int shading = unshaded;  ///< An index into the list's shadings.

    friend bool operator==(const DrawState&, const DrawState&) = default;
};

struct Batch {
    DrawState state;
    Clear clear = Clear::Nothing;  ///< Applies to the viewport, before the shapes.
    std::uint32_t firstIndex = 0, indexCount = 0;
};

/// A picture, as batches to draw in order. It borrows its textures, so it holds until the world next changes.
struct DrawList {
    std::vector<DrawVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Lens> lenses;
    std::vector<Shading> shadings;
    std::vector<float> shaderValues;
    std::vector<const Texture*> shaderTextures;
    std::vector<Batch> batches;
};

}  // namespace tamakaze
