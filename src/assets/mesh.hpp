#pragma once

#include "assets/texture.hpp"
#include "formats/elem.hpp"
#include "formats/mqo.hpp"

namespace tamakaze {

/// An `.mqo` file gives rigid parts, and an `.elem` file skins on a skeleton.
struct Mesh {
    template <class Shape>
    struct Textured : Shape {
        TextureRef texture;
    };

    std::vector<Textured<MeshPart>> parts;
    std::vector<Textured<Skin>> skins;
    Skeleton skeleton;
};

}  // namespace tamakaze
