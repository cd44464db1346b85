// Loading, starting and closing scripts, and the events between them.
#include <fmt/core.h>

#include "base/limits.hpp"
#include "builtins/areas.hpp"
#include "builtins/context.hpp"
#include "game/game.hpp"
#include "game/stage.hpp"

namespace tamakaze::builtins {
namespace {

Value argumentAt(const std::vector<Value>& arguments, int index, std::string_view whose) {
    if (static_cast<std::size_t>(index) < arguments.size()) return arguments[index];
    throw Fault(fmt::format("there is no argument {}: the {} has {}, counted from 0", index, whose, arguments.size()));
}

ScriptId load(Script& caller, std::string_view path) { return caller.list.load(path, caller.kind).id; }

ScriptId loadLater(Script& caller, std::string_view path) { return caller.list.loadLater(path, caller.kind).id; }

void start(Script& caller, ScriptId id) {
    if (Script* script = caller.list.find(id)) caller.list.start(*script);
}

void close(Script& caller, ScriptId id) {
    if (Script* script = caller.list.find(id)) caller.list.close(*script);
}

bool isClosed(Script& caller, ScriptId id) {
    const Script* script = caller.list.find(id);
    return !script || script->closed;
}

void setArgument(Script& caller, ScriptId id, int index, Value value) {
    if (index < 0 || index >= limits::scriptArguments) {
        throw Fault(fmt::format("an argument's index must be from 0 to {}", limits::scriptArguments - 1));
    }
    Script* script = caller.list.find(id);
    if (!script) return;
    if (static_cast<std::size_t>(index) >= script->arguments.size()) script->arguments.resize(index + 1);
    script->arguments[index] = std::move(value);
}

Value notify(Script& caller, ScriptId id, int type, const Value& argument) {
    caller.list.finishLoading(id);
    Script* script = caller.list.find(id);
    return script ? script->notify(type, {&argument, 1}) : Value();
}

void notifyAll(Script& caller, int type, const Value& argument) {
    if (caller.stage) return caller.stage->broadcast(type, {&argument, 1});
    caller.list.notifyAll(type, {&argument, 1});
    if (Stage* stage = caller.game.package.stage()) stage->scripts.notifyAll(type, {&argument, 1});
}

template <MenuScript menu>
void setMenuScript(Game& game, std::u16string_view path) {
    game.setMenuScript(menu, path);
}

void bindEventTypes(const Binder& api) {
    api.constant("EV_USER_COUNT", 100'000);
    api.constant("EV_USER", 1'000'000);
    api.constant("EV_USER_SYSTEM", 2'000'000);
    api.constant("EV_USER_STAGE", 3'000'000);
    api.constant("EV_USER_PLAYER", 4'000'000);
    api.constant("EV_USER_PACKAGE", 5'000'000);

    const Binder stage = api.only(audience::inStage);
    stage.constant("EV_REQUEST_LIFE", event::RequestLife);
    stage.constant("EV_REQUEST_TIMER", event::RequestTimer);
    stage.constant("EV_REQUEST_IS_SPELL", event::RequestIsSpell);
    stage.constant("EV_REQUEST_IS_LAST_SPELL", event::RequestIsLastSpell);
    stage.constant("EV_REQUEST_IS_DURABLE_SPELL", event::RequestIsDurableSpell);
    stage.constant("EV_REQUEST_SPELL_SCORE", event::RequestSpellScore);
    stage.constant("EV_REQUEST_REPLAY_TARGET_COMMON_AREA", event::RequestReplayAreas);
    stage.constant("EV_TIMEOUT", event::Timeout);
    stage.constant("EV_START_BOSS_SPELL", event::StartBossSpell);
    stage.constant("EV_GAIN_SPELL", event::GainSpell);
    stage.constant("EV_START_BOSS_STEP", event::StartBossStep);
    stage.constant("EV_END_BOSS_STEP", event::EndBossStep);
    stage.constant("EV_PLAYER_SHOOTDOWN", event::PlayerShootdown);
    stage.constant("EV_PLAYER_SPELL", event::PlayerSpell);
    stage.constant("EV_PLAYER_REBIRTH", event::PlayerRebirth);
    stage.constant("EV_PAUSE_ENTER", event::PauseEnter);
    stage.constant("EV_PAUSE_LEAVE", event::PauseLeave);

    api.only(audience::player).constant("EV_REQUEST_SPELL", event::RequestSpell);
    api.only(audience::player).constant("EV_HIT", event::Hit);
    api.only(audience::player | audience::item).constant("EV_GRAZE", event::Graze);
    api.only(audience::player | audience::item).constant("EV_GET_ITEM", event::GetItem);
    api.only(audience::item | audience::shot).constant("EV_DELETE_SHOT_TO_ITEM", event::DeleteShotToItem);
    api.only(audience::shot).constant("EV_DELETE_SHOT_IMMEDIATE", event::DeleteShotImmediate);
    api.only(audience::shot).constant("EV_DELETE_SHOT_FADE", event::DeleteShotFade);
}

}  // namespace

void bindScripts(const Binder& api) {
    api.bind<load>("LoadScript(path)");
    api.bind<loadLater>("LoadScriptInThread(path)");
    api.bind<start>("StartScript(script)");
    api.bind<close>("CloseScript(script)");
    api.bind<isClosed>("IsCloseScript(script)");
    api.bind<[](Script& own) { return own.id; }>("GetOwnScriptID()");
    api.bind<[](Script& own, bool on) { own.deletesItsObjects = on; }>("SetAutoDeleteObject(on)");

    api.bind<setArgument>("SetScriptArgument(script, index, value)");
    api.bind<[](Script& own, int index) { return argumentAt(own.arguments, index, "script"); }>(
        "GetScriptArgument(index)");
    api.bind<[](Script& own) { return own.arguments.size(); }>("GetScriptArgumentCount()");
    api.bind<[](Script& own, Value value) { own.result = std::move(value); }>("SetScriptResult(value)");
    api.bind<[](Script& caller, ScriptId id) { return caller.list.resultOf(id); }>("GetScriptResult(script)");

    api.bind<notify>("NotifyEvent(script, type, argument)");
    api.bind<notifyAll>("NotifyEventAll(type, argument)");
    api.bind<[](Script& own) { return own.eventType; }>("GetEventType()");
    api.bind<[](Script& own, int index) { return argumentAt(own.eventArguments, index, "event"); }>(
        "GetEventArgument(index)");
    bindEventTypes(api);

    api.bind<setMenuScript<MenuScript::Pause>>("SetPauseScriptPath(path)");
    api.bind<setMenuScript<MenuScript::End>>("SetEndSceneScriptPath(path)");
    api.bind<setMenuScript<MenuScript::ReplaySave>>("SetReplaySaveSceneScriptPath(path)");
    api.constant("RESULT_CANCEL", 23);
    api.constant("RESULT_END", 24);
    api.constant("RESULT_RETRY", 25);
    api.constant("RESULT_SAVE_REPLAY", 26);
}

}  // namespace tamakaze::builtins
