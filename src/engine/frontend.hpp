#pragma once

#include "engine/clocks.hpp"
#include "engine/location.hpp"
#include "engine/settings.hpp"
#include "platform/sound_device.hpp"
#include "platform/window.hpp"

namespace tamakaze {

/// The window and the sound, with all that is between the player and the engine and no game's business: settings, hot
/// keys, the frame rate, and messages.
class Frontend {
public:
    /// All must outlive it. Throws a DisplayError.
    Frontend(const RunOptions& options, const Location& location, const script::Library& library, Reporter& reporter);
    ~Frontend();

    Window& window() { return window_; }
    Speaker* speaker() const { return sound_ ? &sound_->speaker() : nullptr; }
    /// The player has closed the window, or a signal has come.
    bool isClosed() const;

    void applySettings(Game& game);
    /// Gives the next tick's input. It does not return while the settings are open, or the window is in the background.
    RawInput poll(Game& game);
    void openSettings(Game& game);

    /// Waits for the frame's time. Returns whether to show it: a slow display drops frames, not ticks.
    bool pace(const Game& game, std::int64_t frame);
    /// Shows what is on the screen, with any announcement over it.
    void present();
    /// A line at the foot of the screen, for a few seconds.
    void announce(std::string text);

    /// Keeps the window alive during a tick that takes long, and says what is being loaded.
    void showWork(std::string_view file);
    /// Keeps a fault on the screen until the player has read it. A run that nobody is watching goes straight on.
    void showFault(const Diagnostic& fault);
    /// The same for a save that has only just failed, as the game ended.
    void showLastFailedWrite();

private:
    class Overlay;

    void pollWindow();
    bool isPushed(int key) const { return now_.keys[key] && !keysBefore_[key]; }
    void obeyHotKeys(Game& game);
    void waitForFocus(Game& game);
    void takeScreenshot(Game& game);
    void storeSettings();

    const RunOptions& options_;
    const Location& location_;
    const script::Library& library_;
    Reporter& reporter_;
    Settings settings_;
    Window window_;
    std::unique_ptr<SoundDevice> sound_;
    std::unique_ptr<Overlay> overlay_;
    RawInput now_;
    std::bitset<256> keysBefore_;
    Pacer pacer_;
    int dropped_ = 0;
    std::string announcement_, loading_;
    std::optional<Diagnostic> failedWrite_;  ///< What is being announced, if it is that.
    int filesLoaded_ = 0;
    double announcedUntil_ = 0, workIsShownAt_ = 0;
};

}  // namespace tamakaze
