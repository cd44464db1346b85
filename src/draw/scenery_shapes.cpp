#include "draw/scenery_shapes.hpp"

#include <algorithm>

#include "world/maps/tile_map.hpp"
#include "world/scenery/scenery.hpp"

namespace tamakaze {
namespace {

Vec2 rounded(Vec2 point) { return {std::floor(point.x + 0.5), std::floor(point.y + 0.5)}; }

/// Unlike ph3's quads, it loses its half pixel after the transform, so that it turns and flips in place.
Quad quadOf(const Transform& transform, const Rect& dest, Color color) {
    const auto corner = [&](double x, double y) {
        const Vec3f at = transform.of(toVec3f({x, y}));
        return DrawVertex{at.x - halfPixel, at.y - halfPixel, 0, 0, 0, color};
    };
    return {corner(dest.left, dest.top), corner(dest.right, dest.top), corner(dest.left, dest.bottom),
            corner(dest.right, dest.bottom)};
}

/// `share` is the part of the source to show, from 0 to 1, before any `tile::` flips.
void setTexels(Quad& quad, const Texture& texture, const Rect& source, const Rect& share, std::uint32_t flips) {
    for (std::size_t i = 0; i < quad.size(); ++i) {
        const Vec2 at =
            tile::unflipped({i % 2 == 0 ? share.left : share.right, i < 2 ? share.top : share.bottom}, flips);
        quad[i].u = static_cast<float>((source.left + at.x * source.width()) / texture.size().width);
        quad[i].v = static_cast<float>((source.top + at.y * source.height()) / texture.size().height);
    }
}

/// Keeps a stretched picture from taking in its neighbours on the sheet.
Rect insetFor(const Transform& transform, const Rect& source) {
    const bool exact = std::abs(transform.x.x) == 1 && std::abs(transform.y.y) == 1 &&
                       transform.origin.x == std::floor(transform.origin.x) &&
                       transform.origin.y == std::floor(transform.origin.y);
    return exact ? source : widened(source, -0.5);
}

bool isOutOfSight(const Quad& quad, const IntRect& viewport) {
    const auto [left, right] = std::minmax({quad[0].x, quad[1].x, quad[2].x, quad[3].x});
    const auto [top, bottom] = std::minmax({quad[0].y, quad[1].y, quad[2].y, quad[3].y});
    return right < viewport.left - 1 || left > viewport.right || bottom < viewport.top - 1 || top > viewport.bottom;
}

void addOutline(const Rect& box, Color color, const Transform& transform, const IntRect& viewport, Batcher& batcher) {
    const auto corner = [&](double x, double y) { return Vertex{toVec3f({x, y}), 0, 0, color}; };
    const Vertex first = corner(box.left, box.top);
    const std::array corners{first, corner(box.right - 1, box.top), corner(box.right - 1, box.bottom - 1),
                             corner(box.left, box.bottom - 1), first};
    batcher.use({.primitive = Primitive::Lines, .viewport = viewport});
    batcher.addShapes(Topology::LineStrip, corners, transform);
}

Color tinted(Color a, Color b) {
    const auto times = [](int x, int y) { return static_cast<std::uint8_t>(x * y / 255); };
    return {times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a)};
}

std::int64_t animatedTile(const TileMap& map, int number, int attributeBits, std::int64_t frame) {
    if (attributeBits & attribute::animated) return std::int64_t{number} + map.animationOffset;
    const auto animation = map.animations.empty() ? map.animations.end() : map.animations.find(number);
    if (animation == map.animations.end()) return number;
    std::int64_t length = 0;
    for (const tiled::Frame& step : animation->second) length += step.milliseconds;
    std::int64_t time = frame * 1000 / 60 % std::max<std::int64_t>(length, 1);
    for (const tiled::Frame& step : animation->second) {
        time -= step.milliseconds;
        if (time < 0) return step.tile;
    }
    return number;
}

class LayerPainter {
public:
    LayerPainter(const TileMap& map, int layer, const Transform& toScreen, const DrawState& state, Batcher& batcher)
        : map_(map), layer_(layer), toScreen_(toScreen), state_(state), batcher_(batcher) {
        // As in Tiled, layers line up when the middle of the view is at the parallax origin.
        const tiled::Layer& look = map.layers[layer];
        const Vec2 middle = middleOf(map.viewArea()) - map.parallaxOrigin;
        const Vec2 lag{middle.x * (1 - look.parallax.x), middle.y * (1 - look.parallax.y)};
        // Rounded as the positions of its sprites are.
        scroll_ = rounded(look.offset + lag - map.scroll) * -1;
        color_ = tinted(map.color, look.tint);
    }

    void paint(std::int64_t frame) {
        const IntRect range = map_.cellsIn(moved(view_, scroll_));
        for (int y = range.top; y < range.bottom; ++y) {
            for (int x = range.left; x < range.right; ++x) {
                const std::uint32_t content = map_.cells[map_.indexOf(layer_, map_.wrapped({x, y}))];
                const int number = static_cast<int>(content & tile::numberBits), bits = map_.attributeOf(content);
                if ((number == 0 && !(map_.opaque && layer_ == 0)) || !map_.passesFilter(bits)) continue;
                paintTile(animatedTile(map_, number, bits, frame), content, map_.cornerOf({x, y}) - scroll_);
            }
        }
    }

private:
    void paintTile(std::int64_t number, std::uint32_t flips, Vec2 corner) {
        const TileSheet* sheet = map_.sheetOf(number);
        if (!sheet) return;
        const Vec2 size = toVec2(map_.cellSize);
        const Rect cell{0, 0, size.x, size.y}, whole = moved(cell, corner);
        const Rect dest{std::max(whole.left, 0.0), std::max(whole.top, 0.0), std::min(whole.right, view_.right),
                        std::min(whole.bottom, view_.bottom)};
        Quad quad = quadOf(toScreen_, dest, color_);
        if (isOutOfSight(quad, state_.viewport)) return;

        const Rect part = moved(dest, corner * -1);
        setTexels(quad, *sheet->texture, insetFor(toScreen_, moved(cell, sheet->cornerOf(number, map_.cellSize))),
                  {part.left / size.x, part.top / size.y, part.right / size.x, part.bottom / size.y}, flips);
        state_.texture = sheet->texture.get();
        batcher_.use(state_);
        batcher_.addQuads({&quad, 1});
    }

    const TileMap& map_;
    const int layer_;
    const Transform& toScreen_;
    DrawState state_;
    Batcher& batcher_;
    const Rect view_{0, 0, 1.0 * map_.view.width, 1.0 * map_.view.height};
    Vec2 scroll_;
    Color color_;
};

}  // namespace

void addSprite(const World& world, const Sprite& sprite, const Transform& camera, const IntRect& viewport,
               Batcher& batcher) {
    const Scenery& scenery = *world.scenery;
    if (sprite.isHiddenIn(scenery.frame)) return;
    const Cel& cel = scenery.sprites.drawnCel(sprite);
    const Vec2 position = positionOf(world, sprite) + scenery.sprites.offsetOf(sprite), pivot = middleOf(cel.picture);
    const Vec2 offset =
        cel.scalesOffset ? Vec2{cel.offset.x * sprite.scale.x, cel.offset.y * sprite.scale.y} : cel.offset;
    // Whole pixels keep it sharp; once it is turned or scaled, smooth motion matters more.
    const bool isPlain = sprite.rotation == Vec3f{} && std::abs(sprite.scale.x) == 1 && std::abs(sprite.scale.y) == 1;
    const Vec2 corner = position + offset + Vec2{cel.picture.left, cel.picture.top};
    const Vec2 middle = position + offset + pivot + (isPlain ? rounded(corner) - corner : Vec2{});
    const Transform transform = Transform::moving(toVec3f(pivot * -1))
                                    .then(Transform::placing(sprite.scale, sprite.rotation, toVec3f(middle)))
                                    .then(camera);
    Quad quad = quadOf(transform, cel.picture, sprite.color);
    if (isOutOfSight(quad, viewport) && !sprite.outlined) return;

    const Vec2 cut =
        sprite.cutsElsewhere ? Vec2{sprite.cutX, sprite.cutY} : Vec2{1.0 * cel.source.left, 1.0 * cel.source.top};
    const Rect source = moved({0, 0, cel.picture.width(), cel.picture.height()}, cut);
    setTexels(quad, *cel.texture, isPlain ? source : insetFor(transform, source), {0, 0, 1, 1}, 0);
    batcher.use({.texture = cel.texture.get(), .blend = sprite.blend, .viewport = viewport});
    batcher.addQuads({&quad, 1});

    if (!sprite.outlined) return;
    addOutline(cel.picture, {}, transform, viewport, batcher);
    addOutline(moved(scenery.solids.hitBoxOf(sprite), position), {255, 64, 64}, camera, viewport, batcher);
}

void addTileMap(const World& world, const TileMap& map, const Transform& camera, const IntRect& viewport,
                Batcher& batcher) {
    const Vec3f corner = toVec3f(rounded({map.position.x, map.position.y}));
    const Transform toScreen = Transform::placing(map.scale, map.rotation, corner).then(camera);
    for (int layer = 0; layer < map.layerCount(); ++layer) {
        if (!map.layers[layer].visible) continue;
        LayerPainter(map, layer, toScreen, {.blend = map.blend, .viewport = viewport}, batcher)
            .paint(world.scenery->frame);
    }
}

}  // namespace tamakaze
