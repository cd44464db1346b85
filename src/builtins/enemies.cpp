#include <algorithm>
#include <numeric>

#include "builtins/areas.hpp"
#include "builtins/stage_context.hpp"
#include "game/boss_scene.hpp"

namespace tamakaze::builtins {
namespace {

enum class EnemyInfo { Life = 111, ShotDamageRate, SpellDamageRate, ShotHitCount };

ObjectId create(Script& script, Stage& stage, int type) {
    if (type == static_cast<int>(ObjectKind::Enemy)) return stage.field.prepareEnemy(ObjectKind::Enemy, script.id).id;
    if (type != static_cast<int>(ObjectKind::Boss)) return noObject;
    if (!stage.bossScene()) throw Fault("a boss can be created only in an attack of a registered boss scene");
    return stage.bossScene()->handOutBoss();
}

std::optional<double> info(ObjEnemy enemy, EnemyInfo which) {
    switch (which) {
        case EnemyInfo::Life: return enemy.life();
        case EnemyInfo::ShotDamageRate: return enemy.shotDamageRate();
        case EnemyInfo::SpellDamageRate: return enemy.spellDamageRate();
        case EnemyInfo::ShotHitCount: return enemy.shotHitCount();
    }
    return std::nullopt;
}

std::vector<ObjectId> allEnemies(Field& field) {
    std::vector<ObjectId> ids;
    for (const Enemy* enemy : field.enemies()) {
        if (!enemy->deleted) ids.push_back(enemy->id);
    }
    return ids;
}

/// One id for each circle.
std::vector<ObjectId> shootableEnemies(Field& field) {
    std::vector<ObjectId> ids;
    for (const auto& point : field.contacts.targetPoints()) ids.push_back(point.enemy);
    return ids;
}

std::vector<Vec2> targetsOf(Field& field, std::optional<ObjectId> enemy) {
    std::vector<Vec2> centres;
    for (const auto& point : field.contacts.targetPoints()) {
        if (!enemy || point.enemy == enemy) centres.push_back(point.centre);
    }
    return centres;
}

/// Of those that are as near, the earlier comes first.
std::vector<Vec2> nearestFirst(const std::vector<Vec2>& points, Vec2 to, std::size_t most = SIZE_MAX) {
    to = math::truncated(to);
    const auto rank = [&](const Vec2* point) { return std::pair(math::squaredLength(*point - to), point); };
    std::vector<const Vec2*> order(points.size());
    std::iota(order.begin(), order.end(), points.data());
    std::vector<Vec2> nearest(std::min(most, points.size()));
    std::ranges::partial_sort(order, order.begin() + std::ssize(nearest), {}, rank);
    for (std::size_t i = 0; i < nearest.size(); ++i) nearest[i] = *order[i];
    return nearest;
}

std::vector<Vec2> nearestTargets(Field& field, Vec2 to, int count) {
    return nearestFirst(targetsOf(field, std::nullopt), to, std::max(count, 0));
}

std::vector<Vec2> ownTargetsNear(Field& field, ObjectId enemy, Vec2 to) {
    return field.find<Enemy>(enemy) ? nearestFirst(targetsOf(field, enemy), to) : std::vector<Vec2>();
}

}  // namespace

void bindEnemies(const Binder& api) {
    const Binder inStage = api.only(audience::inStage);
    inStage.bind<create>("ObjEnemy_Create(type)");
    inStage.bind<&ObjEnemy::launch>("ObjEnemy_Regist(enemy)");
    inStage.bind<&ObjEnemy::setLife>("ObjEnemy_SetLife(enemy, life)");
    inStage.bind<&ObjEnemy::addLife>("ObjEnemy_AddLife(enemy, amount)");
    inStage.bind<&ObjEnemy::setDamageRates>("ObjEnemy_SetDamageRate(enemy, fromShots, fromSpells)");
    inStage.bind<&ObjEnemy::attachCircle>("ObjEnemy_AddIntersectionCircleA(enemy, offsetX, offsetY, radius)");
    inStage.bind<&ObjEnemy::exposeToShots>("ObjEnemy_SetIntersectionCircleToShot(enemy, x, y, radius)");
    inStage.bind<&ObjEnemy::hitPlayerWith>("ObjEnemy_SetIntersectionCircleToPlayer(enemy, x, y, radius)");

    inStage.bind<info>("ObjEnemy_GetInfo(enemy, info)");
    inStage.constant("INFO_LIFE", EnemyInfo::Life);
    inStage.constant("INFO_DAMAGE_RATE_SHOT", EnemyInfo::ShotDamageRate);
    inStage.constant("INFO_DAMAGE_RATE_SPELL", EnemyInfo::SpellDamageRate);
    inStage.constant("INFO_SHOT_HIT_COUNT", EnemyInfo::ShotHitCount);

    inStage.bind<allEnemies>("GetAllEnemyID()");
    inStage.bind<shootableEnemies>("GetIntersectionRegistedEnemyID()");
    inStage.bind<[](Field& field) { return targetsOf(field, std::nullopt); }>("GetAllEnemyIntersectionPosition()");
    inStage.bind<nearestTargets>("GetEnemyIntersectionPosition(x, y, count)");
    inStage.bind<[](Field& field, ObjMove enemy) {
        return ownTargetsNear(field, enemy.id(), {enemy.x(), enemy.y()});
    }>("GetEnemyIntersectionPositionByIdA1(enemy)");
    inStage.bind<ownTargetsNear>("GetEnemyIntersectionPositionByIdA2(enemy, x, y)");
}

}  // namespace tamakaze::builtins
