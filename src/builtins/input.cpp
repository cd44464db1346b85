// Keys and the mouse.
#include "builtins/areas.hpp"
#include "builtins/context.hpp"
#include "game/game.hpp"
#include "game/scan_codes.hpp"
#include "game/stage.hpp"

namespace tamakaze::builtins {
namespace {

void addReplayKey(Game& game, int id) {
    game.extraReplayKeys.insert(id);
    if (Stage* stage = game.package.stage()) stage->keyTape.addKey(id);
}

void bindKeyNames(const Binder& api) {
    for (const auto& [name, code] : scanCodes) api.constant("KEY_" + std::string(name), code);
    for (const auto& [name, key] : vk::names) api.constant("VK_" + std::string(name), key);
    api.constant("VK_USER_ID_STAGE", 256);
    api.constant("VK_USER_ID_PLAYER", 512);
    api.constant("KEY_FREE", KeyState::Free);
    api.constant("KEY_PUSH", KeyState::Push);
    api.constant("KEY_PULL", KeyState::Pull);
    api.constant("KEY_HOLD", KeyState::Hold);
    api.constant("MOUSE_LEFT", 0);
    api.constant("MOUSE_RIGHT", 1);
    api.constant("MOUSE_MIDDLE", 2);
}

}  // namespace

template <>
struct Supplied<Input> {
    static Input& from(script::Host& host) { return scriptOf(host).game.input; }
};

void bindInput(const Binder& api) {
    api.bind<&Input::key>("GetKeyState(key)");
    api.bind<&Input::virtualKey>("GetVirtualKeyState(virtualKey)");
    api.bind<&Input::setVirtualKey>("SetVirtualKeyState(virtualKey, state)");
    api.bind<[](Input& input, int id, int key, int pad) {
        input.mapVirtualKey(id, {key, pad});
    }>("AddVirtualKey(virtualKey, key, padButton)");
    api.bind<addReplayKey>("AddReplayTargetVirtualKey(virtualKey)");
    api.bind<[](Game& game, int key) { game.skipKey = key; }>("SetSkipModeKey(key)");

    api.bind<&Input::mouseButton>("GetMouseState(button)");
    api.bind<[](Input& input) { return math::toInt(input.raw().mouse.x); }>("GetMouseX()");
    api.bind<[](Input& input) { return math::toInt(input.raw().mouse.y); }>("GetMouseY()");
    api.bind<[](Input& input) { return input.raw().wheel; }>("GetMouseMoveZ()");
    bindKeyNames(api);
}

}  // namespace tamakaze::builtins
