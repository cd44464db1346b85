#pragma once

#include <fmt/core.h>

#include <CLI/App.hpp>

#include "base/text.hpp"
#include "engine/location.hpp"
#include "tools/check.hpp"
#include "tools/pack.hpp"
#include "tools/scaffold.hpp"
#include "tools/sheet_viewer.hpp"

namespace tamakaze {

/// The commands `check`, `sheet`, `new` and `pack`. It is a header because each file with CLI11 is slow to compile.
class ToolCommands {
public:
    explicit ToolCommands(CLI::App& app) {
        checkCommand_ = app.add_subcommand("check", "Find the faults in a game or a file, without playing it");
        checkCommand_->footer("Example: tamakaze check . --ph3\nThe status is 1 if there are errors.");
        checkCommand_->add_option("PATH", check_.paths, "Folders, def files, scripts or sheets")
            ->type_name("")
            ->required();
        checkCommand_->add_flag("--json", json_, "Print the findings as JSON");
        checkCommand_->add_flag("--ph3", check_.ph3, "Also report what would not run on Danmakufu ph3");
        addRoot(*checkCommand_, check_.root);

        sheetCommand_ = app.add_subcommand("sheet", "Show a shot or item sheet, and reload it on each save");
        sheetCommand_->footer("Example: tamakaze sheet script/shots.txt --out shots.png");
        sheetCommand_->add_option("FILE", sheet_.file, "The sheet")->type_name("")->required();
        sheetCommand_->add_option("--out", sheet_.out, "Write a labelled PNG, and open no window")->option_text("FILE");
        sheetCommand_->add_option("--zoom", sheet_.zoom, "Enlarge N times, from 1 to 8")
            ->option_text("N")
            ->check(CLI::Range(1, SheetOptions::mostZoom));
        sheetCommand_->add_flag("--light", sheet_.light, "Use a light ground");
        addRoot(*sheetCommand_, sheet_.root);

        newCommand_ = app.add_subcommand("new", "Start a small game");
        newCommand_->footer("Example: tamakaze new firefly");
        newCommand_->add_option("DIR", new_.folder, "A new or empty folder")->type_name("")->required();
        newCommand_->add_flag("--cpp", new_.cpp, "Add a CMake project with a handler and its test");

        packCommand_ = app.add_subcommand("pack", "Check a game, and make it ready to hand to players");
        packCommand_->footer("Example: tamakaze pack firefly --out firefly.tar.gz");
        packCommand_->add_option("DIR", pack_.folder, "The game's folder")->type_name("")->required();
        packCommand_->add_option("--out", pack_.out, "A new folder, or a file ending in .tar.gz; by default NAME-linux")
            ->option_text("PATH");
        packCommand_->add_flag("--force", pack_.force, "Pack it even if it has errors");
    }

    bool isChosen() const { return *checkCommand_ || *sheetCommand_ || *newCommand_ || *packCommand_; }

    /// Gives whether it succeeded.
    bool run(const Handlers& handlers, const std::string& builtInDataDir, Reporter& reporter) {
        check_.dataDir = sheet_.dataDir = new_.dataDir = pack_.dataDir = dataDirOf(builtInDataDir);
        if (*sheetCommand_) showSheet(sheet_, reporter);
        if (*newCommand_) fmt::print("{}", startGame(new_));
        if (*packCommand_) pack(pack_, handlers, reporter);
        if (!*checkCommand_) return true;

        const Findings findings = check(check_, handlers);
        for (const Diagnostic& finding : findings.all) {
            if (!json_) reporter.report(finding);
        }
        fmt::print("{}", json_ ? printableJson(toJson(findings)) : summaryOf(findings));
        return findings.count(Severity::Error) == 0;
    }

private:
    static void addRoot(CLI::App& command, std::string& root) {
        command.add_option("--root", root, "The game's folder")->option_text("DIR")->check(CLI::ExistingDirectory);
    }

    CLI::App *checkCommand_, *sheetCommand_, *newCommand_, *packCommand_;
    CheckOptions check_;
    SheetOptions sheet_;
    NewGameOptions new_;
    PackOptions pack_;
    bool json_ = false;
};

}  // namespace tamakaze
