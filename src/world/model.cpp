#include "world/model.hpp"

#include "assets/assets.hpp"
#include "assets/mesh.hpp"
#include "base/path.hpp"
#include "tamakaze/obj_mesh.hpp"
#include "world/pose.hpp"
#include "world/world.hpp"

namespace tamakaze {

void Model::animate(std::string_view name, int frame) {
    animation_ = name;
    frame_ = frame;
    updatePose();
}

void Model::setMesh(std::shared_ptr<const Mesh> loaded) {
    mesh = std::move(loaded);
    updatePose();
}

void Model::updatePose() {
    pose_.clear();
    if (!mesh) return;
    const auto found = mesh->skeleton.animations.find(animation_);
    if (found != mesh->skeleton.animations.end()) pose(mesh->skeleton, found->second, frame_, pose_);
}

std::optional<Transform> Anchor::find(const World& world) const {
    const auto* owner = world.find<Model>(model);
    for (std::size_t i = 0; owner && i < owner->bones().size(); ++i) {
        if (owner->mesh->skeleton.bones[i].name == bone) return owner->bones()[i].then(owner->placement());
    }
    return std::nullopt;
}

ObjMesh ObjMesh::create(World& world, ScriptId owner) {
    auto& model = world.create<Model>(ObjectKind::Mesh, owner);
    model.depthTest = model.depthWrite = model.fog = true;
    return {world, model.id};
}

bool ObjMesh::load(Assets& assets, std::string_view path) const {
    auto* model = find<Model>();
    std::shared_ptr<const Mesh> mesh = model ? assets.mesh(path) : nullptr;
    if (!mesh) return false;
    model->setMesh(std::move(mesh));
    model->path = path.starts_with('/') ? tidyPath(path) : path;
    return true;
}

std::string ObjMesh::path() const {
    const auto* model = find<Model>();
    return model ? model->path : std::string();
}

void ObjMesh::setAnimation(std::string_view name, int frame) const {
    if (auto* model = find<Model>()) model->animate(name, frame);
}

void ObjMesh::setFlat(bool on) const {
    if (auto* model = find<Model>()) model->flat = on;
}

}  // namespace tamakaze
