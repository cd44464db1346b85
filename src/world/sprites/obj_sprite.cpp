#include "tamakaze/obj_sprite.hpp"

#include <fmt/core.h>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "world/scenery/scenery.hpp"
#include "world/transform.hpp"

namespace tamakaze {
namespace {

/// A member of a sprite, or zero for a dead one.
template <class T, class Record>
T read(const Sprite* sprite, T Record::*member) {
    return sprite ? sprite->*member : T{};
}

/// The sprite, about to be given something to do in its tick.
Sprite* woken(const Obj& handle) {
    auto* sprite = handle.world().find<Sprite>(handle.id());
    if (sprite) handle.world().scenery->sprites.wake(*sprite);
    return sprite;
}

std::optional<ObjSprite> handleOf(World& world, const Sprite* sprite) {
    return sprite ? std::optional(ObjSprite(world, sprite->id)) : std::nullopt;
}

}  // namespace

ObjSprite ObjSprite::create(World& world, Vec2 position, int pattern, ScriptId owner) {
    Scenery& scenery = sceneryOf(world);
    return {world, scenery.sprites.create(position, scenery.catalog.cel(pattern), scenery.sprites.defaults, owner).id};
}

int ObjSprite::pattern() const {
    const auto* sprite = find<Sprite>();
    return sprite ? sprite->cel->id : 0;
}

void ObjSprite::setPattern(int pattern) const {
    auto* sprite = woken(*this);
    if (!sprite) return;
    const Cel& cel = world().scenery->catalog.cel(pattern);
    sprite->show(cel);
    sprite->blend = cel.blend.value_or(sprite->blend);
    sprite->color.a = cel.alpha.value_or(sprite->color.a);
    sprite->cutsElsewhere = false;
    world().noteSet(*sprite, TrackTarget::Pattern);
    world().noteSet(*sprite, TrackTarget::SourceCorner);
}

int ObjSprite::patternFramesLeft() const {
    const auto* sprite = find<Sprite>();
    return sprite ? std::max(sprite->cel->wait - sprite->framesShown, 0) : 0;
}

void ObjSprite::setPatternFramesLeft(int frames) const {
    if (auto* sprite = find<Sprite>()) sprite->framesShown = sprite->cel->wait - std::max(frames, 0);
}

std::array<int, 2> ObjSprite::directionFrames() const {
    return {read(find<Sprite>(), &Sprite::directionX), read(find<Sprite>(), &Sprite::directionY)};
}

void ObjSprite::setDirectionFrames(int offsetX, int offsetY) const {
    if (auto* sprite = find<Sprite>()) {
        sprite->directionX = std::max(offsetX, -limits::patternIds);
        sprite->directionY = std::max(offsetY, -limits::patternIds);
    }
}

int ObjSprite::drawnPattern() const {
    const auto* sprite = find<Sprite>();
    return sprite ? world().scenery->sprites.drawnCel(*sprite).id : 0;
}

std::uint32_t ObjSprite::type() const { return read(find<Sprite>(), &Sprite::type); }

void ObjSprite::setType(std::uint32_t type) const {
    if (auto* sprite = find<Sprite>()) {
        sprite->type = type;
        world().scenery->sprites.search.onChanged(*sprite);
    }
}

int ObjSprite::age() const { return find<Sprite>() ? world().rows.age[world().rowOf(id())] : 0; }

void ObjSprite::setSpin(double degrees, Vec2 growth) const {
    if (auto* sprite = woken(*this)) {
        sprite->spin = static_cast<float>(degrees);
        sprite->growthX = static_cast<float>(growth.x);
        sprite->growthY = static_cast<float>(growth.y);
        sprite->spins = degrees != 0 || growth != Vec2{};
    }
}

double ObjSprite::spin() const { return read(find<Sprite>(), &Sprite::spin); }

Vec2 ObjSprite::growth() const {
    return {read(find<Sprite>(), &Sprite::growthX), read(find<Sprite>(), &Sprite::growthY)};
}

void ObjSprite::setPose(double degrees, Vec2 scale) const {
    setSpin(0);
    setRotationZ(static_cast<float>(degrees));
    setScale({static_cast<float>(scale.x), static_cast<float>(scale.y), 1});
}

void ObjSprite::add(SpriteVector what, Vec2 amount) const {
    switch (what) {
        case SpriteVector::Position: setPosition(position() + amount); break;
        case SpriteVector::Velocity: setVelocity(velocity() + amount); break;
        case SpriteVector::Gravity: setGravity(gravity() + amount); break;
        case SpriteVector::Scale: setScale(scale() + toVec3f(amount)); break;
    }
}

void ObjSprite::setParent(ObjectId parent) const {
    auto* sprite = find<Sprite>();
    if (!sprite) return;
    auto* object = world().find<Renderable>(parent);
    if (!object && parent != noObject) throw Fault(fmt::format("parent {} is deleted, or is not drawn", parent));
    Scenery& scenery = *world().scenery;
    if (object && scenery.solids.movesWith(*object, *sprite)) {
        throw Fault("a sprite cannot be its own parent or ancestor, or the child of what sticks to it");
    }
    scenery.sprites.setParent(*sprite, object);
    scenery.sprites.onMoved(*sprite);
    scenery.solids.onAdopted(*sprite);
}

ObjectId ObjSprite::parent() const {
    const Renderable* object = read(find<Sprite>(), &Sprite::parent);
    return object ? object->id : noObject;
}

Vec2 ObjSprite::screenPosition() const {
    const auto* sprite = find<Sprite>();
    return sprite ? Vec2{x(), y()} + world().scenery->sprites.offsetOf(*sprite) : Vec2{};
}

Vec2 ObjSprite::centre() const {
    const auto* sprite = find<Sprite>();
    return sprite ? screenPosition() + middleOf(sprite->cel->picture) : Vec2{};
}

void ObjSprite::setAutoDelete(bool on) const {
    if (auto* sprite = find<Sprite>()) sprite->autoDelete = on;
}

bool ObjSprite::autoDeletes() const { return read(find<Sprite>(), &Sprite::autoDelete); }

double ObjSprite::life() const { return read(find<Sprite>(), &Sprite::life); }
double ObjSprite::maxLife() const { return read(find<Sprite>(), &Sprite::maxLife); }
double ObjSprite::power() const { return read(find<Sprite>(), &Sprite::power); }

void ObjSprite::setLife(double life) const {
    if (auto* sprite = find<Sprite>()) sprite->life = life > 0 ? std::min(life, sprite->maxLife) : 0;
}

void ObjSprite::setMaxLife(double life) const {
    if (auto* sprite = find<Sprite>()) {
        sprite->maxLife = life > 0 ? life : 0;
        setLife(sprite->life);
    }
}

void ObjSprite::setPower(double power) const {
    if (auto* sprite = find<Sprite>()) sprite->power = power;
}

void ObjSprite::fade(Fade mode, int ticks) const {
    if (mode > Fade::Blink4Delete) throw Fault(fmt::format("there is no fade mode {}", static_cast<int>(mode)));
    const int length = ticks < 0 ? -1 : std::max(ticks, 1);
    if (auto* sprite = woken(*this)) sprite->fading = {length, length, mode, sprite->color.a};
}

Fade ObjSprite::fadeMode() const { return read(find<Sprite>(), &Sprite::fading).mode; }

int ObjSprite::fadeTicksLeft() const { return fadeMode() == Fade::None ? 0 : find<Sprite>()->fading.left; }

int ObjSprite::fadeLength() const { return read(find<Sprite>(), &Sprite::fading).length; }
int ObjSprite::fadeAlpha() const { return read(find<Sprite>(), &Sprite::fading).fullAlpha; }

Color ObjSprite::color() const { return find<Sprite>() ? find<Sprite>()->color : Color{0, 0, 0, 0}; }

bool ObjSprite::isShown() const {
    const auto* sprite = find<Sprite>();
    return sprite && sprite->visible && !sprite->isHiddenIn(world().scenery->frame);
}

void ObjSprite::setCallback(std::function<void(ObjSprite)> callback) const {
    if (auto* sprite = woken(*this)) {
        sprite->callsBack = static_cast<bool>(callback);
        sprite->callback = std::make_shared<std::function<void(ObjSprite)>>(std::move(callback));
    }
}

unsigned ObjSprite::holds() const { return read(find<Sprite>(), &Sprite::held); }

void ObjSprite::setHolds(unsigned holds) const {
    auto* sprite = find<Sprite>();
    if (!sprite) return;
    const unsigned changed = std::exchange(sprite->held, static_cast<std::uint8_t>(holds)) ^ holds;
    if (changed & hold::motion) world().scenery->solids.of(*sprite).frozen = (holds & hold::motion) != 0;
}

void ObjSprite::setOutlined(bool outlined) const {
    if (auto* sprite = find<Sprite>()) sprite->outlined = outlined;
}

void ObjSprite::advance(int ticks) const {
    if (ticks > limits::advancedTicks) {
        throw Fault(fmt::format("a sprite can be advanced by {} ticks at most, not {}", limits::advancedTicks, ticks));
    }
    auto* sprite = find<Sprite>();
    for (int tick = 0; sprite && !sprite->deleted && tick < ticks; ++tick) {
        Scenery& scenery = *world().scenery;
        if (!(sprite->held & hold::motion)) scenery.solids.move(*sprite);
        if (!sprite->deleted) scenery.sprites.tick(*sprite, scenery.sprites.area());
    }
}

std::optional<ObjSprite> ObjSprite::check(std::uint32_t mask, bool rotated) const {
    const auto* sprite = find<Sprite>();
    return handleOf(world(), sprite ? world().scenery->sprites.search.oldestTouching(*sprite, mask, rotated) : nullptr);
}

std::vector<ObjSprite> ObjSprite::checkAll(std::uint32_t mask, bool rotated) const {
    std::vector<ObjSprite> found;
    if (const auto* sprite = find<Sprite>()) {
        for (const Sprite* other : world().scenery->sprites.search.allTouching(*sprite, mask, rotated)) {
            found.emplace_back(world(), other->id);
        }
    }
    return found;
}

std::optional<ObjSprite> ObjSprite::nearest(std::uint32_t mask, double range) const {
    const auto* sprite = find<Sprite>();
    return handleOf(world(), sprite ? world().scenery->sprites.search.nearest(*sprite, mask, range) : nullptr);
}

}  // namespace tamakaze
