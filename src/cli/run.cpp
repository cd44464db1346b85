#include "tamakaze/run.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>

#include "cli/tool_commands.hpp"
#include "engine/play.hpp"
#include "engine/terminal.hpp"
#include "platform/display_error.hpp"
#include "tools/dump.hpp"
#include "tools/workbench.hpp"

namespace tamakaze {
namespace {

enum Status { Success, Failure, WrongUsage };

std::pair<std::int64_t, std::string> parseScreenshot(const std::string& text) {
    std::int64_t frame = 0;
    const char* colon = std::from_chars(text.data(), text.data() + text.size(), frame).ptr;
    if (frame < 1 || *colon != ':' || colon[1] == '\0') {
        throw CLI::ValidationError("--screenshot", "expected FRAME:FILE with a frame from 1 up, as in 60:shot.png");
    }
    return {frame, colon + 1};
}

CLI::App* addRun(CLI::App& app, RunOptions& options) {
    CLI::App* run = app.add_subcommand("run", "Play a game");
    run->footer("Example: tamakaze run --watch firefly\nIn the game, F9 opens the inspector.");
    run->add_option("GAME", options.game, "A folder, a def file, a script or a bundled game's name")->type_name("");
    run->add_flag("--headless", options.headless, "No window, sound or frame limit");
    run->add_flag("--unthrottled", options.unthrottled, "No frame limit; every frame is drawn");
    run->add_flag("--mute", options.mute, "No sound");
    CLI::Option* watch =
        run->add_flag("--watch", options.watch, "Take in each file that is saved")->excludes("--headless");
    run->add_flag("--resume", options.resume, "After a script is saved, come back to the same frame")->needs(watch);
    run->add_option("--frames", options.frames, "Stop after N frames")
        ->option_text("N")
        ->check(CLI::Range(std::int64_t{0}, INT64_MAX));
    run->add_option("--seed", options.seed, "Seed every generator")->option_text("N");

    const auto addPath = [&](const char* name, std::string& path, const char* help, const char* type = "FILE") {
        return run->add_option(name, path, help)->option_text(type);
    };
    addPath("--input", options.input, "Lines of `FRAME KEY...`: the keys held from then on")->check(CLI::ExistingFile);
    run->add_option("--screenshot", "Save that frame as a PNG; may repeat")
        ->option_text("FRAME:FILE")
        ->take_all()
        ->each([&options](const std::string& text) { options.screenshots.insert(parseScreenshot(text)); });
    addPath("--report", options.report, "Write frames, score, peak shots, state hash and times as JSON");
    addPath("--sound", options.sound, "Write all that would be heard as a WAV file")->needs("--headless");
    addPath("--player", options.player, "The player for a stage script")->check(CLI::ExistingFile);
    addPath("--replay", options.replay, "A replay to play back; with --headless, to verify")->check(CLI::ExistingFile);
    addPath("--root", options.root, "The game's folder", "DIR")->check(CLI::ExistingDirectory);
    addPath("--save-dir", options.saveDir, "Write saves and replays here, not into the game", "DIR");
    run->add_flag("--baseline-cpu", options.baselineCpu, "Use no vector instructions; the game is the same");
    return run;
}

Status playGame(RunOptions options, const Handlers& handlers, Reporter& reporter) {
    Workbench workbench(options, reporter);
    if (!options.headless) options.driver = &workbench;
    const std::optional<Report> report = play(options, handlers, options.headless ? reporter : workbench);
    if (!report) return Failure;
    if (options.headless) {
        fmt::print("{} frames, score {}, at most {} shots, state hash {:016x}\n", report->frames, report->score,
                   report->peakShots, report->stateHash);
        if (!report->verdict.empty()) fmt::print("{}\n", report->verdict);
    }
    return Success;
}

}  // namespace

int run(int argc, const char* const* argv, const Handlers& handlers, const char* dataDir) {
    CLI::App app("A danmaku engine that plays Touhou Danmakufu ph3 games.", "tamakaze");
    app.set_version_flag("--version", "tamakaze " TAMAKAZE_VERSION);
    app.require_subcommand(1);

    RunOptions options{.dataDir = dataDir};
    const CLI::App* runCommand = addRun(app, options);
    std::string dumped;
    app.add_subcommand("dump", "Print a def file, sheet, save or replay as JSON")
        ->footer("Example: tamakaze dump script/shots.txt")
        ->add_option("FILE", dumped)
        ->type_name("")
        ->required();

    ToolCommands tools(app);

    Terminal terminal;
    const auto fail = [&](const std::exception& error, Status status) {
        terminal.report({.where = {"tamakaze"}, .message = error.what()});
        return status;
    };
    try {
        app.parse(argc, argv);
        Status status = Success;
        if (*runCommand) {
            status = playGame(options, handlers, terminal);
        } else if (tools.isChosen()) {
            status = tools.run(handlers, dataDir, terminal) ? Success : Failure;
        } else {
            fmt::print("{}", printableJson(dump(dumped, terminal)));
        }
        if (std::fflush(stdout) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot write the output");
        return status;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Success : WrongUsage;
    } catch (const Fault& fault) {
        terminal.report(fault.diagnostic);
        return Failure;
    } catch (const UsageError& error) {
        return fail(error, WrongUsage);
    } catch (const DisplayError& error) {
        return fail(error, Failure);
    } catch (const std::bad_alloc&) {
        return fail(std::runtime_error("out of memory"), Failure);
    } catch (const std::system_error& error) {  // Such as a path that is too long, or output to a full disk.
        return fail(error, Failure);
    }
}

}  // namespace tamakaze
