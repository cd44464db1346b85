#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

#include "game/raw_input.hpp"
#include "tamakaze/keys.hpp"

namespace tamakaze {

/// The values are those of ph3's KEY_ constants.
enum class KeyState { Free, Push, Pull, Hold };

constexpr bool isDown(KeyState state) { return state == KeyState::Push || state == KeyState::Hold; }

namespace vk {
constexpr int count = Pause + 1;

struct Named {
    std::string_view name;
    Key key;
};
/// Without the prefix `VK_`.
constexpr Named names[] = {{"LEFT", Left},   {"RIGHT", Right},   {"UP", Up},      {"DOWN", Down},  {"OK", Ok},
                           {"SHOT", Shot},   {"CANCEL", Cancel}, {"BOMB", Bomb},  {"SPELL", Bomb}, {"SLOWMOVE", Slow},
                           {"USER1", User1}, {"USER2", User2},   {"PAUSE", Pause}};
}  // namespace vk

using VirtualKeys = std::bitset<vk::count>;

/// What holds a virtual key down: an index into `RawInput::keys` and one into `RawInput::pad`. -1 is none.
struct Binding {
    int key = -1, pad = -1;

    friend bool operator==(Binding, Binding) = default;
};

/// By virtual key.
using Bindings = std::array<Binding, vk::count>;

/// The keys are ph3's. The buttons suit an Xbox pad.
Bindings defaultBindings();

/// The keyboard, pads and mouse as scripts see them, and the virtual keys that stand for keys.
class Input {
public:
    Input();

    /// Starts a tick. `scripted` are virtual keys that are held whatever the keyboard says.
    void update(const RawInput& raw, VirtualKeys scripted);
    /// Forgets what was held, so that a key that stays down is pushed anew.
    void reset();

    KeyState key(int scanCode) const;
    KeyState mouseButton(int button) const;
    const RawInput& raw() const { return now_; }

    KeyState virtualKey(int id) const;
    /// Lasts until the next tick. An id that was never mapped is ignored.
    void setVirtualKey(int id, KeyState state);
    /// For a script, whose choice then stands against the player's.
    void mapVirtualKey(int id, Binding binding);
    void usePlayersBindings(const Bindings& bindings);

private:
    struct Mapping {
        int id;
        Binding binding;
        bool isScripts = false;
        KeyState state = KeyState::Free;
    };

    RawInput now_, before_;
    VirtualKeys scripted_;
    std::vector<Mapping> mappings_;
};

}  // namespace tamakaze
