// The player and its spells. While the system script starts there is no player: setters then do nothing, and
// getters give zero.
#include "builtins/areas.hpp"
#include "builtins/stage_context.hpp"
#include "game/game.hpp"

namespace tamakaze::builtins {
namespace {

template <class T>
T& memberOf(Player& player, T Player::*member) {
    return player.*member;
}

template <class T>
T& memberOf(Player& player, T PlayerStock::*member) {
    return player.stock.*member;
}

template <auto member>
using TypeOf = std::remove_reference_t<decltype(memberOf(std::declval<Player&>(), member))>;

template <auto member>
TypeOf<member> get(Field& field) {
    return field.player ? memberOf(*field.player, member) : TypeOf<member>{};
}

template <auto member>
void set(Field& field, TypeOf<member> value) {
    if (field.player) memberOf(*field.player, member) = value;
}

void setSpeeds(Field& field, double fast, double slow) {
    set<&Player::fastSpeed>(field, fast);
    set<&Player::slowSpeed>(field, slow);
}

Vec2 speeds(Field& field) { return {get<&Player::fastSpeed>(field), get<&Player::slowSpeed>(field)}; }

std::vector<int> clip(Field& field) {
    const IntRect rect = get<&Player::clip>(field);
    return {rect.left, rect.top, rect.right, rect.bottom};
}

PlayerState state(Field& field) { return field.player ? field.player->state : PlayerState::Ended; }

bool mayCastSpell(Field& field) { return field.player && field.player->mayCastSpell(field); }

double angleToPlayer(Field& field, ObjRender object) {
    if (!field.player || !field.find<Renderable>(object.id())) return -1;
    const Vec3f from = object.renderPosition();
    return math::angleOf(field.playerPosition() - Vec2{from.x, from.y});
}

void attachBothCircles(ObjPlayer player, Vec2 offset, double hitRadius, double grazeMargin) {
    player.attachHitCircle({offset, hitRadius});
    player.attachGrazeCircle({offset, hitRadius + grazeMargin});
}

template <std::string ScriptHeader::*name>
std::string playerName(Game& game) {
    return game.package.stage() ? game.package.stage()->plan.player.*name : "";
}

void bindSpells(const Binder& api) {
    api.bind<[](Field& field) { field.player->castSpell(field); }>("CallSpell()");
    api.bind<get<&Player::spellManager>>("GetSpellManageObject()");
    api.bind<[](Script& script, Field& field) { return field.prepareSpell(script.id).id; }>("ObjSpell_Create()");
    api.bind<&ObjSpell::launch>("ObjSpell_Regist(spell)");
    api.bind<&ObjSpell::setDamage>("ObjSpell_SetDamage(spell, damage)");
    api.bind<&ObjSpell::setPenetration>("ObjSpell_SetPenetration(spell, hits)");
    api.bind<&ObjSpell::setErasesShots>("ObjSpell_SetEraseShot(spell, erases)");
    api.bind<&ObjSpell::hitWithCircle>("ObjSpell_SetIntersectionCircle(spell, x, y, radius)");
    api.bind<&ObjSpell::hitWithLine>("ObjSpell_SetIntersectionLine(spell, x1, y1, x2, y2, halfWidth)");
}

void bindSettings(const Binder& api) {
    api.bind<setSpeeds>("SetPlayerSpeed(fast, slow)");
    api.bind<speeds>("GetPlayerSpeed()");
    api.bind<set<&Player::clip>>("SetPlayerClip(left, top, right, bottom)");
    api.bind<clip>("GetPlayerClip()");
    api.bind<set<&PlayerStock::life>>("SetPlayerLife(life)");
    api.bind<get<&PlayerStock::life>>("GetPlayerLife()");
    api.bind<set<&PlayerStock::spells>>("SetPlayerSpell(spells)");
    api.bind<get<&PlayerStock::spells>>("GetPlayerSpell()");
    api.bind<set<&PlayerStock::power>>("SetPlayerPower(power)");
    api.bind<get<&PlayerStock::power>>("GetPlayerPower()");
    api.bind<set<&PlayerStock::rebirthFrames>>("SetPlayerRebirthFrame(frames)");
    api.bind<get<&PlayerStock::rebirthFrames>>("GetPlayerRebirthFrame()");
    api.bind<set<&Player::invincibility>>("SetPlayerInvincibilityFrame(frames)");
    api.bind<get<&Player::invincibility>>("GetPlayerInvincibilityFrame()");
    api.bind<set<&Player::downFrames>>("SetPlayerDownStateFrame(frames)");
    api.bind<get<&Player::downFrames>>("GetPlayerDownStateFrame()");
    api.bind<set<&Player::rebirthLoss>>("SetPlayerRebirthLossFrame(frames)");
    api.bind<set<&Player::collectLine>>("SetPlayerAutoItemCollectLine(y)");
    api.bind<set<&Player::shotForbidden>>("SetForbidPlayerShot(forbidden)");
    api.bind<set<&Player::spellForbidden>>("SetForbidPlayerSpell(forbidden)");
}

}  // namespace

void bindPlayer(const Binder& api) {
    api.bind<playerName<&ScriptHeader::id>>("GetPlayerID()");
    api.bind<playerName<&ScriptHeader::replayName>>("GetPlayerReplayName()");

    const Binder inStage = api.only(audience::inStage);
    inStage.bind<[](Field& field) { return field.player ? field.player->id : noObject; }>("GetPlayerObjectID()");
    inStage.bind<&Stage::playerScriptId>("GetPlayerScriptID()");
    inStage.bind<[](Field& field) { return field.playerPosition().x; }>("GetPlayerX()");
    inStage.bind<[](Field& field) { return field.playerPosition().y; }>("GetPlayerY()");
    inStage.bind<angleToPlayer>("GetAngleToPlayer(object)");

    inStage.bind<state>("GetPlayerState()");
    inStage.constant("STATE_NORMAL", PlayerState::Normal);
    inStage.constant("STATE_HIT", PlayerState::Hit);
    inStage.constant("STATE_DOWN", PlayerState::Down);
    inStage.constant("STATE_END", PlayerState::Ended);

    inStage.bind<[](Field& field) { return field.player && !field.player->shotForbidden; }>("IsPermitPlayerShot()");
    inStage.bind<mayCastSpell>("IsPermitPlayerSpell()");
    inStage.bind<[](Field& field) { return mayCastSpell(field) && state(field) == PlayerState::Hit; }>(
        "IsPlayerLastSpellWait()");
    inStage.bind<[](Field& field) { return field.player && field.contains(field.player->spellManager); }>(
        "IsPlayerSpellActive()");

    inStage.bind<attachBothCircles>(
        "ObjPlayer_AddIntersectionCircleA1(player, offsetX, offsetY, hitRadius, grazeMargin)");
    inStage.bind<&ObjPlayer::attachGrazeCircle>(
        "ObjPlayer_AddIntersectionCircleA2(player, offsetX, offsetY, grazeRadius)");
    inStage.bind<&ObjPlayer::clearCircles>("ObjPlayer_ClearIntersection(player)");

    bindSettings(inStage);
    bindSpells(inStage.only(audience::player));
}

}  // namespace tamakaze::builtins
