#include "engine/session.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "builtins/library.hpp"
#include "engine/clocks.hpp"
#include "engine/input_script.hpp"
#include "engine/location.hpp"
#include "files/disk.hpp"
#include "files/encoding.hpp"
#include "game/screen.hpp"
#include "game/stage.hpp"
#include "platform/offscreen.hpp"
#include "platform/sound_device.hpp"
#include "platform/window.hpp"

namespace tamakaze {
namespace {

constexpr int escapeKey = 1;
/// Ticks for each frame shown, while the skip key is held.
constexpr int skipRate = 20;

/// Does something to a file that the user named, and gives any fault that file as its place.
template <class Action>
auto withFile(const std::string& path, Action action) {
    try {
        return action();
    } catch (Fault& fault) {
        fault.diagnostic.where = {path};
        throw;
    }
}

InputScript readInputScript(const std::string& path) {
    if (path.empty()) return {};
    return {path, decodeText(withFile(path, [&] { return disk::read(path, limits::textFileBytes); }))};
}

void save(const std::string& path, std::string_view bytes) {
    withFile(path, [&] { disk::write(path, bytes); });
}

/// The devices of one run, and its loop.
class Session {
public:
    Session(const RunOptions& options, Reporter& reporter)
        : options_(options),
          reporter_(reporter),
          location_(locate(options, reporter)),
          keys_(readInputScript(options.input)),
          clock_(options.headless || options.seed ? makeTickClock() : makeWallClock()) {
        if (!options.headless) {
            window_ = std::make_unique<Window>(location_.title, location_.setup.screen);
            if (!options.mute) sound_ = SoundDevice::open();
        } else if (!options.screenshots.empty()) {
            offscreen_ = openOffscreen(location_.setup.screen);
        }
    }

    Report run() {
        const script::Library library = builtins::makeLibrary();
        const Devices devices{*location_.folder, reporter_, *clock_, window_ ? &window_->screen() : offscreen_.get(),
                              sound_ ? &sound_->speaker() : nullptr};
        Game game(library, devices, location_.setup);
        timed(report_.seconds.start, [&] { game.start(); });
        while (!game.isOver() && report_.frames != options_.frames && !(window_ && window_->closeRequested())) {
            step(game);
        }
        finish(game);
        return report_;
    }

    /// Keeps a fault on the screen until the player has read it. A run that nobody is watching just ends.
    void show(const Diagnostic& fault) {
        if (!window_ || options_.unthrottled || options_.frames || !options_.input.empty()) return;
        Assets assets(*location_.folder, reporter_, location_.setup.screen);
        Painter painter(assets);
        window_->screen().draw(painter.paintMessage(describe(fault) + "\nPress Esc to close.", location_.setup.screen),
                               nullptr);
        for (bool wasDown = true; !window_->closeRequested(); pacer_.wait(ticksPerSecond)) {
            const bool down = window_->poll().keys[escapeKey];
            if (down && !wasDown) return;
            wasDown = down;
            window_->present();
        }
    }

private:
    void step(Game& game) {
        const std::int64_t frame = ++report_.frames;
        const RawInput raw = window_ ? window_->poll() : RawInput{};
        timed(tickSeconds_, [&] { game.tick(raw, keys_.heldAt(frame)); });

        const bool shows = window_ && pace(game);
        const auto [first, last] = options_.screenshots.equal_range(frame);
        if (!shows && first == last) return;
        timed(report_.seconds.draw, [&] {
            game.draw();
            if (shows) window_->present();
        });
        for (auto shot = first; shot != last; ++shot) {
            save(shot->second, encodePng(game.screen->read(nullptr, game.view.screenRect())));
        }
    }

    /// Waits for the frame's time. Returns whether to show it: a slow display drops frames, not ticks.
    bool pace(const Game& game) {
        if (options_.unthrottled) return true;
        if (isDown(game.input.key(game.skipKey)) && report_.frames % skipRate != 0) return false;
        constexpr int mostDropped = 3;
        dropped_ = pacer_.wait(game.tickRate()) || dropped_ == mostDropped ? 0 : dropped_ + 1;
        return dropped_ == 0;
    }

    void finish(const Game& game) {
        const Stage* stage = game.package.stage();
        report_.score = stage ? stage->field.tally.score : 0;
        report_.peakShots = game.statistics.peakShots;
        report_.stateHash = game.statistics.stateHash;
        report_.seed = location_.setup.seed;
        report_.seconds.world = game.statistics.worldSeconds;
        report_.seconds.scripts = tickSeconds_ - report_.seconds.world;
        if (!options_.report.empty()) save(options_.report, toJson(report_));

        const auto& screenshots = options_.screenshots;
        for (auto missed = screenshots.upper_bound(report_.frames); missed != screenshots.end(); ++missed) {
            reporter_.report({.severity = Severity::Warning,
                              .where = {missed->second},
                              .message = fmt::format("not saved: the run ended at frame {}", report_.frames)});
        }
    }

    const RunOptions& options_;
    Reporter& reporter_;
    const Location location_;
    const InputScript keys_;
    const std::unique_ptr<Clock> clock_;
    std::unique_ptr<Window> window_;
    std::unique_ptr<Screen> offscreen_;
    std::unique_ptr<SoundDevice> sound_;
    Pacer pacer_;
    int dropped_ = 0;
    double tickSeconds_ = 0;
    Report report_;
};

}  // namespace

std::optional<Report> play(const RunOptions& options, Reporter& reporter) {
    useBaselineKernels(options.baselineCpu);
    std::optional<Session> session;
    try {
        return session.emplace(options, reporter).run();
    } catch (const Fault& fault) {
        reporter.report(fault.diagnostic);
        if (session) session->show(fault.diagnostic);
        return std::nullopt;
    }
}

}  // namespace tamakaze
