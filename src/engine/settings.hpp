#pragma once

#include <string>
#include <string_view>

#include "game/input.hpp"

namespace tamakaze {

class Reporter;

/// What the player has chosen, for every game in a window. Scripts see none of it.
struct Settings {
    int volume = 100, musicVolume = 100, effectsVolume = 100;
    bool fullScreen = false;
    bool wholeNumberScaling = false;
    bool pausesInBackground = true;
    Bindings bindings = defaultBindings();

    friend bool operator==(const Settings&, const Settings&) = default;
};

struct Control {
    vk::Key key;
    const char* name;  ///< In the file.
    const char* label;
};

constexpr Control controls[] = {
    {vk::Left, "left", "Left"},   {vk::Right, "right", "Right"},     {vk::Up, "up", "Up"},
    {vk::Down, "down", "Down"},   {vk::Shot, "shot", "Shoot"},       {vk::Bomb, "spell", "Spell"},
    {vk::Slow, "focus", "Focus"}, {vk::User1, "user1", "Extra 1"},   {vk::User2, "user2", "Extra 2"},
    {vk::Ok, "ok", "Choose"},     {vk::Cancel, "cancel", "Go back"}, {vk::Pause, "pause", "Pause"},
};

/// `LEFT` to `DOWN`, then `BUTTON1` and so on. Empty for none.
std::string nameOfPadInput(int index);

/// `$XDG_CONFIG_HOME/tamakaze/settings.json`
std::string settingsPath();

/// The defaults if there is no such file. A damaged one gives them too, with a warning.
Settings loadSettings(const std::string& path, Reporter& reporter);

/// Keeps what else the file holds. Gives false, with a warning, if it cannot be written, or is damaged and so left
/// alone.
bool saveSettings(const std::string& path, const Settings& settings, Reporter& reporter);

}  // namespace tamakaze
