// How a stage passes what happens in its field on to its scripts.
#include "game/boss_scene.hpp"
#include "game/game.hpp"
#include "game/stage.hpp"

namespace tamakaze {
namespace {

Value number(double real) { return Value(real); }

Value pointValue(Vec2 point) {
    const double both[] = {point.x, point.y};
    return Value::reals(both);
}

Attack* attackOf(const Stage& stage) { return stage.bossScene() ? stage.bossScene()->attack() : nullptr; }

}  // namespace

Value Stage::notify(ScriptId script, int type, std::initializer_list<Value> arguments) {
    Script* found = scripts.find(script);
    return found ? found->notify(type, arguments) : Value();
}

bool Stage::isSpellKeyPushed() const { return game.input.virtualKey(vk::Bomb) == KeyState::Push; }

bool Stage::isLastSpell() const { return attackOf(*this) && attackOf(*this)->isLastSpell; }

bool Stage::requestSpell() {
    Script* script = scripts.find(playerScript_);
    if (!script) return false;
    const Value answer = script->notify(event::RequestSpell);
    if (answer.kind() != Value::Kind::Boolean) {
        throw script->fault("a player must answer EV_REQUEST_SPELL with SetScriptResult(true) or (false)");
    }
    return answer.toBoolean();
}

void Stage::playerHit(ObjectId by) { notify(playerScript_, event::Hit, {number(by)}); }

void Stage::playerGrazed(std::span<const Graze> grazes) {
    if (!hearsEvents(playerScript_) && !hearsEvents(itemScript_)) return;
    Value ids = Value::string(u""), positions = ids;
    for (const Graze& graze : grazes) {
        ids.append(number(graze.shot));
        positions.append(pointValue(graze.position));
    }
    const Value count = number(static_cast<double>(grazes.size()));
    notify(playerScript_, event::Graze, {count, ids, positions});
    notify(itemScript_, event::Graze, {count, ids, positions});
}

void Stage::playerCastSpell() {
    if (Attack* attack = attackOf(*this)) ++attack->playerSpells;
    broadcast(event::PlayerSpell);
}

void Stage::playerShotDown() {
    if (Attack* attack = attackOf(*this)) ++attack->misses;
    broadcast(event::PlayerShootdown);
}

void Stage::playerReborn() { broadcast(event::PlayerRebirth); }

void Stage::itemTaken(int type, ObjectId item, bool isUserItem) {
    if (!isUserItem) notify(playerScript_, event::GetItem, {number(type), number(item)});
    notify(itemScript_, event::GetItem, {number(type), number(item)});
}

void Stage::shotLeftItem(ObjectId shot, Vec2 at) {
    if (hearsEvents(itemScript_)) notify(itemScript_, event::DeleteShotToItem, {number(shot), pointValue(at)});
}

void Stage::shotEnded(ShotEnd why, ObjectId shot, Vec2 at) {
    if (reportedShotEnds.contains(why)) notify(shotScript_, static_cast<int>(why), {number(shot), pointValue(at)});
}

bool Stage::hearsEvents(ScriptId script) const {
    const Script* found = scripts.find(script);
    return found && found->hearsEvents();
}

}  // namespace tamakaze
