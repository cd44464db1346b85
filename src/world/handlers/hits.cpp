#include "world/handlers/hits.hpp"

#include <algorithm>

#include "world/field.hpp"

namespace tamakaze {

Body& Hits::bodyOf(const Renderable& object) {
    const Side side = object.kind == ObjectKind::Player ? Side::Player : Side::Enemy;
    return bodies_.try_emplace(object.id, Body{side}).first->second;
}

const Body* Hits::findBody(ObjectId id) const {
    const auto found = bodies_.find(id);
    return found != bodies_.end() && field_.contains(id) ? &found->second : nullptr;
}

Vec2 Hits::positionOf(const Renderable& object) const {
    const Row row = field_.rowOf(object);
    const bool moves = row != noRow && field_.rows.has(row, flag::movable);
    return moves ? field_.rows.position(row) : Vec2{object.position.x, object.position.y};
}

bool Hits::isOpen(const Renderable& object) const {
    const Player* const player = field_.player;
    return &object == player ? player->state == PlayerState::Normal && player->invincibility <= 0 : object.active;
}

void Hits::addTouch(const Shot& shot, const Object& body) {
    if (!shot.deleted) strikes_.push_back({field_.rowOf(shot), body.id, shot.id, body.id});
}

void Hits::gatherShots(Side side) {
    std::vector<Collider>& colliders = shots_[static_cast<int>(side)];
    field_.forEachRow(flag::handled, everywhere, [&](Row row) {
        if (!field_.rows.has(row, flagOf(side)) || !field_.rows.has(row, flag::active)) return;
        const auto& shot = field_.at<Shot>(row);
        if (!shot.hasOwnShape(field_.rows.age[row])) return;
        if (shot.handled->hasBox())
            return colliders.push_back({shot.handled->boxAt(field_.rows.position(row)), shot.id, row});
        shapes_.clear();
        shot.addShapes(field_, row, everywhere, shapes_);
        for (const Shape& shape : shapes_) colliders.push_back({shape, shot.id, row});
    });
}

void Hits::gatherBodies(Side side) {
    targets_.clear();
    for (auto& [id, body] : bodies_) {
        if (body.side != side || !body.box) continue;
        const Renderable& object = *field_.find<Renderable>(id);
        const Vec2 now = positionOf(object);
        const Vec2 motion = now - std::exchange(body.start, now).value_or(now);
        if (isOpen(object)) targets_.push_back({SweptBox{moved(*body.box, now), motion}, id, id});
    }
}

template <class Found>
void Hits::forEachTouch(std::span<const Collider> many, std::span<const Collider> few, Found found) {
    if (few.empty()) return;
    const auto boundsOf = [](const Collider& of) {
        return std::visit([](auto& shape) { return shape.bounds(); }, of.shape);
    };
    bounds_.clear();
    for (const Collider& collider : few) bounds_.push_back(boundsOf(collider));
    index_.build(bounds_);
    for (const Collider& collider : many) {
        index_.forEachNear(boundsOf(collider), [&](std::size_t i) {
            if (std::visit([](auto& a, auto& b) { return touches(a, b); }, collider.shape, few[i].shape))
                found(collider, few[i]);
        });
    }
}

void Hits::resolve() {
    ++tick_;
    std::erase_if(bodies_, [&](const auto& entry) { return !field_.contains(entry.first); });
    for (auto& [id, body] : bodies_) body.hits.clear();

    const Projectiles& projectiles = field_.projectiles;
    const bool bothSides = projectiles.count(Side::Enemy) > 0 && projectiles.count(Side::Player) > 0;
    for (const Side side : {Side::Enemy, Side::Player}) {
        std::vector<Collider>& shots = shots_[static_cast<int>(side)];
        shots.clear();
        gatherBodies(opposite(side));
        if (projectiles.count(side) > 0 && (bothSides || !targets_.empty())) gatherShots(side);
        forEachTouch(shots, targets_, [&](const Collider& shot, const Collider& body) {
            strikes_.push_back({shot.order, body.order, shot.id, body.id});
        });
    }
    const auto [few, many] = std::ranges::minmax(shots_[0], shots_[1], {}, &std::vector<Collider>::size);
    forEachTouch(many, few, [&](const Collider& a, const Collider& b) {
        const auto [older, newer] = std::ranges::minmax(a, b, {}, &Collider::order);
        clashes_.push_back({older.order, newer.order, older.id, newer.id});
    });

    std::ranges::sort(clashes_);
    for (const Touch& touch : clashes_) clash(touch);
    clashes_.clear();
    std::ranges::sort(strikes_);
    for (const Touch& touch : strikes_) strike(touch);
    strikes_.clear();
}

Shot* Hits::colliding(ObjectId id) const {
    auto* const shot = field_.find<Shot>(id);
    return shot && shot->handled && shot->handled->collides() ? shot : nullptr;
}

void Hits::clash(const Touch& touch) {
    Shot* const first = colliding(touch.shot);
    Shot* const second = colliding(touch.other);
    if (!first || !second) return;
    // The pair keeps to the longer of their intervals.
    const bool firstKeeps = first->handled->rehitInterval >= second->handled->rehitInterval;
    if (!(firstKeeps ? first : second)->handled->tryToHit(firstKeeps ? touch.other : touch.shot, tick_)) return;

    const Projectile a(field_, touch.shot), b(field_, touch.other);
    a.sendHitShot(b);
    b.sendHitShot(a);
}

void Hits::strike(const Touch& touch) {
    const Shot* const shot = colliding(touch.shot);
    auto* const victim = field_.find<Renderable>(touch.other);
    if (!shot || !victim || !shot->handled->tryToHit(touch.other, tick_)) return;

    const Projectile projectile(field_, touch.shot);
    BodyHit hit{touch.shot, touch.other, bodyOf(*victim).guarding && shot->handled->type != ShotType::Shield,
                projectile.hitInfo()};
    if (!hit.guarded) projectile.sendChangeAct({field_, touch.other}, hit.info);
    if (!victim->deleted) harm(*victim, *shot, hit);
    projectile.sendHitBody(hit);
}

void Hits::harm(Renderable& victim, const Shot& shot, const BodyHit& hit) {
    const double damage = hit.guarded ? hit.info.guardDamage : hit.info.damage;
    Body& body = bodyOf(victim);
    body.hits.push_back(hit);
    body.life = std::max(body.life - damage, 0.0);
    if (Enemy::holds(victim.kind)) static_cast<Enemy&>(victim).takeHit(shot, damage);
    if (&victim == field_.player && !hit.guarded) field_.player->hitBy = hit.shot;
}

}  // namespace tamakaze
