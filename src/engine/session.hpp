#pragma once

#include "engine/clocks.hpp"
#include "engine/input_script.hpp"
#include "engine/location.hpp"
#include "engine/report.hpp"
#include "platform/process.hpp"
#include "tamakaze/handlers.hpp"

namespace tamakaze {

class Frontend;
class SoundRecorder;

/// One run: its devices, and the game that is being played on them.
class Session {
public:
    /// Finds the game and opens the devices. Throws a Fault, a UsageError or a DisplayError.
    Session(RunOptions options, const Handlers& handlers, Reporter& reporter);
    ~Session();

    const Location& location() const { return location_; }

    /// Starts a game, in place of any that is being played. This and `step` throw the game's Faults.
    void start(const GameSetup& setup);
    void start() { start(location_.setup); }
    /// Destroys the game, as one must after a fault.
    void abandon();
    /// Whether the whole run is over: by its count of frames, the window's closing, or a signal.
    bool isStopped() const;
    bool isOver() const { return isStopped() || game_->isOver(); }
    /// One frame, with these keys held beside the keyboard's and those of `--input`.
    void step(VirtualKeys held = {});

    // The parts of `step`, for a driver.
    Frontend& frontend() const { return *frontend_; }
    void tick(const RawInput& raw, VirtualKeys held = {});
    /// Waits for the frame's time, and draws it.
    void present();
    /// Starts the last game again, with the count of frames, the clock and the state's hash as they were then.
    void rewind();
    Report::Seconds secondsSoFar() const;

    bool hasGame() const { return game_ != nullptr; }
    /// Requires `start`.
    Game& game() const { return *game_; }
    std::int64_t frame() const { return report_.frames; }
    void saveScreenshot(const std::string& path);
    /// Requires a window.
    void openSettings();

    /// Writes the report that the options ask for.
    Report finish();
    /// Keeps a fault on the screen until the player has read it. A run that nobody is watching just ends.
    void show(const Diagnostic& fault);

private:
    void watchPlayback();
    void gatherFigures();
    void checkMemory() const;

    const RunOptions options_;
    const Handlers handlers_;
    Reporter& reporter_;
    const Location location_;
    const InputScript keys_;
    std::unique_ptr<Clock> clock_;
    const script::Library library_;
    std::unique_ptr<Frontend> frontend_;  ///< Null if headless.
    std::unique_ptr<Screen> offscreen_;
    std::unique_ptr<SoundRecorder> recorder_;
    std::unique_ptr<Game> game_;
    GameSetup setup_;
    Statistics statistics_;  ///< Handed on from each game to the next.
    std::int64_t frameAtStart_ = 0;
    std::uint64_t hashAtStart_ = 0;
    std::size_t playbacksJudged_ = 0;
    double tickSeconds_ = 0, workBeforeTick_ = 0;
    Report report_;
    MemoryGauge memory_;
};

}  // namespace tamakaze
