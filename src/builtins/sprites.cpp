#include "builtins/areas.hpp"
#include "builtins/scenery.hpp"
#include "game/events.hpp"

namespace tamakaze::builtins {
namespace {

int definePattern(Sprites sprites, Assets& assets, int id, std::string image, IntRect source, int count, int wait,
                  bool once) {
    return sprites.definePattern(assets, {std::move(image), source, count, wait, once}, id);
}

int definePlacedPattern(Sprites sprites, Assets& assets, int id, std::string image, IntRect source, int count, int wait,
                        bool once, Vec2 origin, Rect hitBox, Vec2 offset, bool scalesOffset, Blend blend, int alpha) {
    return sprites.definePattern(
        assets, {std::move(image), source, count, wait, once, origin, hitBox, 1, offset, scalesOffset, blend, alpha},
        id);
}

int defineCentredPattern(Sprites sprites, Assets& assets, int id, std::string image, IntRect source, int count,
                         int wait, bool once, double hitShare, Blend blend, int alpha) {
    return sprites.definePattern(assets,
                                 {.image = std::move(image),
                                  .source = source,
                                  .count = count,
                                  .wait = wait,
                                  .once = once,
                                  .hitShare = hitShare,
                                  .blend = blend,
                                  .alpha = alpha},
                                 id);
}

/// In place of a burst's direction or speed.
constexpr int atRandom = noChange;

void defineBurst(Sprites sprites, std::string_view name, PatternId pattern, int variety, int pieces, double direction,
                 double speed, int life, int options) {
    Burst burst{.pattern = pattern, .variety = variety, .pieces = pieces, .life = life};
    if (direction != atRandom) burst.direction = direction;
    if (speed != atRandom) burst.speed = speed;
    using B = Burst;
    for (bool Burst::*option :
         {&B::front, &B::additive, &B::fades, &B::collides, &B::falls, &B::grows, &B::spins, &B::scatters, &B::boost}) {
        burst.*option = (options & 1) != 0;
        options >>= 1;
    }
    sprites.defineBurst(name, burst);
}

void setDefaultBounce(Sprites sprites, double restitution, Axes axes) {
    sprites.defaults().restitution = restitution;
    sprites.defaults().bounceAxes = axes;
}

void setDefaultMap(Sprites sprites, ObjectId map, bool collides, unsigned options) {
    sprites.defaults().map = map;
    sprites.defaults().collides = collides;
    sprites.defaults().options = options;
}

void setCallback(Script& script, ObjSprite sprite, bool on) {
    if (!on) return sprite.setCallback({});
    sprite.setCallback([notify = Notifier(script)](ObjSprite self) {
        notify(event::SpriteTick, {Value(self.id()), Value(self.type()), Value(self.pattern())});
    });
}

ObjectId idOf(const std::optional<ObjSprite>& sprite) { return sprite ? sprite->id() : noObject; }

std::vector<int> colorOf(ObjSprite sprite) {
    const Color color = sprite.color();
    return {color.r, color.g, color.b, color.a};
}

void bindDefinitions(const Binder& api) {
    api.bind<&Sprites::load>("LoadDefinitions(path)");
    api.constant("PATTERN_NEW", Sprites::firstFree);
    api.bind<definePattern>("DefinePatternA1(id, image, left, top, right, bottom, count, wait, once)");
    api.bind<definePlacedPattern>(
        "DefinePatternA2(id, image, left, top, right, bottom, count, wait, once, originX, originY, hitLeft, hitTop, "
        "hitRight, hitBottom, offsetX, offsetY, scalesOffset, blend, alpha)");
    api.bind<defineCentredPattern>(
        "DefinePatternB1(id, image, left, top, right, bottom, count, wait, once, hitShare, blend, alpha)");
    api.bind<[](Sprites sprites, PatternId pattern, PatternId next) { sprites.linkPattern(pattern, next); }>(
        "LinkPattern(pattern, next)");
    api.bind<&Sprites::namePattern>("NamePattern(name, pattern)");
    api.bind<&Sprites::pattern>("GetPatternID(name)");
    api.bind<[](Script& script, Sprites sprites, Vec2 at, PatternId pattern) {
        return sprites.stamp(at, pattern, script.id);
    }>("StampPattern(x, y, pattern)");

    nameBits(api, {"BURST_FRONT", "BURST_ADD", "BURST_FADE", "BURST_COLLIDE", "BURST_FALL", "BURST_GROW", "BURST_SPIN",
                   "BURST_SCATTER", "BURST_BOOST"});
    api.constant("BURST_RANDOM", atRandom);
    api.bind<defineBurst>("DefineBurst(name, pattern, variety, pieces, direction, speed, life, options)");
    api.bind<[](Script& script, Sprites sprites, std::string_view name, Vec2 at) {
        return sprites.fireBurst(name, at, script.id);
    }>("CreateBurst(name, x, y)");
}

void bindGroups(const Binder& api) {
    api.bind<[](Sprites sprites, Vec2 gravity) { sprites.defaults().gravity = gravity; }>(
        "SetSpriteDefaultGravity(x, y)");
    api.bind<setDefaultBounce>("SetSpriteDefaultBounce(restitution, axes)");
    api.bind<setDefaultMap>("SetSpriteDefaultMap(map, collides, options)");
    api.bind<&Sprites::setArea>("SetSpriteArea(left, top, right, bottom)");
    api.bind<&Sprites::setFloor>("SetSpriteFloor(x, y)");
    api.bind<&Sprites::setView>("SetSpriteView(width, height)");

    nameNumbers(api, {"SPRITE_POSITION", "SPRITE_VELOCITY", "SPRITE_GRAVITY", "SPRITE_SCALE"});
    api.bind<&Sprites::find>("GetSpriteID(mask)");
    api.bind<&Sprites::remove>("DeleteSprites(mask)");
    api.bind<&Sprites::setHolds>("HoldSprites(mask, holds)");
    api.bind<&Sprites::add>("AddToSprites(mask, what, x, y)");
    api.bind<&Sprites::advance>("AdvanceSprites(mask, frames)");
    api.bind<[](Script& script, std::string_view name, std::uint32_t mask, bool clearFirst) {
        script.game.drawSprites(name, script.world, mask, clearFirst);
    }>("RenderSpritesToTexture(name, mask, clear)");
    api.bind<&Sprites::reset>("ResetSprites()");
}

void bindLooks(const Binder& api) {
    api.bind<&ObjSprite::pattern>("ObjSprite_GetPattern(sprite)");
    api.bind<[](ObjSprite sprite, PatternId pattern) { sprite.setPattern(pattern); }>(
        "ObjSprite_SetPattern(sprite, pattern)");
    api.bind<&ObjSprite::patternFramesLeft>("ObjSprite_GetPatternFramesLeft(sprite)");
    api.bind<&ObjSprite::setPatternFramesLeft>("ObjSprite_SetPatternFramesLeft(sprite, frames)");
    api.bind<[](ObjSprite sprite) { return Vec2(sprite.directionFrames()[0], sprite.directionFrames()[1]); }>(
        "ObjSprite_GetDirectionFrames(sprite)");
    api.bind<&ObjSprite::setDirectionFrames>("ObjSprite_SetDirectionFrames(sprite, offsetX, offsetY)");
    api.bind<&ObjSprite::drawnPattern>("ObjSprite_GetDrawnPattern(sprite)");
    api.bind<&ObjSprite::setSpin>("ObjSprite_SetSpin(sprite, degrees, growthX, growthY)");
    api.bind<&ObjSprite::spin>("ObjSprite_GetSpin(sprite)");
    api.bind<&ObjSprite::growth>("ObjSprite_GetGrowth(sprite)");
    api.bind<&ObjSprite::setPose>("ObjSprite_SetPose(sprite, degrees, scaleX, scaleY)");
    api.bind<&ObjSprite::add>("ObjSprite_Add(sprite, what, x, y)");

    nameNumbers(api,
                {"FADE_NONE", "FADE_DELETE", "FADE_BLINK", "FADE_BLINK_DELETE", "FADE_BLINK2", "FADE_BLINK2_DELETE",
                 "FADE_OUT", "FADE_OUT_DELETE", "FADE_IN", "FADE_IN_DELETE", "FADE_LATE_OUT", "FADE_LATE_OUT_DELETE",
                 "FADE_LATE_OUT2", "FADE_LATE_OUT2_DELETE", "FADE_BLINK4", "FADE_BLINK4_DELETE"});
    api.bind<&ObjSprite::fade>("ObjSprite_Fade(sprite, mode, frames)");
    api.bind<&ObjSprite::fadeMode>("ObjSprite_GetFadeMode(sprite)");
    api.bind<&ObjSprite::fadeTicksLeft>("ObjSprite_GetFadeFramesLeft(sprite)");
    api.bind<&ObjSprite::fadeLength>("ObjSprite_GetFadeLength(sprite)");
    api.bind<&ObjSprite::fadeAlpha>("ObjSprite_GetFadeAlpha(sprite)");
    api.bind<colorOf>("ObjSprite_GetColor(sprite)");
    api.bind<&ObjSprite::isShown>("ObjSprite_IsShown(sprite)");
    api.bind<&ObjSprite::setOutlined>("ObjSprite_SetOutlined(sprite, on)");
}

void bindRules(const Binder& api) {
    api.bind<&ObjSprite::type>("ObjSprite_GetType(sprite)");
    api.bind<&ObjSprite::setType>("ObjSprite_SetType(sprite, type)");
    api.bind<&ObjSprite::age>("ObjSprite_GetAge(sprite)");
    api.bind<&ObjSprite::parent>("ObjSprite_GetParent(sprite)");
    api.bind<&ObjSprite::setParent>("ObjSprite_SetParent(sprite, parent)");
    api.bind<&ObjSprite::screenPosition>("ObjSprite_GetScreenPosition(sprite)");
    api.bind<&ObjSprite::centre>("ObjSprite_GetCenter(sprite)");
    api.bind<&ObjSprite::setAutoDelete>("ObjSprite_SetAutoDelete(sprite, on)");
    api.bind<&ObjSprite::autoDeletes>("ObjSprite_IsAutoDelete(sprite)");

    api.bind<&ObjSprite::life>("ObjSprite_GetLife(sprite)");
    api.bind<&ObjSprite::setLife>("ObjSprite_SetLife(sprite, life)");
    api.bind<&ObjSprite::maxLife>("ObjSprite_GetMaxLife(sprite)");
    api.bind<&ObjSprite::setMaxLife>("ObjSprite_SetMaxLife(sprite, life)");
    api.bind<&ObjSprite::power>("ObjSprite_GetPower(sprite)");
    api.bind<&ObjSprite::setPower>("ObjSprite_SetPower(sprite, power)");
    api.bind<&ObjSprite::damage>("ObjSprite_Damage(sprite, amount)");
    api.bind<&ObjSprite::damageBy>("ObjSprite_DamageBy(sprite, attacker)");

    api.constant("EV_SPRITE_TICK", event::SpriteTick);
    api.bind<setCallback>("ObjSprite_SetCallback(sprite, on)");
    nameBits(api, {"HOLD_MOTION", "HOLD_ANIMATION", "HOLD_CALLBACK", "HOLD_DRAWING", "HOLD_SORTING"});
    api.bind<&ObjSprite::holds>("ObjSprite_GetHolds(sprite)");
    api.bind<&ObjSprite::setHolds>("ObjSprite_SetHolds(sprite, holds)");
    api.bind<&ObjSprite::advance>("ObjSprite_Advance(sprite, frames)");

    api.bind<[](ObjSprite sprite, std::uint32_t mask, bool rotated) { return idOf(sprite.check(mask, rotated)); }>(
        "ObjSprite_Check(sprite, mask, rotated)");
    api.bind<&ObjSprite::checkAll>("ObjSprite_CheckAll(sprite, mask, rotated)");
    api.bind<[](ObjSprite sprite, std::uint32_t mask, double range) {
        return idOf(range < 0 ? sprite.nearest(mask) : sprite.nearest(mask, range));
    }>("ObjSprite_GetNearest(sprite, mask, range)");
}

void bindPhysics(const Binder& api) {
    api.bind<&ObjPhysics::position>("ObjPhysics_GetPosition(object)");
    api.bind<&ObjPhysics::setPosition>("ObjPhysics_SetPosition(object, x, y)");
    api.bind<&ObjPhysics::setHeading>("ObjPhysics_SetHeading(object, speed, angle)");
    api.bind<&ObjPhysics::velocity>("ObjPhysics_GetVelocity(object)");
    api.bind<&ObjPhysics::setVelocity>("ObjPhysics_SetVelocity(object, x, y)");
    api.bind<&ObjPhysics::aimAt>("ObjPhysics_AimAt(object, x, y, speed)");
    api.bind<&ObjPhysics::gravity>("ObjPhysics_GetGravity(object)");
    api.bind<&ObjPhysics::setGravity>("ObjPhysics_SetGravity(object, x, y)");
    nameNumbers(api, {"AXES_NONE", "AXES_X", "AXES_Y", "AXES_BOTH"});
    api.bind<&ObjPhysics::setBounce>("ObjPhysics_SetBounce(object, restitution, axes)");
    api.bind<&ObjPhysics::restitution>("ObjPhysics_GetRestitution(object)");
    api.bind<&ObjPhysics::bounceAxes>("ObjPhysics_GetBounceAxes(object)");
    api.bind<&ObjPhysics::hitBox>("ObjPhysics_GetHitBox(object)");
    api.bind<&ObjPhysics::setHitBox>("ObjPhysics_SetHitBox(object, left, top, right, bottom)");
    api.bind<&ObjPhysics::setMap>("ObjPhysics_SetMap(object, map)");
    api.bind<&ObjPhysics::map>("ObjPhysics_GetMap(object)");
    nameBits(api, {"PHYSICS_IGNORE_FLOOR", "PHYSICS_BLOCK_MASK", "PHYSICS_DIE_ON_BLOCK", "PHYSICS_CLEAR_EVENTS",
                   "PHYSICS_PLATFORM", "PHYSICS_MOVING_WALL", "PHYSICS_RIDE"});
    api.bind<&ObjPhysics::options>("ObjPhysics_GetOptions(object)");
    api.bind<&ObjPhysics::setOptions>("ObjPhysics_SetOptions(object, options)");
    api.bind<&ObjPhysics::stickTo>("ObjPhysics_StickTo(object, other)");
    api.bind<&ObjPhysics::carrier>("ObjPhysics_GetCarrier(object)");
    api.bind<&ObjPhysics::carrierOffset>("ObjPhysics_GetCarrierOffset(object)");
    api.bind<&ObjPhysics::moveNow>("ObjPhysics_MoveNow(object)");
    nameBits(api, {"OUTCOME_BLOCKED_X", "OUTCOME_BLOCKED_Y", "OUTCOME_GROUND", "OUTCOME_EVENT"});
    api.bind<&ObjPhysics::outcome>("ObjPhysics_GetOutcome(object)");
    api.bind<[](ObjPhysics object, unsigned bits) { return (object.outcome() & bits) != 0; }>(
        "ObjPhysics_HasOutcome(object, outcomes)");
    api.bind<&ObjPhysics::tileValue>("ObjPhysics_GetTileValue(object)");
}

}  // namespace

void bindPatternSprites(const Binder& api) {
    const Binder added = api.additions();
    added.constant("OBJ_SPRITE", ObjectKind::Sprite);
    added.bind<[](Script& script, Vec2 at, PatternId pattern) {
        return ObjSprite::create(script.world, at, pattern, script.id);
    }>("ObjSprite_Create(x, y, pattern)");
    bindDefinitions(added);
    bindGroups(added);
    bindLooks(added);
    bindRules(added);
    bindPhysics(added);
}

}  // namespace tamakaze::builtins
