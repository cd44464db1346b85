#pragma once

#include "assets/texture.hpp"
#include "formats/mqo.hpp"

namespace tamakaze {

struct Mesh {
    struct Part : MeshPart {
        TextureRef texture;
    };

    std::vector<Part> parts;
};

}  // namespace tamakaze
