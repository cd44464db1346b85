#include "world/tracks/properties.hpp"

#include <fmt/core.h>

#include "base/diagnostic.hpp"
#include "base/value_map.hpp"
#include "world/field.hpp"
#include "world/maps/tile_map.hpp"
#include "world/scenery/scenery.hpp"

namespace tamakaze {
namespace {

bool hasDepth(const Renderable& object) {
    return object.kind == ObjectKind::Mesh || (Figure::holds(object.kind) && static_cast<const Figure&>(object).is3D());
}

bool isFlatSprite(ObjectKind kind) {
    return kind == ObjectKind::Sprite2D || kind == ObjectKind::Player || Enemy::holds(kind);
}

/// Null unless it is a figure with a picture.
Figure* asPicture(Renderable& object) {
    auto* figure = Figure::holds(object.kind) ? static_cast<Figure*>(&object) : nullptr;
    return figure && figure->texture && !figure->vertices.all().empty() ? figure : nullptr;
}

std::optional<Vec2> sourceCornerOf(World& world, Renderable& object) {
    if (const auto* map = world.find<TileMap>(object.id)) return map->scroll;
    if (const auto* sprite = world.find<Sprite>(object.id)) {
        const IntRect& source = sprite->cel->source;
        return sprite->cutsElsewhere ? Vec2{sprite->cutX, sprite->cutY} : Vec2{1.0 * source.left, 1.0 * source.top};
    }
    const Figure* figure = asPicture(object);
    if (!figure) return std::nullopt;
    const Vertex& first = figure->vertices.all().front();
    return Vec2{first.u * figure->texture->size().width, first.v * figure->texture->size().height};
}

std::optional<Vec2> patternOf(World& world, const Renderable& object) {
    if (const auto* sprite = world.find<Sprite>(object.id)) return Vec2{1.0 * sprite->cel->id};
    if (const auto* shot = world.find<Shot>(object.id)) return Vec2{1.0 * shot->graphic};
    return isFlatSprite(object.kind) ? std::optional(Vec2{}) : std::nullopt;
}

void dress(World& world, Figure& figure, const Cel& cel) {
    const auto [left, top, right, bottom] = cel.source;
    figure.texture = cel.texture;
    // The setter would take this for a change by hand.
    const std::int32_t rig = std::exchange(figure.rig, noRig);
    ObjSprite2D(world, figure.id).setSourceRect({1.0 * left, 1.0 * top, 1.0 * right, 1.0 * bottom});
    ObjSprite2D(world, figure.id).setDestRect(moved(cel.picture, cel.offset));
    figure.rig = rig;
}

}  // namespace

Vec2 readProperty(World& world, Renderable& object, TrackTarget target, const VariableName& variable) {
    const auto [r, g, b, a] = object.color;
    std::optional<Vec2> value;
    switch (target) {
        case TrackTarget::Position: return positionOf(world, object);
        case TrackTarget::Depth: return {hasDepth(object) ? object.position.z : 1.0 * object.priority};
        case TrackTarget::Angle: return {ObjRender(world, object.id).rotation().z};
        case TrackTarget::Scale: return {object.scale.x, object.scale.y};
        case TrackTarget::Color: return {1.0 * (std::uint32_t{a} << 24 | r << 16 | g << 8 | b)};
        case TrackTarget::Alpha: return {1.0 * a};
        case TrackTarget::Variable: return {ObjAnim(world, object.id).variable(variable)};
        case TrackTarget::SourceCorner: value = sourceCornerOf(world, object); break;
        case TrackTarget::Pattern: value = patternOf(world, object); break;
    }
    if (value) return *value;
    throw Fault(fmt::format("object {} has no {} to animate", object.id, targetNames[static_cast<int>(target)]));
}

void writeDepth(Renderable& object, double depth) {
    if (hasDepth(object)) {
        object.position.z = static_cast<float>(depth);
    } else {
        object.setPriority(math::toInt(std::floor(depth)));
    }
}

void writeSourceCorner(Renderable& object, Vec2 corner) {
    if (TileMap::holds(object.kind)) {
        static_cast<TileMap&>(object).scroll = corner;
    } else if (Sprite::holds(object.kind)) {
        auto& sprite = static_cast<Sprite&>(object);
        sprite.cutsElsewhere = true;
        sprite.cutX = static_cast<float>(corner.x);
        sprite.cutY = static_cast<float>(corner.y);
    } else if (Figure* figure = asPicture(object)) {
        const Vertex first = figure->vertices.all().front();
        const auto u = static_cast<float>(corner.x / figure->texture->size().width);
        const auto v = static_cast<float>(corner.y / figure->texture->size().height);
        for (Vertex& vertex : figure->vertices.all()) {
            vertex.u = u + (vertex.u - first.u);
            vertex.v = v + (vertex.v - first.v);
        }
    }
}

void writePattern(World& world, Renderable& object, int pattern) {
    if (Shot::holds(object.kind)) {
        // Not `setGraphic`, which would draw a spin from the scripts' generator.
        auto& shot = static_cast<Shot&>(object);
        if (std::exchange(shot.graphic, pattern) != pattern) shot.refreshLook(fieldOf(world), world.rowOf(shot));
    } else if (const Cel* cel = sceneryOf(world).catalog.findCel(pattern)) {
        if (!Sprite::holds(object.kind)) return dress(world, static_cast<Figure&>(object), *cel);
        static_cast<Sprite&>(object).show(*cel);
        world.scenery->sprites.wake(static_cast<Sprite&>(object));
    }
}

void writeVariable(Object& object, const VariableName& name, double value) {
    if (!object.values) object.values.reset(new ValueMap);
    (*object.values)[name.text] = Value(value);
}

VariableName::VariableName(int number) : text(Value(1.0 * number).toText()) {}

double ObjAnim::variable(const VariableName& name) const {
    const auto* object = find<Object>();
    const Value* value = object && object->values ? object->values->find(name.text) : nullptr;
    return value ? value->toReal() : 0;
}

void ObjAnim::setVariable(const VariableName& name, double value) const {
    auto* object = find<Object>();
    if (!object) return;
    if (object->rig != noRig) world().scenery->tracks.stopVariable(*object, name.text);
    writeVariable(*object, name, value);
}

void ObjAnim::eraseVariable(const VariableName& name) const {
    auto* object = find<Object>();
    if (object && object->rig != noRig) world().scenery->tracks.stopVariable(*object, name.text);
    if (object && object->values) object->values->erase(name.text);
}

}  // namespace tamakaze
