#include "world/shaded.hpp"

#include "assets/assets.hpp"
#include "assets/shader.hpp"
#include "tamakaze/obj_shader.hpp"
#include "world/figure.hpp"
#include "world/label.hpp"
#include "world/maps/tile_map.hpp"
#include "world/model.hpp"
#include "world/sprites/sprite.hpp"
#include "world/world.hpp"

namespace tamakaze {
namespace {

/// ph3 quirk: a text or a mesh can be given a shader, but that cannot be reached through it afterwards.
Shaded* findReachable(Obj object) {
    if (auto* figure = object.world().find<Figure>(object.id())) return figure;
    if (auto* sprite = object.world().find<Sprite>(object.id())) return sprite;
    if (auto* map = object.world().find<TileMap>(object.id())) return map;
    return object.world().find<ShaderHolder>(object.id());
}

std::shared_ptr<Shader> shaderOf(Obj object) {
    const Shaded* record = findReachable(object);
    return record ? record->shader : nullptr;
}

void give(Obj object, std::shared_ptr<Shader> shader) {
    Shaded* record = findReachable(object);
    if (!record) record = object.world().find<Label>(object.id());
    if (!record) record = object.world().find<Model>(object.id());
    if (record) record->shader = std::move(shader);
}

void shadeRange(World& world, int first, int last, const std::shared_ptr<Shader>& shader) {
    if (first < 0) return;  // ph3 quirk: it stops at the first priority that does not exist.
    for (int i = first; i <= last && i < std::ssize(world.priorityShaders); ++i) world.priorityShaders[i] = shader;
}

}  // namespace

ObjShader ObjShader::create(World& world, ScriptId owner) {
    return {world, world.create<ShaderHolder>(ObjectKind::Shader, owner).id};
}

bool ObjShader::load(Assets& assets, std::string_view path) const {
    if (!find<Renderable>()) return false;
    give(*this, std::make_shared<Shader>(assets.effect(path)));
    return true;
}

bool ObjShader::share(ObjShader other) const {
    if (!find<Renderable>() || !other.shader()) return false;
    give(*this, shaderOf(other));
    return true;
}

void ObjShader::reset() const { give(*this, nullptr); }

void ObjShader::shadePriorities(int first, int last) const {
    if (find<Renderable>()) shadeRange(world(), first, last, shaderOf(*this));
}

void ObjShader::resetPriorities(World& world, int first, int last) { shadeRange(world, first, last, nullptr); }

Shader* ObjShader::shader() const { return shaderOf(*this).get(); }

void ObjShader::setTechnique(std::string_view name) const {
    if (Shader* own = shader()) own->setTechnique(name);
}

void ObjShader::setFloat(std::string_view name, float value) const {
    if (Shader* own = shader()) own->setFloat(name, value);
}

void ObjShader::setVector(std::string_view name, float x, float y, float z, float w) const {
    if (Shader* own = shader()) own->setVector(name, std::array{x, y, z, w});
}

void ObjShader::setFloats(std::string_view name, std::span<const float> values) const {
    if (Shader* own = shader()) own->setFloats(name, values);
}

void ObjShader::setMatrices(std::string_view name, std::span<const float> values) const {
    if (Shader* own = shader()) own->setMatrices(name, values);
}

void ObjShader::setTexture(Assets& assets, std::string_view name, std::string_view path) const {
    if (Shader* own = shader()) own->setTexture(name, assets.texture(path));
}

}  // namespace tamakaze
