#include "world/enemy.hpp"

#include "world/field.hpp"

namespace tamakaze {
namespace {

Circle inWholePixels(const Circle& circle) { return {math::truncated(circle.centre), circle.radius}; }

}  // namespace

void Enemy::onRemove(World& world) {
    if (remains) *remains = {life, world.rows.position(world.rowOf(*this))};
}

void Enemy::takeHit(const Object& attacker) {
    if (attacker.kind == ObjectKind::Spell) return lose(static_cast<const Spell&>(attacker).damage, spellRate);
    const auto& shot = static_cast<const Shot&>(attacker);
    takeHit(shot, shot.damage);
}

void Enemy::takeHit(const Shot& shot, double damage) {
    ++shotHits;
    lose(damage, shot.countsAsSpell ? spellRate : shotRate);
}

/// ph3 quirk: see x87.hpp. The last bit can leave an enemy alive for one more hit.
void Enemy::lose(long double damage, double percent) {
    life = std::max(static_cast<double>(life - damage * percent * 0.01), 0.0);
    if (deleted && remains) remains->life = life;
}

void ObjEnemy::launch() const {
    if (auto* enemy = find<Enemy>()) fieldOf(world()).launch(*enemy);
}

double ObjEnemy::life() const {
    const auto* enemy = find<Enemy>();
    return enemy ? enemy->life : 0;
}

void ObjEnemy::setLife(double life) const {
    if (auto* enemy = find<Enemy>()) enemy->life = life;
}

void ObjEnemy::addLife(double amount) const { setLife(std::max(life() + amount, 0.0)); }

double ObjEnemy::shotDamageRate() const {
    const auto* enemy = find<Enemy>();
    return enemy ? enemy->shotRate : 0;
}

double ObjEnemy::spellDamageRate() const {
    const auto* enemy = find<Enemy>();
    return enemy ? enemy->spellRate : 0;
}

void ObjEnemy::setDamageRates(double fromShots, double fromSpells) const {
    if (auto* enemy = find<Enemy>()) {
        enemy->shotRate = fromShots;
        enemy->spellRate = fromSpells;
    }
}

int ObjEnemy::shotHitCount() const {
    const auto* enemy = find<Enemy>();
    return enemy ? enemy->shotHits : 0;
}

void ObjEnemy::attachCircle(const Circle& relative) const {
    if (auto* enemy = find<Enemy>()) enemy->circles.push_back(inWholePixels(relative));
}

[[gnu::flatten]] void ObjEnemy::exposeToShots(const Circle& circle) const {
    if (auto* enemy = find<Enemy>()) fieldOf(world()).contacts.addTarget(*enemy, inWholePixels(circle));
}

[[gnu::flatten]] void ObjEnemy::hitPlayerWith(const Circle& circle) const {
    if (auto* enemy = find<Enemy>()) fieldOf(world()).contacts.addHazard(*enemy, inWholePixels(circle));
}

}  // namespace tamakaze
