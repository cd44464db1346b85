#include "draw/object_painter.hpp"

#include <algorithm>
#include <numbers>

#include "assets/mesh.hpp"
#include "base/math.hpp"
#include "world/label.hpp"
#include "world/model.hpp"
#include "world/world.hpp"

namespace tamakaze {
namespace {

/// ph3's one light. Its direction is that towards the light.
constexpr Vec3f lightDirection = Vec3f{1, 1, 1} * std::numbers::inv_sqrt3_v<float>;
constexpr float ambientLight = 192.0F / 255 + 0.5F, diffuseLight = 0.5F;

/// A flat mesh still needs depths, so it is seen through a lens, from so far off that it shows no perspective.
constexpr float flatDistance = 1 << 19, flatDepth = 1 << 13;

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
    const auto byte = [](float value) {
        return static_cast<std::uint8_t>(value > 0 ? std::min(value, 255.0F) + 0.5F : 0);
    };
    const auto& [red, green, blue, alpha] = material.color;
    return {byte(red * tint.r * light), byte(green * tint.g * light), byte(blue * tint.b * light),
            byte(alpha * tint.a)};
}

}  // namespace

void ObjectPainter::setFraming(const Framing& framing) {
    framing_ = framing;
    hasFlatDepths_ = false;
}

void ObjectPainter::paint(const World& world, const Object& object) {
    if (Figure::holds(object.kind)) {
        const auto& figure = static_cast<const Figure&>(object);
        paintFigure(figure, world.renderPosition(figure));
    } else if (Label::holds(object.kind)) {
        paintLabel(static_cast<const Label&>(object));
    } else if (Model::holds(object.kind)) {
        paintModel(static_cast<const Model&>(object));
    }
}

Transform ObjectPainter::onScreen(const Renderable& object, const Transform& placement) const {
    return object.followsCamera ? placement.then(framing_.camera2D) : placement;
}

DrawState ObjectPainter::stateIn3D(const Renderable& object, Lens lens) {
    lens.fog &= object.fog;
    const DepthUse depth = !object.depthTest   ? DepthUse::Ignore
                           : object.depthWrite ? DepthUse::TestAndWrite
                                               : DepthUse::Test;
    return {.blend = object.blend, .depth = depth, .lens = batcher_.addLens(lens), .viewport = framing_.viewport};
}

void ObjectPainter::paintFigure(const Figure& figure, Vec3f position) {
    const std::span<const Vertex> vertices = figure.vertices.all();
    if (vertices.empty()) return;
    const bool isOpenList = SpriteList::holds(figure.kind) && !static_cast<const SpriteList&>(figure).closed;
    Transform transform = isOpenList ? Transform() : Transform::placing(figure.scale, figure.rotation, position);

    DrawState state{.blend = figure.blend, .viewport = framing_.viewport};
    if (figure.is3D()) {
        state = stateIn3D(figure, framing_.lens);
        if (figure.billboard) {
            transform.origin = framing_.camera3D.of(position);  // Its axes are taken to be the camera's.
        } else {
            transform = transform.then(framing_.camera3D);
        }
    } else {
        transform = onScreen(figure, transform);
    }
    state.texture = figure.texture.get();
    state.primitive = primitiveOf(figure.topology);
    batcher_.use(state);
    batcher_.addShapes(figure.topology, vertices, transform);
}

void ObjectPainter::paintLabel(const Label& label) {
    if (label.text().empty()) return;
    const TextLayout& layout = label.layout();
    const Rect& box = layout.box;
    const Vec2 middle = math::truncated({(box.left + box.right) / 2, (box.top + box.bottom) / 2});
    const Vec3f pivot = toVec3f(label.pivotsOnMiddle ? middle : label.pivot);
    const Vec3f position = toVec3f(math::truncated({label.position.x, label.position.y}));
    const Transform placement =
        Transform::moving(pivot * -1).then(Transform::placing(label.scale, label.rotation, pivot + position));
    paintGlyphs(layout, label.format().border, label.colors, onScreen(label, placement), label.color, label.blend);
}

void ObjectPainter::paintGlyphs(const TextLayout& layout, Border border, const TextColors& colors,
                                const Transform& transform, Color tint, Blend blend) {
    for (const PlacedGlyph& glyph : layout.glyphs) {
        const auto& [page, source, box] = atlas_.find({glyph.character, glyph.font, border, glyph.borderWidth, colors});
        if (!page) continue;
        const Vec3f at = toVec3f(glyph.corner);
        const Quad quad =
            flatQuad(transform, {at.x + box.left, at.y + box.top, at.x + box.right, at.y + box.bottom}, source, tint);
        batcher_.use({.texture = page, .blend = blend, .viewport = framing_.viewport});
        batcher_.addQuads({&quad, 1});
    }
}

void ObjectPainter::paintModel(const Model& model) {
    if (!model.mesh) return;
    const Transform placement = Transform::placing(model.scale, model.rotation, model.position);
    Transform transform = placement.then(framing_.camera3D);
    Lens lens = framing_.lens;
    if (model.flat) {
        const IntRect& area = framing_.viewport;
        if (!std::exchange(hasFlatDepths_, true)) batcher_.clear(area, Clear::Depth);
        const Vec3f half = toVec3f(View::halfSizeOf(area)), middle = half + toVec3f({1.0 * area.left, 1.0 * area.top});
        transform = placement.then(framing_.camera2D)
                        .then({.y = {0, -1, 0}, .z = {0, 0, -1}, .origin = {-middle.x, middle.y, flatDistance}});
        lens = {flatDistance / half.x, flatDistance / half.y, flatDistance - flatDepth, flatDistance + flatDepth};
    }

    DrawState state = stateIn3D(model, lens);
    const Vec3f light = model.flat ? Vec3f{} : lightIn(placement);  // ph3 quirk: a flat mesh gets only ambient light.
    for (const Mesh::Part& part : model.mesh->parts) {
        state.texture = part.texture.get();
        batcher_.use(state);
        DrawVertex* next = batcher_.addTriangles(part.triangles.size()).data();
        for (const MeshTriangle& triangle : part.triangles) {
            const Color color = litColor(part.material, model.color, dot(triangle.normal, light));
            for (const MeshTriangle::Corner& corner : triangle.corners) {
                const Vec3f at = transform.of(corner.position);
                *next++ = {at.x, at.y, at.z, corner.u, corner.v, color};
            }
        }
    }
}

}  // namespace tamakaze
