#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tamakaze/geometry.hpp"

namespace tamakaze {

/// The rows of an affine matrix: where it takes the three axes and the origin.
using Basis = std::array<Vec3f, 4>;
constexpr Basis unitBasis{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {}}};

struct Bone {
    std::string name;
    Basis offset = unitBasis;   ///< From the mesh's space to the bone's.
    Basis posture = unitBasis;  ///< From the bone's space to its parent's, at rest.
    std::optional<std::size_t> parent;
};

struct BoneKey {
    float time = 0;  ///< A fraction of the animation's length.
    Vec3f translation, scale;
    std::array<float, 4> rotation{};  ///< A quaternion: x, y, z, w.
};

struct BoneAnimation {
    int milliseconds = 0, framesPerSecond = 0;
    bool loops = false;
    std::map<std::size_t, std::vector<BoneKey>> keys;  ///< For each bone that moves; never empty.
};

struct Skeleton {
    std::vector<Bone> bones;
    std::vector<std::size_t> order;  ///< Of the bones in the hierarchy, each after its parent.
    std::map<std::string, BoneAnimation, std::less<>> animations;
};

struct SkinVertex {
    struct Weight {
        std::size_t bone;
        float share;
    };

    Vec3f position, normal;
    float u = 0, v = 0;
    std::vector<Weight> weights;
};

struct SkinMaterial {
    std::array<float, 4> diffuse{}, ambient{};  ///< Red, green, blue, alpha.
    std::string texture;                        ///< A path from the mesh's folder, or empty.
};

/// Triangles of one material that move with the bones.
struct Skin {
    SkinMaterial material;
    std::vector<SkinVertex> vertices;
    std::vector<std::array<std::size_t, 3>> triangles;
};

struct ElemModel {
    Skeleton skeleton;
    std::vector<Skin> skins;
};

/// Reads an Elfreina model. Throws a Fault.
ElemModel parseElem(const std::string& path, std::string_view text);

}  // namespace tamakaze
