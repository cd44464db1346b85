// What scripts can do with handlers and bodies. ph3 has none of it.
#include <fmt/core.h>

#include "builtins/areas.hpp"
#include "builtins/stage_context.hpp"

namespace tamakaze::builtins {

template <>
struct Argument<Playfield> {
    static Playfield from(script::Host& host) { return Playfield(scriptOf(host).world); }
};

template <>
struct Argument<Arguments> {
    static Arguments from(script::Host&, const Value& list) {
        if (!list.isArray()) return {list.toReal()};
        std::array<double, Arguments::most + 1> numbers{};  // With one too many, it is refused.
        const std::size_t count = std::min(list.size(), numbers.size());
        for (std::size_t i = 0; i < count; ++i) numbers[i] = list.at(i).toReal();
        return Arguments(std::span(numbers).first(count));
    }
};

namespace {

enum class Message { Null, Init, Move, HitShot, Decrease, Vanish, BackScroll };
enum class HitPart { Shot, Guarded, Damage, Stun, KnockBack, HitStop, Height, Reaction, IsSuper };

void send(Projectile shot, Message message, double first, double second) {
    switch (message) {
        case Message::Null: return shot.setState(ShotState::Null);
        case Message::Init: return shot.sendInit({first, second});
        case Message::Move: return shot.sendMove();
        case Message::HitShot: return shot.sendHitShot({shot.world(), math::toInt(first)});
        case Message::Decrease: return shot.sendDecrease();
        case Message::Vanish: return shot.sendVanish();
        case Message::BackScroll: return shot.sendBackScroll({first, second});
    }
    throw Fault(fmt::format("{} is no message: use a SHOT_ACT_ constant", static_cast<int>(message)));
}

void attach(Projectile shot, std::string_view handler, ObjectId owner, const Arguments& arguments) {
    handler.empty() ? shot.detach() : shot.attach(handler, arguments, owner);
}

void makeBody(ObjBody body, int target, const Rect& box) {
    constexpr int targetEnemy = 22, targetPlayer = 23;
    if (target != targetEnemy && target != targetPlayer) throw Fault("a body's side is TARGET_ENEMY or TARGET_PLAYER");
    body.receiveIn(target == targetPlayer ? Side::Player : Side::Enemy, box);
}

Value hitPart(ObjBody body, int index, HitPart part) {
    const std::span<const BodyHit> hits = body.hits();
    if (static_cast<std::size_t>(index) >= hits.size()) {
        throw Fault(fmt::format("there is no hit {}: the body has {}, counted from 0", index, hits.size()));
    }
    const auto number = [](auto value) { return Value(static_cast<double>(value)); };
    const auto& [shot, victim, guarded, info] = hits[index];
    switch (part) {
        case HitPart::Shot: return number(shot);
        case HitPart::Guarded: return Value::boolean(guarded);
        case HitPart::Damage: return number(guarded ? info.guardDamage : info.damage);
        case HitPart::Stun: return number(info.stun);
        case HitPart::KnockBack: return number(info.knockBack);
        case HitPart::HitStop: return number(info.hitStop);
        case HitPart::Height: return number(info.height);
        case HitPart::Reaction: return number(info.reaction);
        case HitPart::IsSuper: return Value::boolean(info.isSuper);
    }
    throw Fault(fmt::format("{} is no part of a hit: use a HIT_ constant", static_cast<int>(part)));
}

void bindHandlerConstants(const Binder& api) {
    api.constant("SHOT_ACT_NULL", Message::Null);
    api.constant("SHOT_ACT_INIT", Message::Init);
    api.constant("SHOT_ACT_MOVE", Message::Move);
    api.constant("SHOT_ACT_HIT_SHOT", Message::HitShot);
    api.constant("SHOT_ACT_DECREASE", Message::Decrease);
    api.constant("SHOT_ACT_VANISH", Message::Vanish);
    api.constant("SHOT_ACT_BACK_SCROLL", Message::BackScroll);
    api.constant("SHOT_STATE_NULL", ShotState::Null);
    api.constant("SHOT_STATE_VALID", ShotState::Valid);
    api.constant("SHOT_STATE_VANISH", ShotState::Vanish);
    api.constant("HIT_SHOT_ID", HitPart::Shot);
    api.constant("HIT_IS_GUARDED", HitPart::Guarded);
    api.constant("HIT_DAMAGE", HitPart::Damage);
    api.constant("HIT_STUN", HitPart::Stun);
    api.constant("HIT_KNOCK_BACK", HitPart::KnockBack);
    api.constant("HIT_STOP", HitPart::HitStop);
    api.constant("HIT_HEIGHT", HitPart::Height);
    api.constant("HIT_REACTION", HitPart::Reaction);
    api.constant("HIT_IS_SUPER", HitPart::IsSuper);
}

}  // namespace

void bindHandlers(const Binder& api) {
    const Binder added = api.only(audience::inStage).additions();
    added.bind<attach>("ObjShot_SetHandler(shot, handler, owner, arguments)");
    added.bind<&Projectile::handlerName>("ObjShot_GetHandler(shot)");
    added.bind<send>("ObjShot_SendMessage(shot, message, p1, p2)");
    added.bind<&Projectile::state>("ObjShot_GetState(shot)");
    added.bind<&Projectile::subKey>("ObjShot_GetSubKey(shot)");
    added.bind<&Projectile::setIgnoresFreeze>("ObjShot_SetIgnoreFreeze(shot, ignores)");
    added.bind<&Playfield::liveCount>("GetLiveShotCount(owner, handler)");
    added.bind<&Playfield::freeze>("StartSuperFreeze(frames)");
    added.bind<&Playfield::freezeLeft>("GetSuperFreezeFrames()");
    added.bind<&Playfield::scroll>("ScrollShots(dx, dy)");

    added.bind<makeBody>("ObjBody_SetBox(object, target, left, top, right, bottom)");
    added.bind<&ObjBody::setGuarding>("ObjBody_SetGuard(object, guards)");
    added.bind<&ObjBody::life>("ObjBody_GetLife(object)");
    added.bind<&ObjBody::setLife>("ObjBody_SetLife(object, life)");
    added.bind<[](ObjBody body) { return body.hits().size(); }>("ObjBody_GetHitCount(object)");
    added.bind<hitPart>("ObjBody_GetHitInfo(object, index, part)");
    bindHandlerConstants(added);
}

}  // namespace tamakaze::builtins
