#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "world/shaded.hpp"
#include "world/transform.hpp"

namespace tamakaze {

struct Mesh;

/// A mesh object.
struct Model : Renderable, Shaded {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::Mesh; }

    Transform placement() const { return Transform::placing(scale, rotation, position); }

    /// From each bone's space to the mesh's. Empty unless the mesh has the animation.
    std::span<const Transform> bones() const { return pose_; }
    void animate(std::string_view name, int frame);
    void setMesh(std::shared_ptr<const Mesh> loaded);

    std::shared_ptr<const Mesh> mesh;
    std::string path;
    bool flat = false;

private:
    void updatePose();

    std::string animation_;
    int frame_ = 0;
    std::vector<Transform> pose_;
};

/// A bone of a mesh object, for a 3D figure to follow.
struct Anchor {
    /// From the bone's space to the world's. Nothing if the mesh object is gone or lacks the bone.
    std::optional<Transform> find(const World& world) const;

    ObjectId model;
    std::string bone;
};

}  // namespace tamakaze
