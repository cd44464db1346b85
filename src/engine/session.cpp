#include "engine/session.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "builtins/library.hpp"
#include "engine/driver.hpp"
#include "engine/frontend.hpp"
#include "engine/replay_judge.hpp"
#include "engine/stock_handlers.hpp"
#include "files/disk.hpp"
#include "files/encoding.hpp"
#include "game/screen.hpp"
#include "game/stage.hpp"
#include "platform/offscreen.hpp"
#include "platform/sound_recorder.hpp"

namespace tamakaze {
namespace {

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

bool countsTicks(const RunOptions& options) { return options.headless || options.seed || options.watch; }

std::unique_ptr<Clock> clockFor(const RunOptions& options) {
    return countsTicks(options) ? makeTickClock() : makeWallClock();
}

/// Unwinds a script that was still running when the run was stopped.
struct Stopped {};

}  // namespace

Session::Session(RunOptions options, const Handlers& handlers, Reporter& reporter)
    : options_(std::move(options)),
      handlers_(withStockHandlers(handlers)),
      reporter_(reporter),
      location_(locate(options_, reporter)),
      keys_(readInputScript(options_.input)),
      clock_(clockFor(options_)),
      library_(builtins::makeLibrary()) {
    if (!options_.headless) {
        frontend_ = std::make_unique<Frontend>(options_, location_, library_, reporter);
    } else if (options_.offscreen || !options_.screenshots.empty()) {
        offscreen_ = openOffscreen(location_.setup.screen);
    }
    if (!options_.sound.empty()) {
        recorder_ = withFile(options_.sound, [&] { return std::make_unique<SoundRecorder>(options_.sound); });
    }
}

Session::~Session() = default;

void Session::start(const GameSetup& setup) {
    const auto onWork = [this](std::string_view file) {
        if (frontend_) frontend_->showWork(file);
        if (frontend_ ? frontend_->isClosed() : options_.isInterrupted()) throw Stopped();
        checkMemory();
    };
    const Devices devices{*location_.folder,
                          reporter_,
                          *clock_,
                          frontend_ ? &frontend_->window().screen() : offscreen_.get(),
                          frontend_   ? frontend_->speaker()
                          : recorder_ ? &recorder_->speaker()
                                      : nullptr,
                          &handlers_,
                          onWork};
    abandon();
    setup_ = setup;
    frameAtStart_ = report_.frames;
    hashAtStart_ = statistics_.stateHash;
    game_ = std::make_unique<Game>(library_, devices, setup);
    game_->statistics = statistics_;
    if (frontend_) frontend_->applySettings(*game_);
    if (options_.driver) options_.driver->gameMade(*game_);
    try {
        timed(report_.seconds.load, [&] { game_->start(); });
        game_->statistics.compileSeconds = statistics_.compileSeconds;  // That has been counted.
    } catch (const Stopped&) {
        return;
    }
}

void Session::rewind() {
    abandon();
    report_.frames = frameAtStart_;
    statistics_.stateHash = hashAtStart_;
    clock_ = clockFor(options_);
    for (std::int64_t frame = 0; frame < frameAtStart_; ++frame) clock_->tick();
    start(setup_);
}

void Session::abandon() {
    if (!game_) return;
    gatherFigures();
    game_.reset();
    playbacksJudged_ = 0;
    location_.folder->removeAddedArchives();
}

bool Session::isStopped() const {
    return report_.frames == options_.frames || (frontend_ ? frontend_->isClosed() : options_.isInterrupted());
}

void Session::step(VirtualKeys held) {
    tick(frontend_ ? frontend_->poll(*game_) : RawInput{}, held);
    present();
}

void Session::tick(const RawInput& raw, VirtualKeys held) {
    const std::int64_t frame = ++report_.frames;
    workBeforeTick_ = tickSeconds_ + report_.seconds.draw;
    try {
        timed(tickSeconds_, [&] { game_->tick(raw, held | keys_.heldAt(frame)); });
    } catch (const Stopped&) {
        return;
    }
    if (recorder_) withFile(options_.sound, [&] { recorder_->recordTick(); });
    if (options_.driver) options_.driver->ticked(*game_);
    if (frame % ticksPerSecond == 0) checkMemory();
    watchPlayback();
    if (game_->wantsRestart()) {
        ++setup_.seed;
        start(setup_);
        if (isStopped()) return;
    }
    const auto [first, last] = options_.screenshots.equal_range(frame);
    for (auto shot = first; shot != last; ++shot) saveScreenshot(shot->second);
}

void Session::present() {
    if (!frontend_ || frontend_->isClosed() || !frontend_->pace(*game_, report_.frames)) return;
    timed(report_.seconds.draw, [&] {
        game_->draw();
        frontend_->present();
    });
    if (!countsTicks(options_)) game_->frameCost = 1000 * (tickSeconds_ + report_.seconds.draw - workBeforeTick_);
}

Report::Seconds Session::secondsSoFar() const {
    Report::Seconds seconds = report_.seconds;
    const Statistics& now = game_ ? game_->statistics : statistics_;
    seconds.load += now.compileSeconds;
    seconds.world = now.worldSeconds;
    seconds.scripts = tickSeconds_ - now.worldSeconds - now.compileSeconds;
    return seconds;
}

void Session::saveScreenshot(const std::string& path) {
    if (!game_->screen) throw Fault("a screenshot needs a display other than None");
    timed(report_.seconds.draw, [&] { game_->draw(); });
    save(path, encodePng(game_->screen->read(nullptr, game_->view.screenRect())));
}

void Session::openSettings() { frontend_->openSettings(*game_); }

void Session::watchPlayback() {
    const std::vector<Playback>& playbacks = game_->package.playbacks;
    if (playbacks.empty()) return;
    if (!game_->isPackage()) endSpentPlayback(*game_);
    if (!frontend_ && !game_->isPackage()) return;  // It is judged when it ends.

    for (std::size_t i = playbacksJudged_; i < playbacks.size(); ++i) {
        if (!hasDeparted(playbacks[i])) continue;
        Diagnostic departure = describeDeparture(playbacks[i], *game_);
        departure.severity = Severity::Warning;
        reporter_.report(departure);
        if (frontend_) {
            frontend_->announce(
                fmt::format("The replay has departed from its recording, by frame {}", playbacks[i].reached.frame));
        }
        playbacksJudged_ = i + 1;
    }
}

void Session::checkMemory() const {
    if (!memory_.isPast(limits::gameBytes)) return;
    throw Fault(fmt::format("the game has taken more than {} MB of memory", limits::gameBytes >> 20));
}

void Session::gatherFigures() {
    statistics_ = game_->statistics;
    if (const Stage* stage = game_->package.stage()) report_.score = stage->field.tally.score;
}

Report Session::finish() {
    if (frontend_) frontend_->showLastFailedWrite();
    if (game_) gatherFigures();
    report_.peakShots = statistics_.peakShots;
    report_.stateHash = statistics_.stateHash;
    report_.seed = location_.setup.seed;
    report_.seconds = secondsSoFar();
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
    if (frontend_) frontend_->showFault(fault);
}

}  // namespace tamakaze
