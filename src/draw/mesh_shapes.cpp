#include "draw/mesh_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "world/pose.hpp"

namespace tamakaze {
namespace {

/// ph3's one light. Its direction is that towards the light.
constexpr Vec3f lightDirection = Vec3f{1, 1, 1} * std::numbers::inv_sqrt3_v<float>;
constexpr float ambientLight = 192.0F / 255 + 0.5F, diffuseLight = 0.5F;

std::uint8_t toByte(float value) { return static_cast<std::uint8_t>(value > 0 ? std::min(value, 255.0F) + 0.5F : 0); }

/// The light's direction in the model's own space, where the normals are. ph3 quirk: normals are not made of
/// length 1 again after scaling, so a smaller model is brighter.
Vec3f lightIn(const Transform& model) {
    const Vec3f x = cross(model.y, model.z), y = cross(model.z, model.x), z = cross(model.x, model.y);
    const float volume = dot(model.x, x);
    if (volume == 0) return {};
    return Vec3f{dot(x, lightDirection), dot(y, lightDirection), dot(z, lightDirection)} * (1 / volume);
}

Color litColor(const MeshMaterial& material, Color tint, float facing) {
    const float light =
        material.emissive + material.ambient * ambientLight + material.diffuse * diffuseLight * std::max(facing, 0.0F);
    const auto& [red, green, blue, alpha] = material.color;
    return {toByte(red * tint.r * light), toByte(green * tint.g * light), toByte(blue * tint.b * light),
            toByte(alpha * tint.a)};
}

/// ph3 quirk: a skin has a light of its own, in the same direction but stronger.
Color litColor(const SkinMaterial& material, Color tint, Vec3f normal) {
    const float length = std::sqrt(dot(normal, normal));
    const float facing = length > 0 ? std::max(dot(normal, {1, 1, 1}) / length, 0.0F) : 0;
    const auto raised = [](float part) { return std::min(part + 0.5F, 1.0F); };
    const auto channel = [&](std::size_t i, std::uint8_t own) {
        return toByte((raised(material.ambient[i]) + facing * raised(material.diffuse[i])) * own);
    };
    return {channel(0, tint.r), channel(1, tint.g), channel(2, tint.b),
            toByte(raised(material.ambient[3]) * raised(material.diffuse[3]) * tint.a * tint.a / 255)};
}

}  // namespace

void MeshShapes::add(const Model& model, const Transform& toCamera, DrawState state, Batcher& batcher) {
    const Mesh& mesh = *model.mesh;
    const Transform placement = model.placement(), transform = placement.then(toCamera);
    const Vec3f light = model.flat ? Vec3f{} : lightIn(placement);  // ph3 quirk: a flat mesh gets only ambient light.
    for (const auto& part : mesh.parts) {
        state.texture = part.texture.get();
        batcher.use(state);
        DrawVertex* next = batcher.addTriangles(part.triangles.size()).data();
        for (const MeshTriangle& triangle : part.triangles) {
            const Color color = litColor(part.material, model.color, dot(triangle.normal, light));
            for (const MeshTriangle::Corner& corner : triangle.corners) {
                const Vec3f at = transform.of(corner.position);
                *next++ = {at.x, at.y, at.z, corner.u, corner.v, color};
            }
        }
    }

    if (model.bones().empty()) return;
    bones_.clear();
    for (const Transform& bone : model.bones()) {
        bones_.push_back(toTransform(mesh.skeleton.bones[bones_.size()].offset).then(bone).then(placement));
    }
    for (const auto& skin : mesh.skins) {
        poseSkin(skin, model.color, toCamera);
        state.texture = skin.texture.get();
        batcher.use(state);
        DrawVertex* next = batcher.addTriangles(skin.triangles.size()).data();
        for (const auto& triangle : skin.triangles) {
            for (const std::size_t corner : triangle) *next++ = posed_[corner];
        }
    }
}

void MeshShapes::poseSkin(const Skin& skin, Color tint, const Transform& toCamera) {
    posed_.clear();
    for (const SkinVertex& vertex : skin.vertices) {
        Vec3f position, normal;
        for (const auto& [bone, share] : vertex.weights) {
            position = position + bones_[bone].of(vertex.position - Vec3f{halfPixel, halfPixel, 0}) * share;
            normal = normal + bones_[bone].ofStep(vertex.normal) * share;
        }
        const Vec3f at = toCamera.of(position);
        posed_.push_back({at.x, at.y, at.z, vertex.u, vertex.v, litColor(skin.material, tint, normal)});
    }
}

}  // namespace tamakaze
