#include "tools/workbench.hpp"

#include <fmt/core.h>

#include "engine/frontend.hpp"
#include "files/disk.hpp"
#include "game/stage.hpp"
#include "platform/file_watch.hpp"
#include "tools/gui.hpp"
#include "tools/inspector.hpp"

namespace tamakaze {

/// One game, from its start to its end.
class Workbench::Run {
public:
    using Frame = Timeline::Frame;

    Run(Workbench& bench, Session& session)
        : timeline(session), bench_(bench), session_(session), window_(session.frontend().window()) {
        if (bench.options_.watch) watch_.emplace().add(disk::realFolder(session.location().folder->root()));
        bench.run_ = this;
    }
    Run(const Run&) = delete;
    ~Run() { bench_.run_ = nullptr; }

    void play(const GameSetup& setup) {
        surviving([&] { session_.start(setup); });
        while (session_.hasGame() ? !session_.isOver() : !session_.isStopped()) {
            surviving([&] { session_.hasGame() ? playFrame() : awaitRepair(); });
        }
    }

    /// A sheet's loader reports its fault, and the game plays on with the sheet as it was.
    void hear(const Diagnostic& diagnostic) {
        if (!reloading_.empty()) complaints_[reloading_] += describe(diagnostic);
    }

    Timeline timeline;
    std::optional<Inspector> inspector;

private:
    /// With `--watch`, a fault only stops the game until the next save.
    template <class Work>
    void surviving(Work work) {
        try {
            work();
        } catch (const Fault& fault) {
            if (!watch_) throw;
            reloading_.clear();
            bench_.outer_.report(fault.diagnostic);
            Diagnostic shown = fault.diagnostic;  // The calls in our own hosts would only hide the game.
            std::erase_if(shown.notes, [](const std::string& note) {
                return note.find("resource/script/System_") != std::string::npos;
            });
            fault_ = describe(shown) + "Save the file again to carry on.";
            if (!restartAt_) restartAt_ = session_.hasGame() ? restartFor(fault.diagnostic.where.path) : 0;
            session_.abandon();
        }
    }

    void playFrame() {
        if (watch_) takeIn(watch_->takeSaved());
        const RawInput input = session_.frontend().poll(session_.game());
        keys_.update(input);
        if (keys_.pushed("F9"))
            inspector ? inspector.reset() : void(inspector.emplace(session_, timeline, bench_.log_));
        if (session_.isOver()) return;
        inspector ? inspector->advance(input, keys_) : timeline.play(input);
        decorate(input);
        session_.present();
    }

    void awaitRepair() {
        decorate(window_.poll());
        window_.present();
        pacer_.wait(ticksPerSecond);
        if (watch_->takeSaved().empty()) return;
        session_.location().folder->refresh();
        restart();
    }

    Frame restartFor(const std::string& script) const {
        return bench_.options_.resume ? timeline.now() : timeline.startOf(script);
    }

    void restart() {
        complaints_.clear();
        fault_.clear();
        timeline.forgetCourse();
        timeline.replayTo(*restartAt_);
        restartAt_.reset();
    }

    void takeIn(const std::vector<std::string>& saved) {
        if (saved.empty()) return;
        session_.game().folder.refresh();
        for (const std::string& path : saved) {
            if (!session_.game().folder.exists(path)) continue;  // An editor's draft, which it has renamed since.
            if (const std::optional<Frame> frame = reload(path))
                restartAt_ = std::min(*frame, restartAt_.value_or(*frame));
        }
        if (restartAt_) restart();
    }

    /// Puts a file to use at once, or else gives the frame to restart at.
    std::optional<Frame> reload(const std::string& path) {
        Game& game = session_.game();
        if (game.sources.canonicalPathOf(path)) return restartFor(path);

        complaints_.erase(reloading_ = path);
        Assets::Reload outcome = Assets::Reload::Unused;
        try {
            Stage* const stage = game.package.isPlayingStage() ? game.package.stage() : nullptr;
            outcome = stage && stage->sheets.reloadIfUsed(path) ? Assets::Reload::Done : game.assets.reload(path);
        } catch (const Fault& fault) {
            bench_.report(fault.diagnostic);
        }
        reloading_.clear();
        if (outcome == Assets::Reload::Unused) return std::nullopt;
        timeline.markAltered();
        timeline.forgetCourse();
        return outcome == Assets::Reload::Done ? std::nullopt : std::optional(timeline.now());
    }

    void decorate(const RawInput& input) {
        if (!gui_ && !inspector && fault_.empty() && complaints_.empty()) return;
        if (!gui_) gui_.emplace(window_);
        gui_->begin(input, inspector ? Inspector::width : 0);
        if (inspector && session_.hasGame()) inspector->show(window_.layout());
        std::string banner = fault_;
        for (const auto& [path, complaint] : complaints_) banner += complaint;
        if (!banner.empty()) gui_->showBanner(banner, !fault_.empty());
        gui_->end();
    }

    Workbench& bench_;
    Session& session_;
    Window& window_;
    std::optional<FileWatch> watch_;
    std::optional<Gui> gui_;
    KeyPushes keys_;
    Pacer pacer_;
    std::optional<Frame> restartAt_;
    std::string fault_, reloading_;
    std::map<std::string, std::string> complaints_;  ///< About the last save of each file.
};

void Workbench::play(Session& session, const GameSetup& setup) { Run(*this, session).play(setup); }

void Workbench::gameMade(Game& game) {
    if (!run_) return;
    if (run_->timeline.isReplaying()) log_.clear();
    run_->timeline.noteNewGame(game);
    if (run_->inspector) run_->inspector->noteNewGame(game);
}

void Workbench::ticked(Game& game) {
    if (run_ && run_->inspector) run_->inspector->noteTick(game);
}

void Workbench::remember(std::string entry) {
    constexpr std::size_t mostEntries = 500, longest = 2000;
    entry.resize(std::min(entry.size(), longest));
    log_.push_back(fmt::format("{}  {}", run_ ? run_->timeline.now() : 0, entry));
    if (log_.size() > mostEntries) log_.pop_front();
}

void Workbench::report(const Diagnostic& diagnostic) {
    const std::string text = describe(diagnostic);
    remember(text);
    if (run_) run_->hear(diagnostic);
    if (told_.insert(text).second || !run_ || !run_->timeline.isReplaying()) outer_.report(diagnostic);
}

void Workbench::log(std::string_view text) {
    remember(std::string(text));
    if (!run_ || !run_->timeline.isReplaying() || run_->timeline.now() == 0) outer_.log(text);
}

}  // namespace tamakaze
