// All that happens on more than one thread. The `threads` preset runs these under ThreadSanitizer.
#include <gtest/gtest.h>

#include <future>
#include <thread>

#include "assets/assets.hpp"
#include "assets/image.hpp"
#include "files/game_folder.hpp"
#include "platform/mixer.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"
#include "support/wav_file.hpp"
#include "tamakaze/engine.hpp"

namespace tamakaze {
namespace {

TEST(Threads, TheMixerTakesOrdersWhileItMixes) {
    Mixer mixer;
    std::array<std::int16_t, 64> samples{};
    {
        const std::jthread device([&](const std::stop_token& token) {
            while (!token.stop_requested()) mixer.mix(samples);
        });
        for (int voice = 0; voice < 300; ++voice) {
            const auto sound = std::make_shared<const Sound>(wavOf({100, 100}));
            mixer.play(voice, {sound, SoundLoop{0, 2}});
            mixer.remove(voice - 1);
        }
    }
    mixer.mix(samples);
    EXPECT_EQ(samples.back(), 100);
}

TEST(Threads, ReadOneFolder) {
    const TempFolder disk;
    for (int i = 0; i < 50; ++i) disk.write(std::to_string(i) + "/file", "x");
    const GameFolder folder(disk.path());
    const auto readAll = [&] {
        std::string all;
        for (const std::string& inner : folder.listFolders("")) all += *folder.readText(inner + "FILE");
        return all;
    };
    std::future<std::string> other = std::async(std::launch::async, readAll);
    EXPECT_EQ(readAll(), std::string(50, 'x'));
    EXPECT_EQ(other.get(), std::string(50, 'x'));
}

TEST(Threads, DecodeImagesThatAreUsedOrDropped) {
    const TempFolder disk;
    for (int i = 0; i < 40; ++i) disk.write(std::to_string(i), encodePng(Image({60, 60}, {1, 2, 3})));
    GameFolder folder(disk.path());
    RecordingReporter reporter;
    Assets assets(folder, reporter, {640, 480});
    std::vector<TextureRef> kept;
    for (int i = 0; i < 40; ++i) {
        kept.emplace_back(assets.texture(std::to_string(i)))->prepare();
        if (i % 3 == 0) kept.pop_back();
    }
    Image scratch;
    for (const TextureRef& texture : kept) EXPECT_EQ(texture->pixels(scratch).at(9, 9), (Color{1, 2, 3}));
}

/// Workers read the includes of the default system.
TEST(Threads, EachLoadsAndPlaysTheSameGame) {
    const TempFolder disk;
    disk.write("attack.dnh", R"(
        @Initialize { LoadEnemyShotData("script/default_system/Default_ShotData.txt"); }
        @MainLoop { CreateShotA1(99, 99, 2, rand(0, 360), 1, 0); })");
    const std::string stage = disk.write("stage.dnh", R"(#TouhouDanmakufu[Stage]
        @Initialize {
            LoadTextureInLoadThread("resource/tamakaze/img/plain.png");
            StartScript(LoadScriptInThread("attack.dnh"));
        })");
    const auto play = [&] {
        Engine engine({.game = stage});
        while (engine.frame() < 60) engine.step();
        return engine.stateHash();
    };
    std::future<std::uint64_t> other = std::async(std::launch::async, play);
    const std::uint64_t hash = play();
    EXPECT_EQ(other.get(), hash);
}

}  // namespace
}  // namespace tamakaze
