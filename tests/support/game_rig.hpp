#pragma once

#include "builtins/library.hpp"
#include "engine/clocks.hpp"
#include "game/game.hpp"
#include "game/scan_codes.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"

namespace tamakaze {

inline RawInput holding(std::string_view key) {
    RawInput raw;
    raw.keys.set(scanCodeNamed(key));
    return raw;
}

/// A game in a temporary folder, with our default files, that a test feeds with raw input.
class GameRig : public testing::Test {
protected:
    struct Recorder : RecordingReporter {
        void log(std::string_view text) override { logged += std::string(text) + ';'; }

        std::string logged;
    };

    void start(const GameSetup& setup) {
        folder.refresh();
        game.emplace(library, Devices{folder, reporter, *clock}, setup).start();
    }

    void tick(const RawInput& raw = {}, int count = 1) {
        for (; count > 0; --count) game->tick(raw);
    }

    void tap(std::string_view key) {
        tick(holding(key));
        tick();
    }

    TempFolder disk;
    GameFolder folder{disk.path(), {}, TAMAKAZE_SOURCE_DIR};
    Recorder reporter;
    const script::Library library = builtins::makeLibrary();
    const std::unique_ptr<Clock> clock = makeTickClock();
    std::optional<Game> game;
};

}  // namespace tamakaze
