#include "engine/settings_screen.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/hot_keys.hpp"
#include "game/game.hpp"

namespace tamakaze {
namespace {

using Action = ListEvent::Action;

template <class T>
struct Option {
    T Settings::*member;
    const char* label;
    const char* text;
};

// The rows are these two lists, the controls, and one that resets all.
constexpr Option<int> volumes[] = {{&Settings::volume, "Volume", "All sound."},
                                   {&Settings::musicVolume, "Music", "What a game marks as its music."},
                                   {&Settings::effectsVolume, "Effects", "What a game marks as effects or speech."}};
constexpr Option<bool> switches[] = {
    {&Settings::fullScreen, "Full screen", "F11 changes this at any time."},
    {&Settings::wholeNumberScaling, "Whole-number scaling", "On: sharp pixels.[r]Off: smooth, and as large as fits."},
    {&Settings::pausesInBackground, "Pause in the background",
     "The game waits while another window has the keyboard."}};

constexpr int firstSwitch = std::size(volumes), firstControl = firstSwitch + std::size(switches);
constexpr int resetRow = firstControl + std::size(controls);
constexpr int volumeStep = 5;

template <std::size_t size>
std::optional<int> firstOf(const std::bitset<size>& bits) {
    for (std::size_t i = 0; i < size; ++i) {
        if (bits[i]) return static_cast<int>(i);
    }
    return std::nullopt;
}

}  // namespace

SettingsScreen::SettingsScreen(Game& list, Settings& settings) : list_(list), settings_(settings) { show(); }

void SettingsScreen::show() const {
    ListPage page{.title = "Settings",
                  .hint = awaited_ ? "Press a key or a pad's button   Esc leaves it as it is"
                                   : "Arrows move and change   Enter choose   Esc back",
                  .cursor = cursor_,
                  .adjusts = true};
    for (const auto& [member, label, text] : volumes) {
        page.rows.push_back({.label = label, .value = fmt::format("{}%", settings_.*member), .text = text});
    }
    for (const auto& [member, label, text] : switches) {
        page.rows.push_back({.label = label, .value = settings_.*member ? "On" : "Off", .text = text});
    }
    for (const Control& control : controls) {
        const auto [key, pad] = settings_.bindings[control.key];
        const std::string bound = fmt::format("{} {:>8}", nameOfScanCode(key), nameOfPadInput(pad));
        page.rows.push_back({.label = control.label,
                             .value = awaited_ == control.key ? "press one..." : bound,
                             .text = "Choose it, then press a key or a pad's button."});
    }
    page.rows.push_back({.label = "Reset all"});
    showPage(list_, page);
}

bool SettingsScreen::tick(const RawInput& raw) {
    if (awaited_) capture(raw);
    before_ = raw;
    waitsForRelease_ = awaited_ || (waitsForRelease_ && (raw.keys.any() || raw.pad.any()));
    list_.tick(waitsForRelease_ ? RawInput{} : raw);

    const ListEvent event = takeEvent(list_);
    cursor_ = std::clamp(event.cursor, 0, resetRow);
    if (event.action != Action::None) {
        act(event.action);
        show();
    }
    return !isOver_;
}

void SettingsScreen::act(Action action) {
    if (action == Action::Back) {
        isOver_ = true;
    } else if (cursor_ < firstSwitch) {
        int& volume = settings_.*volumes[cursor_].member;
        if (action != Action::Choose)
            volume = std::clamp(volume + (action == Action::Left ? -volumeStep : volumeStep), 0, 100);
    } else if (cursor_ < firstControl) {
        bool& isOn = settings_.*switches[cursor_ - firstSwitch].member;
        isOn = !isOn;
    } else if (action == Action::Choose && cursor_ < resetRow) {
        awaited_ = controls[cursor_ - firstControl].key;
        waitsForRelease_ = true;
    } else if (action == Action::Choose) {
        settings_ = {};
    }
}

void SettingsScreen::capture(const RawInput& raw) {
    const std::optional<int> key = firstOf(raw.keys & ~before_.keys), pad = firstOf(raw.pad & ~before_.pad);
    Binding& binding = settings_.bindings[*awaited_];
    if (pad) {
        binding.pad = *pad;
    } else if (!key || hot_key::isOne(*key) || nameOfScanCode(*key).empty()) {
        return;
    } else if (key != hot_key::escape || awaited_ == vk::Pause) {
        binding.key = *key;
    }
    awaited_.reset();
    show();
}

}  // namespace tamakaze
