#include "tamakaze/projectile.hpp"

#include "world/field.hpp"
#include "world/motion.hpp"

namespace tamakaze {
namespace {

Shot* shotOf(const Projectile& handle) { return handle.world().find<Shot>(handle.id()); }

Handled* handledOf(const Projectile& handle) {
    const Shot* const shot = shotOf(handle);
    return shot ? shot->handled : nullptr;
}

Projectiles& projectilesOf(const Projectile& handle) { return fieldOf(handle.world()).projectiles; }

template <class T>
T read(const Projectile& handle, T Handled::*member, T otherwise) {
    const Handled* const handled = handledOf(handle);
    return handled ? handled->*member : otherwise;
}

template <class T>
void write(const Projectile& handle, T Handled::*member, const T& value) {
    if (Handled* const handled = handledOf(handle)) handled->*member = value;
}

void setShape(const Projectile& handle, const decltype(Handled::shape)& shape) {
    Handled* const handled = handledOf(handle);
    if (!handled) return;
    if (std::holds_alternative<Rect>(shape) && !handled->hasBox()) projectilesOf(handle).boxed.push_back(handle.id());
    handled->shape = shape;
    shotOf(handle)->refreshLook(fieldOf(handle.world()), handle.world().rowOf(handle.id()));
}

/// Returns whether it is the default's turn. A shot that is `Null` gets no more messages.
template <class Message, class... Parameters>
bool lacks(const Projectile& to, std::string_view name, Message HandlerType::*message, Parameters&&... parameters) {
    const Handled* const handled = handledOf(to);
    if (!handled || handled->state == ShotState::Null) return false;
    const Message member = handled->kind->type->*message;
    if (member) projectilesOf(to).send(*handled, name, member, std::forward<Parameters>(parameters)...);
    return !member;
}

}  // namespace

void Projectile::attach(std::string_view handler, const Arguments& arguments, ObjectId owner) const {
    Shot* const shot = shotOf(*this);
    if (!shot) return;
    Projectiles& projectiles = projectilesOf(*this);
    projectiles.attach(*shot, projectiles.kindNamed(handler), {.owner = owner, .arguments = arguments});
}

void Projectile::detach() const {
    if (Shot* const shot = shotOf(*this)) projectilesOf(*this).detach(*shot);
}

std::string_view Projectile::handlerName() const {
    const Handled* const handled = handledOf(*this);
    return handled ? handled->kind->name : std::string_view();
}

void* Projectile::stateIf(const HandlerType& type) const {
    const Handled* const handled = handledOf(*this);
    return handled && handled->kind->type == &type ? handled->handler : nullptr;
}

ObjectId Projectile::owner() const { return read(*this, &Handled::owner, noObject); }
Side Projectile::side() const { return shotOf(*this) ? shotOf(*this)->side : Side::Enemy; }
int Projectile::subKey() const { return read(*this, &Handled::subKey, 0); }
ShotState Projectile::state() const { return read(*this, &Handled::state, ShotState::Null); }
ShotType Projectile::type() const { return read(*this, &Handled::type, ShotType::Phantom); }
Facing Projectile::facing() const { return read(*this, &Handled::facing, Facing::Right); }

void Projectile::setState(ShotState state) const {
    if (handledOf(*this)) projectilesOf(*this).setState(*shotOf(*this), state);
}

void Projectile::setType(ShotType type) const { write(*this, &Handled::type, type); }
void Projectile::setFacing(Facing facing) const { write(*this, &Handled::facing, facing); }
void Projectile::setWidth(double width) const { write(*this, &Handled::width, width); }
void Projectile::setRehitInterval(int ticks) const { write(*this, &Handled::rehitInterval, std::max(ticks, 1)); }

void Projectile::setHitBox(const Rect& box) const { setShape(*this, box); }
void Projectile::setHitCircle(const Circle& circle) const { setShape(*this, circle); }
void Projectile::setHitLine(const Line& line) const { setShape(*this, line); }

std::optional<Rect> Projectile::hitBox() const {
    const Handled* const handled = handledOf(*this);
    return handled && handled->hasBox() ? std::optional(handled->boxAt(position()).box) : std::nullopt;
}

HitInfo Projectile::hitInfo() const {
    HitInfo info = read(*this, &Handled::hit, {});
    info.damage = damage().value_or(0);
    return info;
}

void Projectile::setHitInfo(const HitInfo& info) const {
    write(*this, &Handled::hit, info);
    setDamage(info.damage);
}

void Projectile::setIgnoresFreeze(bool ignores) const {
    if (shotOf(*this)) world().rows.set(world().rowOf(id()), flag::ignoresFreeze, ignores);
}

void Projectile::advance() const {
    if (handledOf(*this)) Motion(world(), world().rowOf(id())).moveOnce();
}

void Projectile::playSound(const BodyHit& hit) const {
    field().playSound(hit.guarded ? hit.info.guardSound : hit.info.sound);
}

void Projectile::sendInit(const Arguments& arguments) const {
    if (!handledOf(*this)) return;
    setState(ShotState::Valid);
    lacks(*this, "init", &HandlerType::init, *this, arguments);
}

void Projectile::sendMove() const {
    if (lacks(*this, "move", &HandlerType::move, *this)) state() == ShotState::Vanish ? remove() : advance();
}

void Projectile::sendDisp(Canvas& canvas) const {
    if (lacks(*this, "disp", &HandlerType::disp, ProjectileView(*this), canvas)) canvas.drawShot();
}

void Projectile::sendHitShot(Projectile other) const {
    if (lacks(*this, "hitShot", &HandlerType::hitShot, *this, other)) sendDecrease();
}

void Projectile::sendHitBody(const BodyHit& hit) const {
    if (!lacks(*this, "hitBody", &HandlerType::hitBody, *this, hit)) return;
    playSound(hit);
    sendDecrease();
}

void Projectile::sendChangeAct(ObjBody victim, HitInfo& info) const {
    lacks(*this, "changeAct", &HandlerType::changeAct, *this, victim, info);
}

void Projectile::sendDecrease() const {
    if (!lacks(*this, "decrease", &HandlerType::decrease, *this) || multi() == Shot::resistant) return;
    setMulti(multi() - 1);
    if (multi() <= 0) sendVanish();
}

void Projectile::sendVanish() const {
    if (lacks(*this, "vanish", &HandlerType::vanish, *this)) setState(ShotState::Vanish);
}

void Projectile::sendBackScroll(Vec2 by) const {
    if (lacks(*this, "backScroll", &HandlerType::backScroll, *this, by)) setPosition(position() + by);
}

}  // namespace tamakaze
