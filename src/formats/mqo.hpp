#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "tamakaze/geometry.hpp"

namespace tamakaze {

struct MeshMaterial {
    std::array<float, 4> color{1, 1, 1, 1};        ///< Red, green, blue, alpha.
    float diffuse = 0, ambient = 0, emissive = 0;  ///< Factors of the colour.
    std::string texture;                           ///< A path from the mesh's folder, or empty.
};

struct MeshTriangle {
    struct Corner {
        Vec3f position;
        float u = 0, v = 0;
    };

    std::array<Corner, 3> corners;
    Vec3f normal;  ///< Of length 1, or 0 if the triangle has no area.
};

/// The faces of one object that share a material.
struct MeshPart {
    MeshMaterial material;
    std::vector<MeshTriangle> triangles;
};

/// The visible parts of a Metasequoia document, in drawing order and ph3's left-handed space. Throws a Fault.
std::vector<MeshPart> parseMqo(const std::string& path, std::string_view text);

}  // namespace tamakaze
