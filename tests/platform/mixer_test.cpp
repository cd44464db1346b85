#include "platform/mixer.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

#include "base/limits.hpp"
#include "platform/sound_device.hpp"
#include "support/wav_file.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;

struct MixerTest : testing::Test {
    static std::shared_ptr<const Sound> soundOf(const std::vector<std::int16_t>& samples, int rate = 44100) {
        return std::make_shared<const Sound>(wavOf(samples, rate));
    }

    std::vector<int> next(std::size_t frames, int channel = 0) {
        std::vector<std::int16_t> samples(2 * frames);
        mixer.mix(samples);
        std::vector<int> heard;
        for (std::size_t i = channel; i < samples.size(); i += 2) heard.push_back(samples[i]);
        return heard;
    }

    Mixer mixer;
};

TEST_F(MixerTest, PlaysEverySampleOnceAndThenSilence) {
    mixer.play(1, {soundOf({1, 2, 3, 4, 5})});
    EXPECT_THAT(next(4), ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(next(3), ElementsAre(5, 0, 0));
    EXPECT_THAT(next(1), ElementsAre(0));
}

TEST_F(MixerTest, LoopsWithoutAGap) {
    mixer.play(1, {soundOf({1, 2, 3, 4, 5}), SoundLoop{2, 4}});
    EXPECT_THAT(next(9), ElementsAre(1, 2, 3, 4, 3, 4, 3, 4, 3));
}

TEST_F(MixerTest, PausesResumesAndStartsOver) {
    const auto sound = soundOf({1, 2, 3, 4, 5, 6, 7, 8});
    mixer.play(1, {sound});
    next(2);
    mixer.pause(1);
    EXPECT_THAT(next(2), ElementsAre(0, 0));
    mixer.play(1, {.sound = sound, .resumes = true});
    EXPECT_THAT(next(2), ElementsAre(3, 4));
    mixer.play(1, {sound});
    EXPECT_THAT(next(2), ElementsAre(1, 2));
    mixer.remove(1);
    mixer.pause(7);
    EXPECT_THAT(next(1), ElementsAre(0));
}

TEST_F(MixerTest, AddsVoicesAtItsOwnRateAndClips) {
    mixer.play(1, {soundOf({0, 100, 200, 30000}, 22050)});
    mixer.play(2, {.sound = soundOf({20, 20, 20, 20, 20, 20, 30000}), .gains = {0, 0.5}});
    EXPECT_THAT(next(7, 1), ElementsAre(10, 60, 110, 160, 210, 15110, 32767));
}

TEST_F(MixerTest, GlidesToANewGain) {
    mixer.play(1, {soundOf({400}), SoundLoop{0, 1}});
    mixer.setGains(1, {0, 0});
    EXPECT_THAT(next(4), ElementsAre(300, 200, 100, 0));
}

TEST_F(MixerTest, OrdersStopPilingUpOnceTheDeviceIsLost) {
    const auto sound = soundOf({1});
    for (std::size_t i = 0; i < 2 * limits::waitingSoundOrders; ++i) mixer.play(1, {sound});
    EXPECT_EQ(sound.use_count(), 1 + limits::waitingSoundOrders);
}

TEST(SoundDevice, HavingNoneIsSilent) {
    setenv("ALSOFT_DRIVERS", "none", 1);
    testing::internal::CaptureStderr();
    EXPECT_EQ(SoundDevice::open(), nullptr);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

}  // namespace
}  // namespace tamakaze
