// What the sound built-ins tell the speaker, which no script can see.
#include <gmock/gmock.h>

#include "builtins/library.hpp"
#include "engine/clocks.hpp"
#include "game/game.hpp"
#include "support/diagnostics.hpp"
#include "support/recording_speaker.hpp"
#include "support/temp_folder.hpp"
#include "support/wav_file.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;

class SoundBuiltins : public testing::Test {
protected:
    /// Runs the statements as a task, with `path` naming a second of sound at 8000 Hz and `sound` an object that has
    /// it. The player has turned speech off.
    void run(const std::string& statements) {
        disk_.write("a.wav", wavOf(std::vector<std::int16_t>(8000), 8000));
        disk_.write("main.dnh", R"(#TouhouDanmakufu[Package]
            let path = GetCurrentScriptDirectory() ~ "a.wav";
            let sound = ObjSound_Create();
            @Initialize { LoadSound(path); ObjSound_Load(sound, path); Main(); }
            @MainLoop { yield; }
            task Main { )" + statements +
                                    "}");
        GameFolder folder(disk_.path());
        const script::Library library = builtins::makeLibrary();
        const std::unique_ptr<Clock> clock = makeTickClock();
        RecordingReporter warnings;
        RecordingSpeaker speaker;
        Game game(library, {folder, warnings, *clock, nullptr, &speaker}, {"main.dnh"});
        game.sounds.setDivisionVolume(SoundDivision::Speech, 0);
        game.start();
        for (int i = 0; i < 10; ++i) game.tick({});
        orders = speaker.orders;
        loop = speaker.last.loop ? std::vector{speaker.last.loop->start, speaker.last.loop->end} : decltype(loop)();
        gains = speaker.last.gains;
    }

    std::vector<std::string> orders;
    std::vector<std::int64_t> loop;
    Gains gains;

private:
    TempFolder disk_;
};

TEST_F(SoundBuiltins, MusicLoopsAndAnEffectDoesNot) {
    run("PlayBGM(path, 0.25, 0.5);");
    EXPECT_THAT(loop, ElementsAre(2000, 4000));
    run("PlaySE(path);");
    EXPECT_THAT(orders, ElementsAre("play"));
    EXPECT_THAT(loop, ElementsAre());
}

TEST_F(SoundBuiltins, ARemovedSoundIsNotPlayed) {
    run("RemoveSound(path); PlaySE(path);");
    EXPECT_THAT(orders, testing::Not(testing::Contains("play")));
}

TEST_F(SoundBuiltins, LoopPointsAreSecondsOrSamplesAndCountOnlyWhenEnabled) {
    run("ObjSound_SetLoopTime(sound, 0.5, 0.75); ObjSound_Play(sound);");
    EXPECT_THAT(loop, ElementsAre());
    run("ObjSound_SetLoopEnable(sound, true); ObjSound_SetLoopTime(sound, 0.5, 0.75); ObjSound_Play(sound);");
    EXPECT_THAT(loop, ElementsAre(4000, 6000));
    run("ObjSound_SetLoopEnable(sound, true); ObjSound_SetLoopSampleCount(sound, 1000, 3000); ObjSound_Play(sound);");
    EXPECT_THAT(loop, ElementsAre(1000, 3000));
}

TEST_F(SoundBuiltins, RestartPlaysOnFromTheStop) {
    run("ObjSound_SetRestartEnable(sound, true);"
        "loop (2) { ObjSound_Play(sound); loop (2) { yield; } ObjSound_Stop(sound); yield; }");
    EXPECT_THAT(orders, ElementsAre("play", "pause", "resume", "pause"));
}

TEST_F(SoundBuiltins, ADivisionHasThePlayersVolumeForIt) {
    run("ObjSound_SetSoundDivision(sound, SOUND_SE); ObjSound_Play(sound);");
    EXPECT_EQ(gains, Gains{});
    run("ObjSound_SetSoundDivision(sound, SOUND_VOICE); ObjSound_Play(sound);");
    EXPECT_LT(gains.left, 0.001);
}

TEST_F(SoundBuiltins, PanQuietensTheOtherSide) {
    run("ObjSound_SetPanRate(sound, 50); ObjSound_Play(sound);");
    EXPECT_LT(gains.left, gains.right / 2);
}

}  // namespace
}  // namespace tamakaze
