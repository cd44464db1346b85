#include "assets/sound.hpp"

#include <gmock/gmock.h>
#include <sndfile.h>

#include "assets/assets.hpp"
#include "base/math.hpp"
#include "files/game_folder.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"
#include "support/wav_file.hpp"

namespace tamakaze {
namespace {

constexpr int rate = 22050;

float toneAt(int frame) { return static_cast<float>(0.5 * math::sin(360.0 * 220 * frame / rate)); }

/// Three seconds of a tone on the left, and silence on the right.
std::string toneFile(int format) {
    const TempFolder disk;
    SF_INFO info{.samplerate = rate, .channels = 2, .format = format};
    SNDFILE* file = sf_open(disk.path("tone").c_str(), SFM_WRITE, &info);
    for (int frame = 0; frame < 3 * rate; ++frame) {
        const float samples[] = {toneAt(frame), 0};
        sf_writef_float(file, samples, 1);
    }
    sf_close(file);
    return disk.read("tone");
}

TEST(Sound, DecodesEachFormatFromAnyFrame) {
    for (const int format : {SF_FORMAT_WAV | SF_FORMAT_PCM_16, SF_FORMAT_OGG | SF_FORMAT_VORBIS,
                             SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}) {
        SCOPED_TRACE(format);
        const Sound sound(toneFile(format));
        EXPECT_EQ(sound.framesPerSecond(), rate);
        EXPECT_EQ(sound.frameCount(), 3 * rate);
        EXPECT_EQ(sound.isShort(), (format & SF_FORMAT_TYPEMASK) == SF_FORMAT_WAV);

        SoundDecoder decoder(sound);
        StereoFrame frames[50];
        decoder.seek(sound.frameCount() - 10);
        EXPECT_EQ(decoder.read(frames), 10);
        decoder.seek(30000);
        ASSERT_EQ(decoder.read(frames), 50);
        for (int i = 0; i < 50; ++i) {
            ASSERT_NEAR(frames[i].left, toneAt(30000 + i), 0.03);
            ASSERT_NEAR(frames[i].right, 0, 0.03);
        }
    }
}

TEST(Sound, IsLoadedOnceAndAFailureIsWarnedOfOnce) {
    const TempFolder disk;
    disk.write("a.wav", wavOf({1, 2}));
    disk.write("text.wav", "This is no sound at all.");
    disk.write("fast.wav", wavOf({1, 2}, 500000));
    GameFolder folder(disk.path());
    RecordingReporter warnings;
    Assets assets(folder, warnings, {640, 480});

    EXPECT_EQ(assets.sound("a.wav")->frameCount(), 2);
    EXPECT_EQ(assets.sound("a.wav"), assets.sound("./A.WAV"));
    for (const char* path : {"none.wav", "text.wav", "fast.wav", "none.wav"}) EXPECT_EQ(assets.sound(path), nullptr);
    using testing::HasSubstr;
    EXPECT_THAT(warnings.headlines,
                testing::ElementsAre("none.wav: warning: cannot load this sound: there is no such file",
                                     HasSubstr("not WAV, Ogg or MP3"), HasSubstr("sample rate")));
}

}  // namespace
}  // namespace tamakaze
