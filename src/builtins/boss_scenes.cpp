#include "builtins/areas.hpp"
#include "builtins/stage_context.hpp"
#include "game/boss_scene.hpp"
#include "game/clock.hpp"

namespace tamakaze::builtins {
namespace {

enum class Info {
    Timer = 115,
    TimerFrames,
    FullTimerFrames,
    IsSpell,
    IsLastSpell,
    IsDurable,
    SpellScore,
    StepsLeft,
    StepAttackCount,
    StepFullLife,
    StepLife,
    StepLifeShares,
    IsLastStep,
    Misses,
    PlayerSpells,
    Life,
    FullLife,
};

Value number(auto value) { return Value(static_cast<double>(value)); }

double fullLifeOf(std::span<const Attack> attacks) {
    double life = 0;
    for (const Attack& attack : attacks) life += attack.fullLife();
    return life;
}

/// Where each attack ends on the step's life bar, from 0 to 1.
Value lifeShares(std::span<const Attack> step) {
    const double total = fullLifeOf(step);
    std::vector<double> shares;
    double sum = 0;
    for (const Attack& attack : step) shares.push_back(sum += attack.fullLife() / total);
    return Value::reals(shares);
}

Value info(Field& field, ObjectId id, Info which) {
    auto* scene = field.find<BossScene>(id);
    const Attack none{.fullTimer = 0, .timer = 0};
    const Attack& attack = scene && scene->attack() ? *scene->attack() : none;
    const std::span<const Attack> step = scene ? scene->step() : std::span<const Attack>();
    switch (which) {
        case Info::Timer: return number(attack.timer < 0 ? 99 : attack.timer / ticksPerSecond);
        case Info::TimerFrames: return number(attack.timer);
        case Info::FullTimerFrames: return number(attack.fullTimer);
        case Info::IsSpell: return Value::boolean(attack.isSpell);
        case Info::IsLastSpell: return Value::boolean(attack.isLastSpell);
        case Info::IsDurable: return Value::boolean(attack.isDurable);
        case Info::SpellScore: return number(attack.currentScore());
        case Info::StepsLeft: return number(scene ? scene->stepsLeft() : 0);
        case Info::StepAttackCount: return number(step.size());
        case Info::StepFullLife: return number(fullLifeOf(step));
        case Info::StepLife: return number(scene ? scene->stepLifeLeft() : 0);
        case Info::StepLifeShares: return lifeShares(step);
        // ph3 quirk: not during the last step, but only once its life is gone.
        case Info::IsLastStep: return Value::boolean(scene && scene->stepsLeft() == 0 && scene->stepLifeLeft() == 0);
        case Info::Misses: return number(attack.misses);
        case Info::PlayerSpells: return number(attack.playerSpells);
        case Info::Life: return number(scene ? scene->lifeOf(attack) : 0);
        case Info::FullLife: return number(attack.fullLife());
    }
    return {};
}

Attack* attackOf(Field& field, ObjectId id) {
    auto* scene = field.find<BossScene>(id);
    return scene ? scene->attack() : nullptr;
}

void add(Field& field, ObjectId id, int step, std::string path) {
    if (auto* scene = field.find<BossScene>(id)) scene->add(step, std::move(path));
}

void load(Field& field, ObjectId id) {
    if (auto* scene = field.find<BossScene>(id)) scene->loadScripts();
}

void begin(Stage& stage, ObjectId id) {
    if (auto* scene = stage.field.find<BossScene>(id)) stage.beginBossScene(*scene);
}

void setTimer(Field& field, ObjectId id, int frames) {
    if (Attack* attack = attackOf(field, id)) attack->timer = frames;
}

void startSpell(Stage& stage, ObjectId id) {
    if (Attack* attack = attackOf(stage.field, id)) {
        attack->isSpell = true;
        stage.broadcast(event::StartBossSpell);
    }
}

ObjectId presentScene(Stage& stage) { return stage.bossScene() ? stage.bossScene()->id : noObject; }

std::vector<ObjectId> presentBosses(Stage& stage) {
    std::vector<ObjectId> ids;
    if (const Attack* attack = attackOf(stage.field, presentScene(stage))) {
        for (const Attack::Boss& boss : attack->bosses) {
            if (stage.field.contains(boss.id)) ids.push_back(boss.id);
        }
    }
    return ids;
}

void bindInfoNames(const Binder& api) {
    api.constant("INFO_TIMER", Info::Timer);
    api.constant("INFO_TIMERF", Info::TimerFrames);
    api.constant("INFO_ORGTIMERF", Info::FullTimerFrames);
    api.constant("INFO_IS_SPELL", Info::IsSpell);
    api.constant("INFO_IS_LAST_SPELL", Info::IsLastSpell);
    api.constant("INFO_IS_DURABLE_SPELL", Info::IsDurable);
    api.constant("INFO_SPELL_SCORE", Info::SpellScore);
    api.constant("INFO_REMAIN_STEP_COUNT", Info::StepsLeft);
    api.constant("INFO_ACTIVE_STEP_LIFE_COUNT", Info::StepAttackCount);
    api.constant("INFO_ACTIVE_STEP_TOTAL_MAX_LIFE", Info::StepFullLife);
    api.constant("INFO_ACTIVE_STEP_TOTAL_LIFE", Info::StepLife);
    api.constant("INFO_ACTIVE_STEP_LIFE_RATE_LIST", Info::StepLifeShares);
    api.constant("INFO_IS_LAST_STEP", Info::IsLastStep);
    api.constant("INFO_PLAYER_SHOOTDOWN_COUNT", Info::Misses);
    api.constant("INFO_PLAYER_SPELL_COUNT", Info::PlayerSpells);
    api.constant("INFO_CURRENT_LIFE", Info::Life);
    api.constant("INFO_CURRENT_LIFE_MAX", Info::FullLife);
}

}  // namespace

void bindBossScenes(const Binder& api) {
    const Binder inStage = api.only(audience::inStage);
    inStage.bind<[](Script& script, Stage& stage) { return BossScene::create(stage, script.id).id; }>(
        "ObjEnemyBossScene_Create()");
    inStage.bind<add>("ObjEnemyBossScene_Add(scene, step, path)");
    inStage.bind<load>("ObjEnemyBossScene_LoadInThread(scene)");
    inStage.bind<begin>("ObjEnemyBossScene_Regist(scene)");
    inStage.bind<info>("ObjEnemyBossScene_GetInfo(scene, info)");
    inStage.bind<setTimer>("ObjEnemyBossScene_SetSpellTimer(scene, frames)");
    inStage.bind<startSpell>("ObjEnemyBossScene_StartSpell(scene)");
    inStage.bind<presentScene>("GetEnemyBossSceneObjectID()");
    inStage.bind<presentBosses>("GetEnemyBossObjectID()");
    bindInfoNames(inStage);
}

}  // namespace tamakaze::builtins
