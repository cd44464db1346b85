#pragma once

#include "assets/mesh.hpp"
#include "draw/batcher.hpp"
#include "world/model.hpp"

namespace tamakaze {

/// Turns a mesh object into lit triangles.
class MeshShapes {
public:
    /// `toCamera` leads from the world's space to that of the state's lens.
    void add(const Model& model, const Transform& toCamera, DrawState state, Batcher& batcher);

private:
    /// Leaves its vertices in `posed_`.
    void poseSkin(const Skin& skin, Color tint, const Transform& toCamera);

    std::vector<Transform> bones_;  // From the mesh's space at rest to the world's.
    std::vector<DrawVertex> posed_;
};

}  // namespace tamakaze
