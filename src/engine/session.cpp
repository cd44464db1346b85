#include "engine/session.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "builtins/library.hpp"
#include "engine/stock_handlers.hpp"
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

/// Unwinds a script that was still running when the window was closed.
struct WindowClosed {};

}  // namespace

Session::Session(RunOptions options, const Handlers& handlers, Reporter& reporter)
    : options_(std::move(options)),
      handlers_(withStockHandlers(handlers)),
      reporter_(reporter),
      location_(locate(options_, reporter)),
      keys_(readInputScript(options_.input)),
      clock_(options_.headless || options_.seed ? makeTickClock() : makeWallClock()),
      library_(builtins::makeLibrary()) {
    if (!options_.headless) {
        window_ = std::make_unique<Window>(location_.title, location_.setup.screen);
        if (!options_.mute) sound_ = SoundDevice::open();
    } else if (options_.offscreen || !options_.screenshots.empty()) {
        offscreen_ = openOffscreen(location_.setup.screen);
    }
}

Session::~Session() = default;

void Session::start() {
    const auto watchWindow = [this](std::string_view) {
        if (!window_) return;
        window_->poll();
        if (window_->closeRequested()) throw WindowClosed();
    };
    const Devices devices{*location_.folder,
                          reporter_,
                          *clock_,
                          window_ ? &window_->screen() : offscreen_.get(),
                          sound_ ? &sound_->speaker() : nullptr,
                          &handlers_,
                          watchWindow};
    game_.reset();
    game_ = std::make_unique<Game>(library_, devices, location_.setup);
    try {
        timed(report_.seconds.start, [&] { game_->start(); });
    } catch (const WindowClosed&) {
        return;
    }
}

bool Session::isOver() const {
    return game_->isOver() || report_.frames == options_.frames || (window_ && window_->closeRequested());
}

void Session::step(VirtualKeys held) {
    const std::int64_t frame = ++report_.frames;
    const RawInput raw = window_ ? window_->poll() : RawInput{};
    try {
        timed(tickSeconds_, [&] { game_->tick(raw, held | keys_.heldAt(frame)); });
    } catch (const WindowClosed&) {
        return;
    }
    if (game_->wantsRestart()) start();
    if (window_ && pace()) {
        timed(report_.seconds.draw, [&] {
            game_->draw();
            window_->present();
        });
    }
    const auto [first, last] = options_.screenshots.equal_range(frame);
    for (auto shot = first; shot != last; ++shot) saveScreenshot(shot->second);
}

void Session::saveScreenshot(const std::string& path) {
    if (!game_->screen) throw Fault("a screenshot needs a display other than None");
    timed(report_.seconds.draw, [&] { game_->draw(); });
    save(path, encodePng(game_->screen->read(nullptr, game_->view.screenRect())));
}

/// Waits for the frame's time. Returns whether to show it: a slow display drops frames, not ticks.
bool Session::pace() {
    if (options_.unthrottled) return true;
    if (isDown(game_->input.key(game_->skipKey)) && report_.frames % skipRate != 0) return false;
    constexpr int mostDropped = 3;
    dropped_ = pacer_.wait(game_->tickRate()) || dropped_ == mostDropped ? 0 : dropped_ + 1;
    return dropped_ == 0;
}

Report Session::finish() {
    const Stage* stage = game_->package.stage();
    report_.score = stage ? stage->field.tally.score : 0;
    report_.peakShots = game_->statistics.peakShots;
    report_.stateHash = game_->statistics.stateHash;
    report_.seed = location_.setup.seed;
    report_.seconds.world = game_->statistics.worldSeconds;
    report_.seconds.scripts = tickSeconds_ - report_.seconds.world;
    if (!options_.report.empty()) save(options_.report, toJson(report_));

    const auto& screenshots = options_.screenshots;
    for (auto missed = screenshots.upper_bound(report_.frames); missed != screenshots.end(); ++missed) {
        reporter_.report({.severity = Severity::Warning,
                          .where = {missed->second},
                          .message = fmt::format("not saved: the run ended at frame {}", report_.frames)});
    }
    return report_;
}

void Session::show(const Diagnostic& fault) {
    game_.reset();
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

std::optional<Report> play(const RunOptions& options, const Handlers& handlers, Reporter& reporter) {
    useBaselineKernels(options.baselineCpu);
    std::optional<Session> session;
    try {
        session.emplace(options, handlers, reporter).start();
        while (!session->isOver()) session->step();
        return session->finish();
    } catch (const Fault& fault) {
        reporter.report(fault.diagnostic);
        if (session) session->show(fault.diagnostic);
        return std::nullopt;
    }
}

}  // namespace tamakaze
