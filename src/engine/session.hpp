#pragma once

#include "engine/clocks.hpp"
#include "engine/input_script.hpp"
#include "engine/location.hpp"
#include "engine/report.hpp"
#include "tamakaze/handlers.hpp"

namespace tamakaze {

class SoundDevice;
class Window;

/// One run: its devices, and the game that is being played on them.
class Session {
public:
    /// Finds the game and opens the devices. Throws a Fault, a UsageError or a DisplayError.
    Session(RunOptions options, const Handlers& handlers, Reporter& reporter);
    ~Session();

    /// Starts the game, in place of any that is being played. This and `step` throw the game's Faults.
    void start();
    bool isOver() const;
    /// One frame, with these keys held beside the keyboard's and those of `--input`.
    void step(VirtualKeys held = {});

    /// Requires `start`.
    Game& game() const { return *game_; }
    std::int64_t frame() const { return report_.frames; }
    void saveScreenshot(const std::string& path);

    /// Writes the report that the options ask for.
    Report finish();
    /// Keeps a fault on the screen until the player has read it. A run that nobody is watching just ends.
    void show(const Diagnostic& fault);

private:
    bool pace();

    const RunOptions options_;
    const Handlers handlers_;
    Reporter& reporter_;
    const Location location_;
    const InputScript keys_;
    const std::unique_ptr<Clock> clock_;
    const script::Library library_;
    std::unique_ptr<Window> window_;
    std::unique_ptr<Screen> offscreen_;
    std::unique_ptr<SoundDevice> sound_;
    std::unique_ptr<Game> game_;
    Pacer pacer_;
    int dropped_ = 0;
    double tickSeconds_ = 0;
    Report report_;
};

/// Plays a game to its end, in a window or without one, and writes the files that the options ask for.
/// A fault in the game goes to the reporter, and gives no report. Throws a UsageError or a DisplayError.
std::optional<Report> play(const RunOptions& options, const Handlers& handlers, Reporter& reporter);

}  // namespace tamakaze
