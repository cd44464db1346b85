#include "draw/object_painter.hpp"

#include "base/math.hpp"
#include "draw/scenery_shapes.hpp"
#include "world/label.hpp"
#include "world/maps/tile_map.hpp"
#include "world/sprites/sprite.hpp"
#include "world/world.hpp"

namespace tamakaze {
namespace {

/// A flat mesh still needs depths, so it is seen through a lens, from so far off that it shows no perspective.
constexpr float flatDistance = 1 << 19, flatDepth = 1 << 13;

}  // namespace

void ObjectPainter::setFraming(const Framing& framing) {
    framing_ = framing;
    hasFlatDepths_ = false;
    const Transform &camera = framing.camera2D, unit;
    cameraOnlyMoves_ = camera.x == unit.x && camera.y == unit.y && camera.z == unit.z;
}

void ObjectPainter::paint(const World& world, const Object& object) {
    if (Figure::holds(object.kind)) {
        const auto& figure = static_cast<const Figure&>(object);
        const Batcher::Shade shade(batcher_, figure.shader.get());
        paintFigure(world, figure);
    } else if (Label::holds(object.kind)) {
        const auto& label = static_cast<const Label&>(object);
        const Batcher::Shade shade(batcher_, label.shader.get());
        paintLabel(label);
    } else if (Model::holds(object.kind)) {
        const auto& model = static_cast<const Model&>(object);
        const Batcher::Shade shade(batcher_, model.shader.get());
        paintModel(model);
    } else if (Sprite::holds(object.kind)) {
        const auto& sprite = static_cast<const Sprite&>(object);
        const Batcher::Shade shade(batcher_, sprite.shader.get());
        addSprite(world, sprite, onScreen(sprite, {}), framing_.viewport, batcher_);
    } else if (TileMap::holds(object.kind)) {
        const auto& map = static_cast<const TileMap&>(object);
        const Batcher::Shade shade(batcher_, map.shader.get());
        addTileMap(world, map, onScreen(map, {}), framing_.viewport, batcher_);
    }
}

Transform ObjectPainter::onScreen(const Renderable& object, const Transform& placement) const {
    if (!object.followsCamera) return placement;
    if (!cameraOnlyMoves_) return placement.then(framing_.camera2D);
    return {placement.x, placement.y, placement.z, placement.origin + framing_.camera2D.origin};
}

DrawState ObjectPainter::stateIn3D(const Renderable& object, Lens lens) {
    lens.fog &= object.fog;
    const DepthUse depth = !object.depthTest   ? DepthUse::Ignore
                           : object.depthWrite ? DepthUse::TestAndWrite
                                               : DepthUse::Test;
    return {.blend = object.blend, .depth = depth, .lens = batcher_.addLens(lens), .viewport = framing_.viewport};
}

void ObjectPainter::paintFigure(const World& world, const Figure& figure) {
    const std::span<const Vertex> vertices = figure.vertices.all();
    if (vertices.empty()) return;
    const bool isOpenList = SpriteList::holds(figure.kind) && !static_cast<const SpriteList&>(figure).closed;
    const bool isPlaced = isOpenList || figure.kind == ObjectKind::Trajectory3D;
    Transform transform =
        isPlaced ? Transform() : Transform::placing(figure.scale, figure.rotation, world.renderPosition(figure));

    DrawState state{.blend = figure.blend, .viewport = framing_.viewport};
    if (figure.is3D()) {
        state = stateIn3D(figure, framing_.lens);
        const Transform bone =
            figure.anchor && !isPlaced ? figure.anchor->find(world).value_or(Transform()) : Transform();
        if (figure.billboard) {
            transform.origin = framing_.camera3D.of(transform.origin + bone.origin);  // Its axes are the camera's.
        } else {
            transform = transform.then(bone).then(framing_.camera3D);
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
    Transform toCamera = framing_.camera3D;
    Lens lens = framing_.lens;
    if (model.flat) {
        const IntRect& area = framing_.viewport;
        if (!std::exchange(hasFlatDepths_, true)) batcher_.clear(area, Clear::Depth);
        const Vec3f half = toVec3f(View::halfSizeOf(area)), middle = half + toVec3f({1.0 * area.left, 1.0 * area.top});
        toCamera =
            framing_.camera2D.then({.y = {0, -1, 0}, .z = {0, 0, -1}, .origin = {-middle.x, middle.y, flatDistance}});
        lens = {flatDistance / half.x, flatDistance / half.y, flatDistance - flatDepth, flatDistance + flatDepth};
    }

    meshShapes_.add(model, toCamera, stateIn3D(model, lens), batcher_);
}

}  // namespace tamakaze
