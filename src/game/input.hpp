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

/// The keyboard and mouse as scripts see them, and the virtual keys that stand for keys.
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
    void mapVirtualKey(int id, int scanCode);

private:
    struct Mapping {
        int id, scanCode;
        KeyState state = KeyState::Free;
    };

    RawInput now_, before_;
    VirtualKeys scripted_;
    std::vector<Mapping> mappings_;
};

}  // namespace tamakaze
