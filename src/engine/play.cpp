#include "engine/play.hpp"

#include <fmt/core.h>

#include "engine/driver.hpp"
#include "engine/replay_judge.hpp"
#include "engine/script_menu.hpp"
#include "engine/session.hpp"
#include "platform/process.hpp"
#include "world/rows.hpp"

namespace tamakaze {
namespace {

void playToEnd(Session& session, const GameSetup& setup, Driver* driver) {
    if (driver) return driver->play(session, setup);
    session.start(setup);
    while (!session.isOver()) session.step();
}

/// Lets the player read of a departure, which may have come with the stage's last frame.
void showDeparture(Session& session) {
    if (!session.hasGame()) return;
    for (const Playback& playback : session.game().package.playbacks) {
        if (!hasDeparted(playback) || session.game().isPackage()) continue;
        Diagnostic departure = describeDeparture(playback, session.game());
        departure.severity = Severity::Warning;
        return session.show(departure);
    }
}

/// Throws a Fault unless the replay held for as long as it was meant to be played.
void verify(const Session& session, const RunOptions& options, Report& report) {
    const Game& game = session.game();
    for (const Playback& playback : game.package.playbacks) {
        if (hasDeparted(playback)) throw Fault(describeDeparture(playback, game));
    }
    const Playback& last = game.package.playbacks.empty() ? Playback{} : game.package.playbacks.back();
    const bool isWhole = game.isOver() && last.isOver;
    const std::string figures = fmt::format("score {} at frame {}", last.reached.score, last.reached.frame);
    if (!isWhole && report.frames != options.frames) {
        throw Fault({.where = {options.replay}, .message = "the replay was stopped before its end, with " + figures});
    }
    report.verdict = (isWhole ? "the replay holds: " : "the replay was checked only as far as ") + figures;
}

std::optional<Order> takeOrder(Session& session, ScriptMenu& menu) {
    session.start({.mainScript = listScript, .screen = session.location().setup.screen});
    if (!session.isOver()) showPage(session.game(), menu.page());
    while (!session.isOver()) {
        session.step();
        const ListEvent event = takeEvent(session.game());
        if (event.action == ListEvent::Action::None) continue;
        std::optional<Order> order = menu.act(event);
        if (order && order->kind != Order::Kind::OpenSettings) return order;
        if (order) session.openSettings();
        showPage(session.game(), menu.page());
    }
    return std::nullopt;
}

void runMenu(Session& session, Driver* driver, Reporter& reporter) {
    const Location& location = session.location();
    ScriptMenu menu(*location.folder, location.menuFolder, location.setup.player, reporter);
    for (GameSetup setup = location.setup; !session.isStopped(); ++setup.seed) {
        const std::optional<Order> order = takeOrder(session, menu);
        if (!order || order->kind == Order::Kind::Quit) return;
        setup.mainScript = order->script;
        setup.isPackage = order->isPackage;
        setup.player = order->player;
        setup.replay = order->replay;
        try {
            playToEnd(session, setup, driver);
            showDeparture(session);
        } catch (const Fault& fault) {
            reporter.report(fault.diagnostic);
            menu.blame(order->script, fault.diagnostic);
            session.abandon();
            session.show(fault.diagnostic);
        }
    }
}

}  // namespace

std::optional<Report> play(RunOptions options, const Handlers& handlers, Reporter& reporter) {
    useBaselineKernels(options.baselineCpu);
    const Interruptions interruptions;
    options.isInterrupted = Interruptions::haveCome;
    std::optional<Session> session;
    try {
        session.emplace(options, handlers, reporter);
        if (session->location().opensMenu()) {
            runMenu(*session, options.driver, reporter);
            return session->finish();
        }
        playToEnd(*session, session->location().setup, options.driver);
        showDeparture(*session);
        Report report = session->finish();
        if (options.headless && !options.replay.empty()) verify(*session, options, report);
        return report;
    } catch (const Fault& fault) {
        reporter.report(fault.diagnostic);
        if (session) {
            session->abandon();
            session->show(fault.diagnostic);
        }
        return std::nullopt;
    }
}

}  // namespace tamakaze
