#pragma once

#include <deque>
#include <memory>
#include <set>

#include "base/diagnostic.hpp"
#include "engine/driver.hpp"
#include "engine/run_options.hpp"

namespace tamakaze {

/// Plays in a window with the inspector a key away, and with `--watch` takes in each file that is saved.
/// It is the game's reporter too, and passes on what it hears.
class Workbench final : public Driver, public Reporter {
public:
    Workbench(const RunOptions& options, Reporter& outer) : options_(options), outer_(outer) {}

    void play(Session& session, const GameSetup& setup) override;
    void gameMade(Game& game) override;
    void ticked(Game& game) override;

    void report(const Diagnostic& diagnostic) override;
    void log(std::string_view text) override;

private:
    class Run;

    void remember(std::string entry);

    const RunOptions& options_;
    Reporter& outer_;
    std::deque<std::string> log_;
    std::set<std::string> told_;  ///< So that a replay does not repeat itself on the terminal.
    Run* run_ = nullptr;
};

}  // namespace tamakaze
