#include "world/contacts.hpp"

#include <algorithm>

#include "world/field.hpp"

namespace tamakaze {

void Contacts::addPlayer(Player& player, Vec2 position) {
    const auto add = [&](const std::vector<Circle>& circles, std::vector<Collider>& to) {
        for (const Circle& circle : circles) to.push_back({Circle{position + circle.centre, circle.radius}, &player});
    };
    add(player.hitCircles, hitCircles_);
    add(player.grazeCircles, grazeCircles_);
}

void Contacts::addAttack(Object& source, const Shape& shape, bool erasesShots) {
    attacks_.push_back({shape, &source});
    if (erasesShots) erasers_.push_back({shape, &source});
}

void Contacts::addShotShape(Shot& shot, const Shape& shape) {
    if (shot.side == Side::Enemy) {
        addHazard(shot, shape);
    } else {
        addAttack(shot, shape, field_.rows.has(field_.rowOf(shot), flag::eraser));
    }
}

void Contacts::resolve() {
    ++pass_;
    if (field_.projectiles.isFrozen()) dropFrozenShapes();
    addEnemyCircles();
    if (outlines) recordOutlines();
    // A boss that is not listed yet can be shot too.
    for (const TargetPoint& last : targetPoints_) {
        if (auto* enemy = field_.find<Enemy>(last.enemy); enemy && enemy->active) enemy->shotHits = 0;
    }
    targetPoints_.clear();
    for (const Collider& target : targets_) targetPoints_.push_back({target.source->id, target.shape.circle().centre});

    // All pairs are found before any acts, since an effect can run a script.
    pairs_.clear();
    findPlayerPairs();
    findDamagePairs();
    findErasePairs();

    recordTouches();
    for (const Pair& pair : pairs_) apply(pair);
    field_.hits.resolve();
    for (auto* colliders : {&hitCircles_, &grazeCircles_, &hazards_, &targets_, &attacks_, &erasers_}) {
        colliders->clear();
    }
}

/// ph3 quirk: an enemy's touches add up until it is listed.
[[gnu::flatten]] void Contacts::recordTouches() {
    const auto isUnlistedEnemy = [](const Object* object) {
        return object && Enemy::holds(object->kind) && !static_cast<const Enemy*>(object)->listed;
    };
    if (!someTouchesLast_) touches_.clear();
    std::erase_if(touches_, [&](const Touch& touch) { return !isUnlistedEnemy(field_.find(touch.object)); });
    someTouchesLast_ = !touches_.empty();
    for (const Pair& pair : pairs_) {
        touches_.push_back({pair.friendly->id, pair.hostile->id});
        touches_.push_back({pair.hostile->id, pair.friendly->id});
        someTouchesLast_ = someTouchesLast_ || isUnlistedEnemy(pair.hostile);
    }
    touchesSorted_ = false;
}

std::span<const Contacts::Touch> Contacts::touchesOf(ObjectId object) {
    if (!std::exchange(touchesSorted_, true)) std::ranges::stable_sort(touches_, {}, &Touch::object);
    return std::ranges::equal_range(touches_, object, {}, &Touch::object);
}

void Contacts::dropFrozenShapes() {
    const auto isFrozen = [&](const Collider& collider) {
        const auto* const shot = field_.find<Shot>(collider.source->id);
        return shot && !field_.rows.has(field_.rowOf(*shot), flag::active);
    };
    for (auto* colliders : {&hazards_, &attacks_, &erasers_}) std::erase_if(*colliders, isFrozen);
}

void Contacts::addEnemyCircles() {
    for (Enemy* enemy : field_.enemies()) {
        enemy->shotHits = 0;
        if (enemy->deleted) continue;
        for (const Circle& relative : enemy->circles) {
            const Vec2 position = math::truncated(field_.rows.position(field_.rowOf(*enemy)));
            const Circle circle{position + relative.centre, relative.radius};
            addTarget(*enemy, circle);
            addHazard(*enemy, circle);
        }
    }
}

void Contacts::index(std::span<const Collider> colliders) {
    boxes_.clear();
    for (const Collider& collider : colliders) boxes_.push_back(collider.shape.bounds());
    index_.build(boxes_);
}

/// Calls `visit(shot, shape)` for at least those shapes of one side's shots that reach into the box.
template <class Visit>
void Contacts::forEachOwnShape(std::int32_t side, const Rect& near, Visit visit) {
    const auto visitBox = [&](Shot& shot, const SweptBox& box) {
        if constexpr (std::invocable<Visit, Shot&, SweptBox>) {
            visit(shot, box);
        } else {
            shapes_.clear();
            shot.addShapes(field_, field_.rowOf(shot), near, shapes_);
            for (const Shape& shape : shapes_) visit(shot, shape);
        }
    };
    field_.forEachRow(side, near, [&](Row row) {
        auto& shot = field_.at<Shot>(row);
        if (!field_.rows.has(row, flag::active) || !shot.hasOwnShape(field_.rows.age[row])) return;
        if (shot.handled && shot.handled->hasBox())
            return visitBox(shot, shot.handled->boxAt(field_.rows.position(row)));
        shapes_.clear();
        shot.addShapes(field_, row, near, shapes_);
        if (shapes_.empty() || isOffScreen(shot)) return;
        for (const Shape& shape : shapes_) visit(shot, shape);
    });
}

void Contacts::recordOutlines() {
    outlines->clear();
    const auto adding = [this](Role role) {
        return [=, this](const Object& source, const Shape& shape) { outlines->push_back({role, source.id, shape}); };
    };
    forEachOwnShape(flag::playerShot, everywhere, adding(Role::Attack));
    forEachOwnShape(flag::enemyShot, everywhere, adding(Role::Hazard));
    for (const auto& [role, colliders] : {std::pair(Role::Attack, &attacks_),
                                          {Role::Target, &targets_},
                                          {Role::Hazard, &hazards_},
                                          {Role::PlayerGraze, &grazeCircles_},
                                          {Role::PlayerHit, &hitCircles_}}) {
        for (const Collider& collider : *colliders) adding(role)(*collider.source, collider.shape);
    }
}

/// ph3 quirk: an enemy's plain shot is left out if none of its circles covers a whole pixel of a square as wide as
/// the screen, unless the player may go left of or above the origin.
bool Contacts::isOffScreen(const Shot& shot) const {
    if (shot.side == Side::Player || shot.isLaser()) return false;
    if (field_.player && (field_.player->clip.left < 0 || field_.player->clip.top < 0)) return false;
    const auto pixel = [&](double coordinate) {
        return std::clamp(math::toInt(coordinate), 0, field_.view.screen.width);
    };
    return std::ranges::all_of(shapes_, [&](const Shape& shape) {
        const Rect box = shape.bounds();
        return pixel(box.left) == pixel(box.right) || pixel(box.top) == pixel(box.bottom);
    });
}

[[gnu::flatten]] void Contacts::findPlayerPairs() {
    if (hitCircles_.empty() && grazeCircles_.empty()) return;
    const auto test = [&](Object& source, const auto& shape) {
        for (const Collider& own : hitCircles_) {
            if (touches(own.shape, shape)) pairs_.push_back({Effect::Hit, own.source, &source});
        }
        for (const Collider& own : grazeCircles_) {
            if (!touches(own.shape, shape)) continue;
            Pair& pair = pairs_.emplace_back(Effect::Graze, own.source, &source);
            if (!canBeGrazed(source)) continue;
            pair.position = source.deleted ? own.shape.circle().centre : field_.rows.position(field_.rowOf(source));
        }
    };
    for (const Collider& hazard : hazards_) test(*hazard.source, hazard.shape);

    Rect near{unbounded, unbounded, -unbounded, -unbounded};
    for (const auto* circles : {&hitCircles_, &grazeCircles_}) {
        for (const Collider& own : *circles) near = united(near, own.shape.bounds());
    }
    if (field_.shots.count(Side::Enemy) > 0) forEachOwnShape(flag::enemyShot, near, test);
}

[[gnu::flatten]] void Contacts::findDamagePairs() {
    if (targets_.empty()) return;
    index(targets_);
    const auto test = [&](Object& source, const auto& shape) {
        index_.forEachNear(shape.bounds(), [&](std::size_t i) {
            if (touches(shape, targets_[i].shape)) pairs_.push_back({Effect::Damage, &source, targets_[i].source});
        });
    };
    for (const Collider& attack : attacks_) test(*attack.source, attack.shape);
    if (field_.shots.count(Side::Player) > 0) forEachOwnShape(flag::playerShot, index_.extent(), test);
}

void Contacts::findErasePairs() {
    if (mayHaveErasers && field_.shots.count(Side::Player) > 0) {
        forEachOwnShape(flag::eraser, everywhere, [&](Shot& shot, const Shape& shape) {
            erasers_.push_back({shape, &shot});
        });
    }
    if (erasers_.empty()) return;
    index(erasers_);
    const auto test = [&](Object& source, const auto& shape) {
        index_.forEachNear(shape.bounds(), [&](std::size_t i) {
            if (touches(erasers_[i].shape, shape)) pairs_.push_back({Effect::Erase, erasers_[i].source, &source});
        });
    };
    for (const Collider& hazard : hazards_) {
        if (Shot::holds(hazard.source->kind)) test(*hazard.source, hazard.shape);
    }
    forEachOwnShape(flag::enemyShot, index_.extent(), test);
}

void Contacts::apply(const Pair& pair) {
    auto* hostileShot = Shot::holds(pair.hostile->kind) ? static_cast<Shot*>(pair.hostile) : nullptr;
    switch (pair.effect) {
        case Effect::Hit:
            if (hostileShot) spendGraze(*hostileShot);
            if (hostileShot && hostileShot->handled) return field_.hits.addTouch(*hostileShot, *pair.friendly);
            field_.player->hitBy = pair.hostile->id;
            break;
        case Effect::Graze:
            if (!hostileShot || !canBeGrazed(*hostileShot)) break;
            spendGraze(*hostileShot);
            addTo(field_.tally.graze, 1);
            field_.player->grazes.push_back({hostileShot->id, pair.position});
            break;
        case Effect::Damage:
            if (const auto* shot = field_.find<Shot>(pair.friendly->id); shot && shot->handled) {
                return field_.hits.addTouch(*shot, *pair.hostile);
            }
            static_cast<Enemy*>(pair.hostile)->takeHit(*pair.friendly);
            wear(*pair.friendly);
            break;
        case Effect::Erase:
            wear(*pair.friendly);
            if (hostileShot && hostileShot->penetration != Shot::resistant) hostileShot->end(field_, ShotEnd::ToItem);
            break;
    }
}

bool Contacts::canBeGrazed(const Object& object) const {
    return Shot::holds(object.kind) && pass_ >= static_cast<const Shot&>(object).nextGraze;
}

void Contacts::spendGraze(Shot& shot) const {
    if (!canBeGrazed(shot)) return;
    const int interval = shot.isLaser() ? static_cast<Laser&>(shot).grazeInterval : 0;
    shot.nextGraze = interval > 0 ? after(pass_, interval) : never;
}

void Contacts::wear(Object& attacker) {
    if (attacker.kind == ObjectKind::Spell) {
        auto& spell = static_cast<Spell&>(attacker);
        spell.penetration = std::max(spell.penetration - 1, 0.0);
    } else if (auto& shot = static_cast<Shot&>(attacker);
               !shot.isLaser() && !shot.handled && shot.penetration != Shot::resistant) {
        shot.setPenetration(field_, std::max(shot.penetration - 1, 0.0));
    }
}

}  // namespace tamakaze
