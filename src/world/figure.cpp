#include "world/figure.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "assets/assets.hpp"
#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/math.hpp"
#include "base/work.hpp"
#include "tamakaze/obj_anim.hpp"
#include "world/trajectory.hpp"
#include "world/world.hpp"

namespace tamakaze {
namespace {

using Corners = std::array<Vec2, Vertices::perSprite>;

/// The order of a 2D sprite's vertices.
Corners byRows(const Rect& r) { return {{{r.left, r.top}, {r.right, r.top}, {r.left, r.bottom}, {r.right, r.bottom}}}; }

/// The order of a 3D sprite's.
Corners byColumns(const Rect& r) {
    return {{{r.left, r.top}, {r.left, r.bottom}, {r.right, r.top}, {r.right, r.bottom}}};
}

/// ph3 quirk: the size is truncated, but its half is not.
Rect centred(double width, double height) {
    const Vec2 half = math::truncated({width, height}) * 0.5;
    return {-half.x, -half.y, half.x, half.y};
}

void setTexel(Vertex& vertex, Vec2 texel, Size size) {
    vertex.u = static_cast<float>(texel.x) / static_cast<float>(size.width);
    vertex.v = static_cast<float>(texel.y) / static_cast<float>(size.height);
}

void setCorner(Vertex& vertex, Vec2 corner, float z) {
    vertex.position = {static_cast<float>(corner.x) - halfPixel, static_cast<float>(corner.y) - halfPixel, z};
}

/// A script may have left the sprite with fewer than four vertices.
std::span<Vertex> cornersOf(Figure& sprite) {
    const std::span<Vertex> all = sprite.vertices.all();
    return all.first(std::min(all.size(), Vertices::perSprite));
}

/// Unrolled, so that what two corners share is worked out once.
template <class Visit>
[[gnu::always_inline]] inline void forEachCorner(Figure& sprite, Visit visit) {
    const std::span<Vertex> corners = cornersOf(sprite);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < Vertices::perSprite; ++i) {
        if (i < corners.size()) visit(corners[i], i);
    }
}

template <auto cornersIn>
void setSource(const World& world, Figure* sprite, const Rect& source) {
    if (!sprite || !sprite->texture) return;
    world.noteSet(*sprite, TrackTarget::SourceCorner);
    world.noteSet(*sprite, TrackTarget::Pattern);
    const Corners texels = cornersIn(source);
    const Size size = sprite->texture->size();
    forEachCorner(*sprite, [&](Vertex& corner, std::size_t i) { setTexel(corner, texels[i], size); });
}

template <auto cornersIn>
void setDest(Figure* sprite, const Rect& dest) {
    if (!sprite) return;
    const Corners places = cornersIn(dest);
    const float z = sprite->is3D() ? 0 : 1;
    forEachCorner(*sprite, [&](Vertex& corner, std::size_t i) { setCorner(corner, places[i], z); });
}

Figure* asSprite2D(Figure* figure) {
    using enum ObjectKind;
    if (!figure) return nullptr;
    const ObjectKind kind = figure->kind;
    return kind == Sprite2D || kind == Player || kind == Enemy || kind == Boss ? figure : nullptr;
}

Figure* asSprite3D(Figure* figure) { return figure && figure->kind == ObjectKind::Sprite3D ? figure : nullptr; }

Vertex* vertexOf(Figure* figure, int index) {
    const std::span<Vertex> all = figure ? figure->vertices.all() : std::span<Vertex>();
    return index >= 0 && static_cast<std::size_t>(index) < all.size() ? &all[index] : nullptr;
}

std::uint8_t clampedByte(int value) { return static_cast<std::uint8_t>(std::clamp(value, 0, 255)); }

void checkVertexCount(std::size_t count) {
    if (count <= limits::vertices) return;
    throw Fault(fmt::format("an object may have {} vertices at most, not {}", limits::vertices, count));
}

}  // namespace

void Vertices::reset(std::size_t count) {
    checkVertexCount(count);
    if (count > perSprite) work::count(8 * count);
    count_ = count;
    few_ = {};
    many_.assign(count > perSprite ? count : 0, {});
}

void Vertices::append(std::span<const Vertex> more) {
    checkVertexCount(count_ + more.size());
    if (count_ <= perSprite) many_.assign(few_.begin(), few_.begin() + count_);
    many_.insert(many_.end(), more.begin(), more.end());
    count_ = many_.size();
    if (count_ <= perSprite) std::copy(many_.begin(), many_.end(), few_.begin());
}

void Figure::onRgbSet() {
    const Color rgb = color;
    for (Vertex& vertex : vertices.all()) vertex.color = {rgb.r, rgb.g, rgb.b, vertex.color.a};
}

void Figure::onAlphaSet() {
    const std::uint8_t alpha = color.a;
    for (Vertex& vertex : vertices.all()) vertex.color.a = alpha;
}

void Figure::becomePrimitive() {
    topology = Topology::Triangles;
    vertices.reset(0);
}

ObjPrim ObjPrim::create(World& world, ObjectKind kind, ScriptId owner) {
    using enum ObjectKind;
    if (kind < Primitive2D || kind > Trajectory3D) return {world, noObject};
    Figure& figure = kind == SpriteList2D   ? world.create<SpriteList>(kind, owner)
                     : kind == Trajectory3D ? world.create<Trajectory>(kind, owner)
                                            : world.create<Figure>(kind, owner);
    if (kind == Trajectory3D) {
        figure.vertices.reset(0);
        world.rows.wake(world.addRow(figure, flag::active));
    } else if (kind != Sprite2D && kind != Sprite3D) {
        figure.becomePrimitive();
    }
    figure.fog = figure.is3D();
    figure.depthTest = kind == Primitive3D || kind == Sprite3D;
    return {world, figure.id};
}

void ObjPrim::setTexture(Assets& assets, std::u16string_view path) const {
    if (auto* figure = find<Figure>()) figure->texture = assets.texture(path);
}

void ObjPrim::followBone(ObjectId mesh, std::string_view bone) const {
    if (auto* figure = find<Figure>()) figure->anchor = std::make_unique<Anchor>(Anchor{mesh, std::string(bone)});
}

void ObjPrim::setTopology(Topology topology) const {
    if (auto* figure = find<Figure>()) figure->topology = topology;
}

int ObjPrim::vertexCount() const {
    const auto* figure = find<Figure>();
    return figure ? static_cast<int>(figure->vertices.all().size()) : 0;
}

void ObjPrim::setVertexCount(int count) const {
    auto* figure = find<Figure>();
    if (!figure) return;
    // To a sprite list, the count is only room to grow into.
    figure->vertices.reset(std::max(SpriteList::holds(figure->kind) ? std::min(count, vertexCount()) : count, 0));
}

Vec3f ObjPrim::vertexPosition(int index) const {
    auto* figure = find<Figure>();
    const Vertex* vertex = vertexOf(figure, index);
    if (!vertex) return {};
    return figure->is3D() ? vertex->position : Vec3f{vertex->position.x + halfPixel, vertex->position.y + halfPixel, 0};
}

void ObjPrim::setVertexPosition(int index, const Vec3f& position) const {
    auto* figure = find<Figure>();
    if (Vertex* vertex = vertexOf(figure, index)) {
        const float shift = figure->is3D() ? 0 : halfPixel;
        vertex->position = position - Vec3f{shift, shift, 0};
    }
}

void ObjPrim::setVertexUv(int index, Vec2 uv) const {
    if (Vertex* vertex = vertexOf(find<Figure>(), index)) setTexel(*vertex, uv, {1, 1});
}

void ObjPrim::setVertexTexel(int index, Vec2 texel) const {
    auto* figure = find<Figure>();
    Vertex* vertex = vertexOf(figure, index);
    if (vertex && figure->texture) setTexel(*vertex, texel, figure->texture->size());
}

void ObjPrim::setVertexColor(int index, int red, int green, int blue) const {
    if (Vertex* vertex = vertexOf(find<Figure>(), index)) {
        vertex->color = {clampedByte(red), clampedByte(green), clampedByte(blue), vertex->color.a};
    }
}

void ObjPrim::setVertexAlpha(int index, int alpha) const {
    if (Vertex* vertex = vertexOf(find<Figure>(), index)) vertex->color.a = clampedByte(alpha);
}

void ObjSprite2D::setSourceRect(const Rect& source) const {
    setSource<byRows>(world(), asSprite2D(find<Figure>()), source);
}

void ObjSprite2D::setDestRect(const Rect& dest) const { setDest<byRows>(asSprite2D(find<Figure>()), dest); }

void ObjSprite2D::setDestCenter() const {
    Figure* sprite = asSprite2D(find<Figure>());
    if (!sprite || !sprite->texture || cornersOf(*sprite).size() < Vertices::perSprite) return;
    const Vertex &first = cornersOf(*sprite).front(), &last = cornersOf(*sprite).back();
    const double width = sprite->texture->size().width, height = sprite->texture->size().height;
    setDest<byRows>(sprite, centred(last.u * width - first.u * width, last.v * height - first.v * height));
}

void ObjSpriteList2D::setSourceRect(const Rect& source) const {
    if (auto* list = find<SpriteList>()) list->source = source;
}

void ObjSpriteList2D::setDestRect(const Rect& dest) const {
    if (auto* list = find<SpriteList>()) list->dest = dest;
}

void ObjSpriteList2D::setDestCenter() const {
    auto* list = find<SpriteList>();
    if (list && list->texture) list->dest = centred(list->source.width(), list->source.height());
}

void ObjSpriteList2D::add() const {
    auto* list = find<SpriteList>();
    if (!list || list->closed || !list->texture) return;
    const Transform transform = Transform::placing(list->scale, list->rotation, list->position);
    const Corners texels = byRows(list->source), places = byRows(list->dest);
    std::array<Vertex, Vertices::perSprite> corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        setTexel(corners[i], texels[i], list->texture->size());
        setCorner(corners[i], math::truncated(places[i]), 1);
        corners[i].position = transform.of(corners[i].position);
        corners[i].color = list->color;
    }
    list->vertices.append(std::array{corners[0], corners[2], corners[1], corners[1], corners[2], corners[3]});
}

void ObjSpriteList2D::close() const {
    auto* list = find<SpriteList>();
    if (!list) return;
    list->closed = true;
    list->position = list->rotation = {};
    list->scale = {1, 1, 1};
}

void ObjSpriteList2D::clear() const {
    auto* list = find<SpriteList>();
    if (!list) return;
    list->closed = false;
    list->vertices.reset(0);
}

void ObjSprite3D::setSourceRect(const Rect& source) const {
    setSource<byColumns>(world(), asSprite3D(find<Figure>()), source);
}

void ObjSprite3D::setDestRect(const Rect& dest) const { setDest<byColumns>(asSprite3D(find<Figure>()), dest); }

void ObjSprite3D::setSourceDestRect(const Rect& source) const {
    setSourceRect(source);
    setDestRect(centred(source.width(), source.height()));
}

void ObjSprite3D::setBillboard(bool on) const {
    if (Figure* sprite = asSprite3D(find<Figure>())) sprite->billboard = on;
}

}  // namespace tamakaze
