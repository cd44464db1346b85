#include "world/sprites/sprite_set.hpp"

#include "base/shapes.hpp"
#include "world/maps/tile_map.hpp"
#include "world/motion.hpp"
#include "world/scenery/scenery.hpp"

namespace tamakaze {
namespace {

constexpr int frontPriority = 60;

Fade withoutDeletion(Fade mode) { return static_cast<Fade>(static_cast<int>(mode) & ~1); }

const Sprite* asSprite(const Renderable* object) {
    return object && Sprite::holds(object->kind) ? static_cast<const Sprite*>(object) : nullptr;
}

bool isIdle(const Sprite& sprite) {
    return !sprite.parent && !sprite.spins && !sprite.callsBack && sprite.fading.mode == Fade::None &&
           sprite.cel->wait == 0;
}

int directionFrame(int offset, double velocity) { return (offset > 0) == (velocity > 0) ? std::abs(offset) : 0; }

}  // namespace

bool Fading::advance(std::uint8_t& alpha) {
    if (length < 0) return true;
    const auto out = static_cast<int>(left == 1 ? 0 : std::int64_t{left} * fullAlpha / length);
    const auto lateOut = [&](int step) { return left == 1 || left < fullAlpha / step ? step * (left - 1) : fullAlpha; };
    switch (withoutDeletion(mode)) {
        case Fade::Out: alpha = out; break;
        case Fade::In: alpha = fullAlpha - out; break;
        case Fade::LateOut: alpha = lateOut(16); break;
        case Fade::LateOut2: alpha = lateOut(8); break;
        default: break;
    }
    if (--left > 0) return true;
    const Fade ended = std::exchange(mode, Fade::None);
    return ended == withoutDeletion(ended);
}

bool Fading::hidesIn(std::int64_t frame) const {
    const Fade kind = withoutDeletion(mode);
    return (frame & (kind == Fade::Blink ? 1 : kind == Fade::Blink2 ? 2 : kind == Fade::Blink4 ? 4 : 0)) != 0;
}

Sprite& SpriteSet::create(Vec2 position, const Cel& cel, const SpriteDefaults& start, ScriptId owner) {
    World& world = scenery_.world;
    auto& sprite = world.create<Sprite>(ObjectKind::Sprite, owner);
    sprite.setPriority(Sprite::firstPriority);
    sprite.show(cel);
    sprite.blend = cel.blend.value_or(Blend::Alpha);
    sprite.color.a = cel.alpha.value_or(255);
    sprite.index = static_cast<std::uint32_t>(list_.size());
    list_.push_back(&sprite);
    idle_.push_back(noObject);
    world.rows.place(world.addRow(sprite, flag::active | flag::movable), position);
    scenery_.rigOf(sprite);
    search.onChanged(sprite);

    const ObjPhysics solid(world, sprite.id);
    if (auto* map = world.find<TileMap>(start.map)) {
        setParent(sprite, map);
        if (start.collides) solid.setMap(map->id);
    }
    if (start.gravity != Vec2{}) solid.setGravity(start.gravity);
    if (start.bounceAxes != Axes::None) solid.setBounce(start.restitution, start.bounceAxes);
    if (start.options != 0) solid.setOptions(start.options);
    return sprite;
}

void SpriteSet::fire(const Burst& burst, Vec2 position, SpriteDefaults start, ScriptId owner) {
    World& world = scenery_.world;
    Random& random = world.ownRandom;
    if (!burst.falls) start.gravity = {};
    start.collides &= burst.collides;
    start.options &= physics::ignoresFloor | physics::usesBlockMask;
    for (int i = 0; i < burst.pieces; ++i) {
        const int variant = burst.variety > 1 ? static_cast<int>(random.next() % burst.variety) : 0;
        Sprite& sprite = create(position, scenery_.catalog.cel(burst.pattern + variant), start, owner);
        const ObjSprite piece(world, sprite.id);
        const double direction = burst.direction ? *burst.direction + 360.0 * i / burst.pieces : random.between(0, 360);
        const double speed = burst.speed ? *burst.speed : random.between(0.5, 2);
        const double growth = burst.grows ? 1.0 / 128 : 0;
        piece.setVelocity(math::direction(direction) * (burst.boost ? 2 * speed : speed));
        piece.setSpin(burst.spins ? 11.25 : 0, {growth, growth});
        piece.fade(burst.fades ? Fade::LateOutDelete : Fade::Delete, burst.life);
        sprite.type = 0;
        if (burst.scatters) sprite.rotation.z = static_cast<float>(random.between(0, 360));
        if (burst.additive) sprite.blend = Blend::AddArgb;
        if (burst.front) sprite.setPriority(frontPriority);
    }
}

void SpriteSet::forget(Sprite& sprite) {
    if (sprite.parent) setParent(sprite, nullptr);
    list_[sprite.index] = nullptr;
    ++gaps_;
}

void SpriteSet::setParent(Sprite& sprite, Renderable* parent) {
    if (sprite.parent) {
        Sprite* const previous = std::exchange(sprite.previousSibling, nullptr);
        Sprite* const next = std::exchange(sprite.nextSibling, nullptr);
        (previous ? previous->nextSibling : scenery_.rigOf(*sprite.parent).firstChild) = next;
        if (next) next->previousSibling = previous;
    }
    sprite.parent = parent;
    sprite.offsetEpoch = 0;
    wake(sprite);
    if (parent) {
        sprite.nextSibling = std::exchange(scenery_.rigOf(*parent).firstChild, &sprite);
        if (sprite.nextSibling) sprite.nextSibling->previousSibling = &sprite;
    }
}

Vec2 SpriteSet::sumParents(const Sprite& sprite) const {
    if (TileMap::holds(sprite.parent->kind)) return static_cast<const TileMap&>(*sprite.parent).origin();

    // Each sum is kept, so that a deep family costs no more than a wide one.
    for (const Sprite* next = &sprite; next && next->parent && next->offsetEpoch != epoch_;) {
        lineage_.push_back(next);
        next = asSprite(next->parent);
    }
    for (; !lineage_.empty(); lineage_.pop_back()) {
        const Sprite& child = *lineage_.back();
        const Renderable& parent = *child.parent;
        const Sprite* above = asSprite(&parent);
        child.parentOffset = TileMap::holds(parent.kind) ? static_cast<const TileMap&>(parent).origin()
                                                         : positionOf(scenery_.world, parent);
        if (above && above->parent) child.parentOffset = child.parentOffset + above->parentOffset;
        child.offsetEpoch = epoch_;
    }
    return sprite.parentOffset;
}

void SpriteSet::onMoved(Object& object) {
    if (scenery_.rigOf(object).firstChild) ++epoch_;
    search.onChanged(object);
}

const Cel& SpriteSet::drawnCel(const Sprite& sprite) const {
    std::int64_t offset = sprite.facingOffset;
    if (sprite.directionX != 0 || sprite.directionY != 0) {
        const Vec2 velocity = Motion(scenery_.world, scenery_.world.rowOf(sprite)).velocity();
        offset += directionFrame(sprite.directionX, velocity.x);
        offset += directionFrame(sprite.directionY, velocity.y);
    }
    const Cel* cel = offset == 0 ? nullptr : scenery_.catalog.findCel(sprite.cel->id + offset);
    return cel ? *cel : *sprite.cel;
}

Rect SpriteSet::area() const { return chosenArea.value_or(areaAround(scenery_.world.viewSize)); }

Vec2 SpriteSet::floor() const { return chosenFloor.value_or(toVec2(scenery_.world.viewSize)); }

/// For a sprite that is outside the area. Returns false if it is to be deleted.
bool SpriteSet::keepInside(Sprite& sprite, const Rect& bounds) {
    World& world = scenery_.world;
    const Row row = world.rowOf(sprite);
    const Rect inside = moved(bounds, offsetOf(sprite) * -1);
    const Axes bouncing = ObjPhysics(world, sprite.id).bounceAxes();
    Vec2 position = world.rows.position(row), velocity = Motion(world, row).velocity();
    for (const Axis axis : {xAxis, yAxis}) {
        double &at = position.*axis.along, &speed = velocity.*axis.along;
        const bool below = at < inside.*axis.low;
        if (!below && at <= inside.*axis.high) continue;
        if (!axis.isIn(bouncing)) {
            if (sprite.autoDelete) return false;
            continue;
        }
        at = inside.*(below ? axis.low : axis.high);
        speed = below ? std::abs(speed) : -std::abs(speed);
        redirect(world, row, velocity);
        world.rows.place(row, position);
        onMoved(sprite);
    }
    return true;
}

/// Returns false if the chain ends in deletion.
bool SpriteSet::showNextCel(Sprite& sprite) const {
    if (sprite.cel->next < 0) return false;
    const Cel* next = scenery_.catalog.findCel(sprite.cel->next);
    sprite.show(next ? *next : *sprite.cel);
    return true;
}

void SpriteSet::tick(Sprite& sprite, const Rect& bounds) {
    World& world = scenery_.world;
    if (!(sprite.held & hold::motion)) {
        if (sprite.spins) {
            sprite.rotation.z += sprite.spin;
            sprite.scale.x += sprite.growthX;
            sprite.scale.y += sprite.growthY;
            scenery_.solids.noteScale(sprite.scale.x, sprite.scale.y);
            search.onChanged(sprite);
        }
        const Vec2 position = world.rows.position(world.rowOf(sprite)) + (sprite.parent ? sumParents(sprite) : Vec2{});
        if (isOutside(position, bounds) && !keepInside(sprite, bounds)) return world.remove(sprite);
        if (sprite.fading.mode != Fade::None && !sprite.fading.advance(sprite.color.a)) return world.remove(sprite);
    }
    if (sprite.callsBack && !(sprite.held & hold::callback)) {
        const auto callback = sprite.callback;
        (*callback)(ObjSprite(world, sprite.id));
        if (sprite.deleted) return;
    }
    if (sprite.cel->wait == 0 || (sprite.held & hold::animation)) return;
    if (sprite.framesShown >= sprite.cel->wait) {
        if (!showNextCel(sprite)) return world.remove(sprite);
        search.onChanged(sprite);
    }
    ++sprite.framesShown;
}

[[gnu::flatten]] void SpriteSet::update() {
    if (gaps_ > list_.size() / 4) compact();
    allMoved();
    const World& world = scenery_.world;
    const Rect bounds = area();
    // Sprites that a callback makes are past the end, and wait for the next tick.
    for (std::size_t i = 0, count = list_.size(); i < count; ++i) {
        if (!list_[i]) continue;
        if (idle_[i] != noObject && !isOutside(world.rows.position(world.rowOf(idle_[i])), bounds)) continue;
        Sprite& sprite = *list_[i];
        tick(sprite, bounds);
        if (!sprite.deleted && isIdle(sprite)) idle_[i] = sprite.id;
    }
}

void SpriteSet::compact() {
    std::uint32_t kept = 0;
    for (std::size_t i = 0; i < list_.size(); ++i) {
        if (!list_[i]) continue;
        list_[i]->index = kept;
        list_[kept] = list_[i];
        idle_[kept++] = idle_[i];
    }
    list_.resize(kept);
    idle_.resize(kept);
    gaps_ = 0;
}

}  // namespace tamakaze
