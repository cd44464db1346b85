#include "game/boss_scene.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/clock.hpp"
#include "game/stage.hpp"

namespace tamakaze {
namespace {

std::vector<double> livesIn(const Value& answer) {
    if (answer.isReal()) return {answer.real()};
    std::vector<double> lives;
    for (std::size_t i = 0; i < answer.size() && answer.at(i).isReal(); ++i) lives.push_back(answer.at(i).real());
    return lives;
}

bool isTrue(const Value& answer) { return answer == Value::boolean(true); }

}  // namespace

double Attack::fullLife() const {
    double life = 0;
    for (const Boss& boss : bosses) life += boss.fullLife;
    return life;
}

std::int64_t Attack::currentScore() const {
    if (isDurable || fullTimer <= 0) return score;
    return math::toInt64(static_cast<double>(score) * (static_cast<double>(timer) / fullTimer));
}

BossScene& BossScene::create(Stage& stage, ScriptId owner) {
    auto& scene = stage.field.create<BossScene>(ObjectKind::BossScene, owner);
    scene.stage_ = &stage;
    scene.visible = false;
    stage.field.addRow(scene, 0);
    return scene;
}

void BossScene::add(int step, std::string path) {
    if (step < 0) throw Fault(fmt::format("a boss scene's step must be 0 or more, not {}", step));
    if (begun_) throw Fault("attacks must be added to a boss scene before it is registered");
    attacks_.insert(std::ranges::upper_bound(attacks_, step, {}, &Attack::step),
                    {.path = std::move(path), .step = step});
}

void BossScene::loadScripts() {
    for (Attack& each : attacks_) {
        if (each.script == noScript) each.script = stage_->scripts.loadLater(each.path, ScriptKind::System).id;
    }
}

void BossScene::begin() {
    if (attacks_.empty()) throw Fault("the boss scene has no attack: call ObjEnemyBossScene_Add first");
    begun_ = true;
    loadScripts();
    for (Attack& each : attacks_) ask(each);
    start(0);
    if (!deleted) stage_->field.activate(*this);
}

void BossScene::ask(Attack& attack) {
    stage_->scripts.finishLoading(attack.script);
    Script* script = stage_->scripts.find(attack.script);
    if (!script) throw Fault(fmt::format("the attack {} was closed before its turn", attack.path));

    const std::vector<double> lives = livesIn(script->notify(event::RequestLife));
    if (lives.empty()) throw script->fault("an attack must answer EV_REQUEST_LIFE with SetScriptResult(life)");
    if (const Value seconds = script->notify(event::RequestTimer); seconds.isReal()) {
        attack.timer = attack.fullTimer = math::toInt(seconds.real() * ticksPerSecond);
    }
    attack.isSpell = isTrue(script->notify(event::RequestIsSpell));
    if (const Value score = script->notify(event::RequestSpellScore); score.isReal()) {
        attack.score = math::toInt64(score.real());
    }
    attack.isLastSpell = isTrue(script->notify(event::RequestIsLastSpell));
    attack.isDurable = isTrue(script->notify(event::RequestIsDurableSpell));

    for (const double life : lives) {
        Enemy& boss = stage_->field.prepareEnemy(ObjectKind::Boss, noScript);
        boss.remains = std::make_shared<Remains>();
        attack.bosses.push_back({boss.id, life, boss.remains});
    }
}

void BossScene::start(std::size_t index) {
    const Attack* previous = attack();
    current_ = index;
    const std::vector<Attack::Boss>& bosses = attack()->bosses;
    for (std::size_t i = 0; i < bosses.size(); ++i) {
        auto* boss = stage_->field.find<Enemy>(bosses[i].id);
        if (!boss) continue;
        boss->life = bosses[i].fullLife;
        const Row row = stage_->field.activate(*boss);
        if (previous && i < previous->bosses.size()) {
            stage_->field.rows.placeUnseen(row, stateOf(previous->bosses[i]).position);
        }
    }
    if (Script* script = stage_->scripts.find(attack()->script)) stage_->scripts.start(*script);
    stage_->broadcast(event::StartBossStep);
}

void BossScene::update(World& world) {
    world.rows.wake(world.rowOf(*this));
    Attack& present = *attack();
    if (!present.isOver) return fight(present);
    if (std::ranges::any_of(present.bosses, [&](const Attack::Boss& boss) { return world.contains(boss.id); })) return;

    stage_->broadcast(event::EndBossStep);
    if (current_ + 1 < attacks_.size()) {
        start(current_ + 1);
    } else {
        world.remove(*this);
    }
}

void BossScene::fight(Attack& attack) {
    const bool timedOut = attack.timer > 0 && --attack.timer == 0;
    if (timedOut || (attack.isLastSpell && attack.misses > 0)) {
        for (const Attack::Boss& boss : attack.bosses) {
            ObjEnemy(stage_->field, boss.id).setLife(0);
            boss.remains->life = 0;
        }
    }
    if (timedOut) stage_->broadcast(event::Timeout);
    if (std::ranges::any_of(attack.bosses, [&](const Attack::Boss& boss) { return stateOf(boss).life > 0; })) return;

    // ph3 quirk: a spell with no timer counts as timed out, and is never captured.
    const bool flawless = attack.misses == 0 && attack.playerSpells == 0;
    if (attack.isSpell && flawless && (attack.isDurable || attack.timer > 0)) stage_->broadcast(event::GainSpell);
    attack.isOver = true;
}

ObjectId BossScene::handOutBoss() {
    Attack* present = attack();
    if (!present || present->bossesHandedOut == present->bosses.size()) {
        throw Fault("there is no boss left to create: an attack has one for each life that it gave to EV_REQUEST_LIFE");
    }
    return present->bosses[present->bossesHandedOut++].id;
}

Remains BossScene::stateOf(const Attack::Boss& boss) const {
    const ObjEnemy enemy(stage_->field, boss.id);
    return enemy.isDeleted() ? *boss.remains : Remains{enemy.life(), {enemy.x(), enemy.y()}};
}

double BossScene::lifeOf(const Attack& of) const {
    double life = 0;
    for (const Attack::Boss& boss : of.bosses) life += stateOf(boss).life;
    return life;
}

std::span<const Attack> BossScene::step() const {
    const int number = current_ < attacks_.size() ? attacks_[current_].step : 0;
    return std::ranges::equal_range(attacks_, number, {}, &Attack::step);
}

double BossScene::stepLifeLeft() const {
    if (current_ >= attacks_.size()) return 0;
    double life = lifeOf(attacks_[current_]);
    for (const Attack& later : step()) {
        if (&later > &attacks_[current_]) life += later.fullLife();
    }
    return life;
}

int BossScene::stepsLeft() const {
    if (attacks_.empty()) return 0;
    return attacks_.back().step - (current_ < attacks_.size() ? attacks_[current_].step : 0);
}

}  // namespace tamakaze
