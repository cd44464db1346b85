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

bool holds(const RawInput& raw, Binding binding) { return holds(raw.keys, binding.key) || holds(raw.pad, binding.pad); }

}  // namespace

Bindings defaultBindings() {
    enum ScanCode { Escape = 1, LeftShift = 42, Z = 44, X, C, V, Up = 200, Left = 203, Right = 205, Down = 208 };
    enum Pad { PadLeft, PadRight, PadUp, PadDown, PadA, PadB, PadX, PadY, RightBumper = 9, Start = 11 };
    Bindings bindings;
    bindings[vk::Left] = {Left, PadLeft};
    bindings[vk::Right] = {Right, PadRight};
    bindings[vk::Up] = {Up, PadUp};
    bindings[vk::Down] = {Down, PadDown};
    bindings[vk::Ok] = bindings[vk::Shot] = {Z, PadA};
    bindings[vk::Cancel] = bindings[vk::Bomb] = {X, PadB};
    bindings[vk::Slow] = {LeftShift, RightBumper};
    bindings[vk::User1] = {C, PadX};
    bindings[vk::User2] = {V, PadY};
    bindings[vk::Pause] = {Escape, Start};
    return bindings;
}

Input::Input() {
    for (const Binding binding : defaultBindings()) mappings_.push_back({static_cast<int>(mappings_.size()), binding});
}

void Input::update(const RawInput& raw, VirtualKeys scripted) {
    before_ = now_;
    now_ = raw;
    for (Mapping& mapping : mappings_) {
        mapping.state = stateOf(holds(before_, mapping.binding) || holds(scripted_, mapping.id),
                                holds(now_, mapping.binding) || holds(scripted, mapping.id));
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

void Input::mapVirtualKey(int id, Binding binding) {
    std::erase_if(mappings_, [&](const Mapping& mapping) { return mapping.id == id; });
    mappings_.push_back({id, binding, true});
}

void Input::usePlayersBindings(const Bindings& bindings) {
    for (Mapping& mapping : mappings_) {
        if (!mapping.isScripts) mapping.binding = bindings.at(mapping.id);
    }
}

}  // namespace tamakaze
