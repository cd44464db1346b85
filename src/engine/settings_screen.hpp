#pragma once

#include <optional>

#include "engine/list_screen.hpp"
#include "engine/settings.hpp"

namespace tamakaze {

/// The page on which the player changes the settings.
class SettingsScreen {
public:
    /// `list` must have been started.
    SettingsScreen(Game& list, Settings& settings);

    /// Returns false once the player leaves.
    bool tick(const RawInput& raw);

private:
    void show() const;
    void act(ListEvent::Action action);
    void capture(const RawInput& raw);

    Game& list_;
    Settings& settings_;
    int cursor_ = 0;
    std::optional<vk::Key> awaited_;  ///< The control that gets the next key or button.
    bool waitsForRelease_ = false;
    bool isOver_ = false;
    RawInput before_;
};

}  // namespace tamakaze
