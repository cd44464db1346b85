#include "world/model.hpp"

#include "assets/assets.hpp"
#include "tamakaze/obj_mesh.hpp"
#include "world/world.hpp"

namespace tamakaze {

ObjMesh ObjMesh::create(World& world, ScriptId owner) {
    auto& model = world.create<Model>(ObjectKind::Mesh, owner);
    model.depthTest = model.depthWrite = model.fog = true;
    return {world, model.id};
}

bool ObjMesh::load(Assets& assets, std::string_view path) const {
    auto* model = find<Model>();
    std::shared_ptr<const Mesh> mesh = model ? assets.mesh(path) : nullptr;
    if (!mesh) return false;
    model->mesh = std::move(mesh);
    model->path = path;
    return true;
}

std::string ObjMesh::path() const {
    const auto* model = find<Model>();
    return model ? model->path : std::string();
}

void ObjMesh::setFlat(bool on) const {
    if (auto* model = find<Model>()) model->flat = on;
}

}  // namespace tamakaze
