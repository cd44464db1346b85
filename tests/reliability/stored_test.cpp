// What a release has stored must open in every later one. Never change a file in stored/VERSION: add a folder.
#include <gmock/gmock.h>

#include "engine/play.hpp"
#include "engine/settings.hpp"
#include "game/scan_codes.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"
#include "tamakaze/handlers.hpp"

namespace tamakaze {
namespace {

class Stored : public testing::TestWithParam<const char*> {
protected:
    struct Recorder : RecordingReporter {
        void log(std::string_view text) override { headlines.emplace_back(text); }
    };

    std::optional<Report> playScript(const std::string& script, const std::string& replay = {}) {
        return play({.game = top + "game/script/" + script,
                     .saveDir = version,
                     .replay = replay,
                     .headless = true,
                     .dataDir = TAMAKAZE_SOURCE_DIR},
                    {}, reporter);
    }

    const std::string top = TAMAKAZE_SOURCE_DIR "/tests/reliability/stored/", version = top + GetParam();
    Recorder reporter;
};

TEST_P(Stored, SavesAndTextFilesLoadWhole) {
    playScript("read.dnh");
    EXPECT_THAT(reporter.headlines,
                testing::UnorderedElementsAre("cleared true", "score 1234567890.500000", "名前 弾風",
                                              "größe [[1.000000,2.000000],[3.000000]]", "弾風 größe"));
}

TEST_P(Stored, AReplayPlaysTheSameGame) {
    const std::optional<Report> report = playScript("main.dnh", version + "/script/replay/main_replay01.dat");
    ASSERT_TRUE(report) << reporter.headlines.back();
    EXPECT_EQ(report->verdict, "the replay holds: score 54779 at frame 200");
}

TEST_P(Stored, SettingsLoadWhole) {
    Settings expected{.volume = 10,
                      .musicVolume = 20,
                      .effectsVolume = 30,
                      .fullScreen = true,
                      .wholeNumberScaling = true,
                      .pausesInBackground = false};
    expected.bindings[vk::Slow] = {scanCodeNamed("SPACE"), 35};
    expected.bindings[vk::Pause] = {};
    EXPECT_EQ(loadSettings(version + "/settings.json", reporter), expected);
}

INSTANTIATE_TEST_SUITE_P(Versions, Stored, testing::Values("0.1"));

}  // namespace
}  // namespace tamakaze
