#include "game/input.hpp"

#include <algorithm>

namespace tamakaze {
namespace {

KeyState stateOf(bool wasDown, bool isDownNow) {
    if (isDownNow) return wasDown ? KeyState::Hold : KeyState::Push;
    return wasDown ? KeyState::Pull : KeyState::Free;
}

template <std::size_t size>
bool holds(const std::bitset<size>& held, int index) {
    return static_cast<std::size_t>(index) < size && held[index];
}

}  // namespace

Input::Input() {
    enum ScanCode { Escape = 1, LeftShift = 42, Z = 44, X, C, V, Up = 200, Left = 203, Right = 205, Down = 208 };
    mappings_ = {{vk::Left, Left}, {vk::Right, Right},    {vk::Up, Up},   {vk::Down, Down},
                 {vk::Ok, Z},      {vk::Cancel, X},       {vk::Shot, Z},  {vk::Bomb, X},
                 {vk::User1, C},   {vk::Slow, LeftShift}, {vk::User2, V}, {vk::Pause, Escape}};
}

void Input::update(const RawInput& raw, VirtualKeys scripted) {
    before_ = now_;
    now_ = raw;
    for (Mapping& mapping : mappings_) {
        mapping.state = stateOf(holds(before_.keys, mapping.scanCode) || holds(scripted_, mapping.id),
                                holds(now_.keys, mapping.scanCode) || holds(scripted, mapping.id));
    }
    scripted_ = scripted;
}

void Input::reset() {
    before_ = now_ = {.mouse = now_.mouse};
    scripted_.reset();
    for (Mapping& mapping : mappings_) mapping.state = KeyState::Free;
}

KeyState Input::key(int scanCode) const { return stateOf(holds(before_.keys, scanCode), holds(now_.keys, scanCode)); }

KeyState Input::mouseButton(int button) const {
    return stateOf(holds(before_.mouseButtons, button), holds(now_.mouseButtons, button));
}

KeyState Input::virtualKey(int id) const {
    const auto found = std::ranges::find(mappings_, id, &Mapping::id);
    return found == mappings_.end() ? KeyState::Free : found->state;
}

void Input::setVirtualKey(int id, KeyState state) {
    const auto found = std::ranges::find(mappings_, id, &Mapping::id);
    if (found != mappings_.end()) found->state = state;
}

void Input::mapVirtualKey(int id, int scanCode) {
    std::erase_if(mappings_, [&](const Mapping& mapping) { return mapping.id == id; });
    mappings_.push_back({id, scanCode});
}

}  // namespace tamakaze
