#include "builtins/library.hpp"
#include "engine/clocks.hpp"
#include "engine/stock_handlers.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/targets/attempt.hpp"
#include "game/game.hpp"
#include "script/examiner.hpp"
#include "support/temp_folder.hpp"

namespace tamakaze::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr const char* scriptPath = "script/case/file.dnh";
constexpr int frames = 12;
/// Of files loaded, and of the watchdog's checks. The real limit on steps would take minutes under the sanitizers.
constexpr int mostLoads = 40, mostChecks = 1;

/// Holds what the conformance cases, which are the seeds, include and load.
struct Disk : TempFolder {
    Disk() {
        constexpr auto merging = fs::copy_options::recursive | fs::copy_options::skip_existing;
        fs::create_directories(path("script/case"));
        fs::copy(TAMAKAZE_SOURCE_DIR "/tests/conformance/lib", path("script/lib"));
        for (const auto& suite : fs::directory_iterator(TAMAKAZE_SOURCE_DIR "/tests/conformance")) {
            if (fs::exists(suite.path() / "parts"))
                fs::copy(suite.path() / "parts", path("script/case/parts"), merging);
        }
        fs::copy(TAMAKAZE_SOURCE_DIR "/tests/scenery/scripts/check.dnh", path("script/case"));
    }
};

struct QuietExaminer : script::Examiner {
    void error(const Diagnostic& diagnostic) override { describe(diagnostic); }
    void includes(const script::SourceFile& /*file*/) override {}
    void declaresUnknownEvent(std::string_view /*name*/, script::Site /*site*/) override {}
    void uses(const script::Builtin& /*builtin*/, script::Site /*site*/) override {}
    void calls(const script::Builtin& /*native*/, std::span<const Argument> /*arguments*/) override {}
    std::optional<Value> resultOf(const script::Builtin& /*native*/, const script::SourceFile& /*file*/) override {
        return std::nullopt;
    }
};

}  // namespace

void scripts(std::string_view bytes) {
    static const Disk disk;
    static const script::Library library = builtins::makeLibrary();
    static const Handlers handlers = withStockHandlers({});
    disk.write(scriptPath, bytes);
    fs::remove_all(disk.path("saves"));
    GameFolder folder(disk.path(), disk.path("saves"), TAMAKAZE_SOURCE_DIR);
    QuietReporter reporter;
    const std::unique_ptr<Clock> clock = makeTickClock();
    int loads = 0, checks = 0;
    const auto onWork = [&](std::string_view file) {
        if (file.empty() ? ++checks > mostChecks : ++loads > mostLoads) throw Fault("enough");
    };

    attempt([&] {
        // A game is slow to make, and most inputs do not compile.
        Sources sources(folder, library);
        QuietExaminer examiner;
        if (bytes.size() % 4 == 0) sources.examine(scriptPath, script::everyone, examiner);
        sources.compile(scriptPath, script::everyone);
        Game game(library,
                  {.folder = folder, .reporter = reporter, .clock = *clock, .handlers = &handlers, .onWork = onWork},
                  {.mainScript = scriptPath,
                   .isPackage = bytes.starts_with("#TouhouDanmakufu[Package]"),
                   .player = "script/lib/player.dnh",
                   .showsMenus = false});
        game.start();
        for (int frame = 0; frame < frames && !game.isOver(); ++frame) game.tick({});
        game.painter.paintScreen(game.scene());
    });
}

}  // namespace tamakaze::fuzz
