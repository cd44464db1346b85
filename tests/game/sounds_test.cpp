#include "game/sounds.hpp"

#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "files/game_folder.hpp"
#include "support/diagnostics.hpp"
#include "support/recording_speaker.hpp"
#include "support/temp_folder.hpp"
#include "support/wav_file.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;

struct SoundsTest : testing::Test {
    SoundsTest() {
        disk.write("half_second.wav", wavOf(std::vector<std::int16_t>(22050)));
        disk.write("music.wav", wavOf(std::vector<std::int16_t>(12 * 44100)));
    }

    void tick(int count = 1) {
        while (count-- > 0) sounds.tick();
    }

    TempFolder disk;
    GameFolder folder{disk.path()};
    RecordingReporter warnings;
    Assets assets{folder, warnings, {640, 480}};
    RecordingSpeaker speaker;
    Sounds sounds{assets, &speaker};
};

TEST_F(SoundsTest, PlaysFromTheTicksEndForItsLengthWithOrWithoutASpeaker) {
    Sounds silent(assets, nullptr);
    for (Sounds* each : {&sounds, &silent}) {
        const VoiceHold voice = each->load("half_second.wav");
        voice->play({});
        EXPECT_FALSE(voice->isPlaying());
        int ticks = 0;
        for (each->tick(); voice->isPlaying(); each->tick()) ++ticks;
        EXPECT_EQ(ticks, 30);
    }
}

TEST_F(SoundsTest, AnEffectStartsOverButMusicPlaysOn) {
    const VoiceHold effect = sounds.load("half_second.wav"), twin = sounds.load("half_second.wav");
    const VoiceHold music = sounds.load("music.wav");
    for (int i = 0; i < 2; ++i) {
        for (const VoiceHold* voice : {&effect, &twin, &music}) (*voice)->play({});
        tick();
    }
    EXPECT_THAT(speaker.orders, ElementsAre("play", "play", "play"));
}

TEST_F(SoundsTest, ResumesOnlyIfAsked) {
    const VoiceHold voice = sounds.load("half_second.wav");
    for (const bool resumes : {true, false, true}) {
        voice->stop();
        voice->play({.resumes = resumes});
        tick(21);
    }
    EXPECT_THAT(speaker.orders, ElementsAre("pause", "play", "pause", "play", "pause", "resume"));
    EXPECT_FALSE(voice->isPlaying());
}

TEST_F(SoundsTest, LoopPointsAreKeptInsideTheSound) {
    const VoiceHold voice = sounds.load("half_second.wav");
    const auto loopOf = [&](double start, double end) {
        voice->play({.loops = true, .loopStart = start, .loopEnd = end});
        tick(100);
        return std::pair<int, int>(speaker.last.loop->start, speaker.last.loop->end);
    };
    EXPECT_EQ(loopOf(1001 / 44100.0, 0.25), std::pair(1001, 11025));
    EXPECT_EQ(loopOf(0, 0), std::pair(0, 22050));
    EXPECT_EQ(loopOf(5, 1e300), std::pair(0, 22050));
    EXPECT_TRUE(voice->isPlaying());
}

TEST_F(SoundsTest, FadesByTheSecondAndAStartCancelsThat) {
    const VoiceHold voice = sounds.load("music.wav");
    voice->setFade(-30);
    tick(60);
    EXPECT_DOUBLE_EQ(voice->volume(), 70);
    voice->play({});
    tick(60);
    EXPECT_DOUBLE_EQ(voice->volume(), 69.5);
    voice->setFade(-600);
    tick(60);
    EXPECT_EQ(voice->volume(), 0);
    EXPECT_EQ(speaker.last.gains, (Gains{0, 0}));
    EXPECT_TRUE(voice->isPlaying());
}

TEST_F(SoundsTest, HalfTheVolumeIsTenDecibelsLess) {
    const VoiceHold voice = sounds.load("music.wav");
    voice->setPan(40);
    voice->setDivision(SoundDivision::Music);
    sounds.setDivisionVolume(SoundDivision::Music, 50);
    tick();
    EXPECT_NEAR(speaker.last.gains.right, 0.316, 0.001);
    EXPECT_NEAR(speaker.last.gains.left, 0.0316, 0.0001);
    EXPECT_EQ(voice->volume(), 100);
}

TEST_F(SoundsTest, ObjectsShareAVoiceUntilOneLetsGo) {
    VoiceHold first = sounds.share("music.wav"), second = sounds.share("MUSIC.wav");
    EXPECT_EQ(first.get(), second.get());
    first->play({.loops = true});
    first.letGo();
    tick(6);
    EXPECT_FALSE(second->isPlaying());
    second.letGo();
    tick();
    EXPECT_THAT(speaker.orders, ElementsAre("play", "pause", "remove"));
    EXPECT_FALSE(sounds.share("none.wav"));
}

}  // namespace
}  // namespace tamakaze
