#include "tamakaze/sprites.hpp"

#include <fmt/core.h>

#include "assets/assets.hpp"
#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "world/scenery/scenery.hpp"

namespace tamakaze {
namespace {

template <class T>
const T& lookUp(const Catalog::ByName<T>& table, std::string_view what, std::string_view name) {
    if (const auto found = table.find(name); found != table.end()) return found->second;
    std::vector<std::string_view> names;
    for (const auto& entry : table) names.push_back(entry.first);
    Diagnostic fault{.message = fmt::format("there is no {} named \"{}\"", what, name)};
    if (const std::string_view near = closestName(name, names); !near.empty()) {
        fault.notes.push_back(fmt::format("did you mean \"{}\"?", near));
    }
    throw Fault(fault);
}

void checkFits(const SpritePattern& pattern, Size image) {
    const IntRect& source = pattern.source;
    const std::int64_t width = std::int64_t{source.right} - source.left;
    if (width <= 0 || source.bottom <= source.top) throw Fault("a pattern needs a width and a height above 0");
    const std::int64_t right = source.left + width * pattern.count;
    if (source.left >= 0 && source.top >= 0 && right <= image.width && source.bottom <= image.height) return;
    throw Fault(fmt::format("the pattern covers ({}, {}) to ({}, {}), but {} is only {} by {}", source.left, source.top,
                            right, source.bottom, pattern.image, image.width, image.height));
}

}  // namespace

TextureRef loadSheet(Assets& assets, std::string_view path) {
    TextureRef texture = assets.exactTexture(path);
    if (!texture) throw Fault(fmt::format("cannot load the image {}", path));
    return texture;
}

Cel& Catalog::cel(int id) const {
    if (Cel* found = findCel(id)) return *found;
    throw Fault(fmt::format("pattern {} is not defined", id));
}

std::vector<Cel> Catalog::cut(Assets& assets, const SpritePattern& pattern, int firstId) {
    if (pattern.count < 1 || pattern.wait < 0) throw Fault("a pattern needs a count above 0 and a wait of 0 or more");
    if (firstId < 0 || firstId > limits::patternIds - pattern.count) {
        throw Fault(fmt::format("pattern ids go from 0 to {}", limits::patternIds - 1));
    }
    const TextureRef texture = loadSheet(assets, pattern.image);
    checkFits(pattern, texture->size());

    const int width = pattern.source.width();
    const Vec2 size = toVec2({width, pattern.source.height()}), margin = size * ((1 - pattern.hitShare) / 2);
    const Rect hitBox = pattern.hitBox.value_or(Rect{margin.x, margin.y, size.x - margin.x, size.y - margin.y});
    if (!(hitBox.width() >= 0 && hitBox.height() >= 0)) throw Fault("a hit box cannot have a negative width or height");
    std::vector<Cel> cels;
    IntRect source = pattern.source;
    for (int id = firstId; id < firstId + pattern.count; ++id, source.left += width, source.right += width) {
        cels.push_back({id, pattern.wait, id + 1, moved({0, 0, size.x, size.y}, pattern.origin * -1),
                        moved(hitBox, pattern.origin * -1), texture, source, pattern.offset, pattern.scalesOffset,
                        pattern.blend});
        if (pattern.alpha) cels.back().alpha = std::clamp(*pattern.alpha, 0, 255);
    }
    if (pattern.once || pattern.count > 1) cels.back().next = pattern.once ? -1 : firstId;
    return cels;
}

void Catalog::define(std::span<const Cel> cels) {
    for (const Cel& cel : cels) {
        if (cel.id >= nextId()) cels_.resize(cel.id + 1);
        if (!cels_[cel.id]) cels_[cel.id] = std::make_unique<Cel>();
        *cels_[cel.id] = cel;
        for (const auto& [left, top, right, bottom] : {cel.picture, cel.hitBox}) {
            extent_ = std::max({extent_, std::abs(left), std::abs(top), std::abs(right), std::abs(bottom)});
        }
    }
}

int Sprites::definePattern(Assets& assets, const SpritePattern& pattern, int id) const {
    Scenery& scenery = sceneryOf(*world_);
    if (id == firstFree) id = scenery.catalog.nextId();
    scenery.catalog.define(Catalog::cut(assets, pattern, id));
    scenery.sprites.allMoved();
    scenery.sprites.wakeAll();
    return id;
}

void Sprites::linkPattern(int pattern, int next) const { sceneryOf(*world_).catalog.cel(pattern).next = next; }

void Sprites::namePattern(std::string_view name, int pattern) const {
    Catalog& catalog = sceneryOf(*world_).catalog;
    catalog.patterns.insert_or_assign(std::string(name), catalog.cel(pattern).id);
}

int Sprites::pattern(std::string_view name) const {
    return lookUp(sceneryOf(*world_).catalog.patterns, "pattern", name);
}

void Sprites::defineBurst(std::string_view name, const Burst& burst) const {
    if (burst.pieces < 1 || burst.pieces > limits::burstPieces) {
        throw Fault(fmt::format("a burst has from 1 to {} pieces, not {}", limits::burstPieces, burst.pieces));
    }
    Catalog& catalog = sceneryOf(*world_).catalog;
    for (int i = 0; i < std::max(burst.variety, 1); ++i) catalog.cel(burst.pattern + i);
    catalog.bursts.insert_or_assign(std::string(name), burst);
}

const Burst& Sprites::burst(std::string_view name) const {
    return lookUp(sceneryOf(*world_).catalog.bursts, "burst", name);
}

std::vector<ObjSprite> Sprites::fireBurst(std::string_view name, Vec2 position, ScriptId owner) const {
    SpriteSet& sprites = sceneryOf(*world_).sprites;
    const Burst& recipe = burst(name);
    sprites.fire(recipe, position, sprites.defaults, owner);
    std::vector<ObjSprite> pieces;
    for (const Sprite* piece : sprites.all().last(recipe.pieces)) pieces.emplace_back(*world_, piece->id);
    return pieces;
}

void Sprites::defineTrack(std::string_view name, TrackDefinition definition) const {
    sceneryOf(*world_).catalog.tracks.insert_or_assign(std::string(name), std::move(definition));
}

const TrackDefinition& Sprites::track(std::string_view name) const {
    return lookUp(sceneryOf(*world_).catalog.tracks, "track", name);
}

void Sprites::playTrack(ObjAnim object, std::string_view name) const {
    const TrackDefinition& named = track(name);
    object.play(named.target, named.track, named.options);
}

ObjSprite Sprites::stamp(Vec2 position, int pattern, ScriptId owner) const {
    Scenery& scenery = sceneryOf(*world_);
    const ObjSprite sprite(*world_, scenery.sprites.create(position, scenery.catalog.cel(pattern), {}, owner).id);
    sprite.setType(0);
    sprite.fade(Fade::Delete, 2);
    return sprite;
}

SpriteDefaults& Sprites::defaults() const { return sceneryOf(*world_).sprites.defaults; }

void Sprites::setArea(const Rect& area) const { sceneryOf(*world_).sprites.chosenArea = area; }

void Sprites::setFloor(Vec2 corner) const { sceneryOf(*world_).sprites.chosenFloor = corner; }

void Sprites::setView(Size size) const {
    setArea(SpriteSet::areaAround(size));
    setFloor(toVec2(size));
}

std::vector<ObjSprite> Sprites::find(std::uint32_t mask) const {
    std::vector<ObjSprite> found;
    for (const Sprite* sprite : sceneryOf(*world_).sprites.all()) {
        if (sprite && matches(mask, sprite->type)) found.emplace_back(*world_, sprite->id);
    }
    return found;
}

void Sprites::remove(std::uint32_t mask) const {
    for (const ObjSprite sprite : find(mask)) sprite.remove();
}

void Sprites::setHolds(std::uint32_t mask, unsigned holds) const {
    for (const ObjSprite sprite : find(mask)) sprite.setHolds(holds);
}

void Sprites::add(std::uint32_t mask, SpriteVector what, Vec2 amount) const {
    for (const ObjSprite sprite : find(mask)) sprite.add(what, amount);
}

void Sprites::advance(std::uint32_t mask, int ticks) const {
    if (ticks > limits::advancedTicks) {
        throw Fault(fmt::format("sprites can be advanced by {} ticks at most, not {}", limits::advancedTicks, ticks));
    }
    for (int tick = 0; tick < ticks; ++tick) {
        for (const ObjSprite sprite : find(mask)) sprite.advance(1);
    }
}

void Sprites::reset() const {
    Scenery& scenery = sceneryOf(*world_);
    remove(0);
    for (const ObjectId map : scenery.maps) Obj(*world_, map).remove();
    scenery.catalog = {};
    scenery.sprites.defaults = {};
    scenery.sprites.chosenArea.reset();
    scenery.sprites.chosenFloor.reset();
}

}  // namespace tamakaze
