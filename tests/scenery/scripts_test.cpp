// Scripts: the cases in scripts/, and the manual's examples.
#include "scenery/rig.hpp"
#include "tamakaze/engine.hpp"

namespace tamakaze {
namespace {

const std::string root = TAMAKAZE_SOURCE_DIR "/";

/// Returns whether the game is over by then.
bool play(Engine& engine, int frames) {
    while (engine.frame() < frames && engine.step()) {
    }
    return !engine.step();
}

class ScriptCase : public testing::TestWithParam<std::string> {};

TEST_P(ScriptCase, RunsToItsEnd) {
    const TempFolder saves;
    Engine engine(
        {.game = root + "tests/scenery/scripts/" + GetParam() + ".dnh", .root = root, .saveDir = saves.path()});
    EXPECT_TRUE(play(engine, 5000));
}

INSTANTIATE_TEST_SUITE_P(Scripts, ScriptCase,
                         testing::Values("keyframes", "sprites", "tile_maps", "walkers", "own_names"),
                         [](const auto& each) { return each.param; });

/// Goes by its speed and angle, and then sinks a pixel.
struct Sinking {
    static void move(Projectile shot) {
        shot.advance();
        shot.setY(shot.y() + 1);
    }
};

TEST(Scripts, AShotFollowsATrackIntoAWallAndBouncesOnUnderItsHandler) {
    const TempFolder saves;
    Engine engine({.game = root + "tests/scenery/scripts/ricochet.dnh", .root = root, .saveDir = saves.path()},
                  Handlers().add<Sinking>("sinking"));
    while (!engine.hasStage() || engine.field().shots(Side::Enemy).empty()) ASSERT_TRUE(engine.step());
    const ObjShot shot = engine.field().shots(Side::Enemy).front();
    // The wall begins at x = 144, and the shot's box reaches 4 from its position. The one at x = 96 ends at 112.
    const Vec2 path[] = {{120, 100}, {128, 100}, {136, 100}, {140, 100}, {132, 101},
                         {124, 102}, {116, 103}, {116, 104}, {124, 105}};
    for (const Vec2& expected : path) {
        EXPECT_NEAR(math::length(shot.position() - expected), 0, 1e-6) << &expected - path;
        EXPECT_EQ(shot.as<ObjAnim>().isPlaying(TrackTarget::Position), &expected - path < 3);
        engine.step();
    }
}

TEST(Scripts, OurFeaturesLeaveTheStagesCourseAlone) {
    const auto hashAfter = [](bool withBursts) {
        Engine engine({.root = root, .seed = 5});
        engine.step();
        const Sprites sprites(engine.field().world());
        sprites.load(engine.assets(), "defs/cavern.json");
        if (withBursts) sprites.fireBurst("blast", {100, 100});
        play(engine, 10);
        return engine.stateHash();
    };
    EXPECT_EQ(hashAfter(true), hashAfter(false));
}

class ManualPage : public testing::TestWithParam<std::string> {};

TEST_P(ManualPage, OpensWithAnExampleThatRuns) {
    const std::string page = contentsOf(root + "docs/" + GetParam() + ".md");
    const std::size_t start = page.find("```\n") + 4;
    const TempFolder game;
    Engine engine({.game = game.write("example.dnh", page.substr(start, page.find("```", start) - start)),
                   .display = Display::Offscreen});
    EXPECT_FALSE(play(engine, 20));
    engine.saveScreenshot(game.path("before.png"));
    EXPECT_FALSE(play(engine, 50));
    engine.saveScreenshot(game.path("after.png"));
    EXPECT_NE(game.read("before.png"), game.read("after.png"));
    play(engine, 600);
}

INSTANTIATE_TEST_SUITE_P(Docs, ManualPage, testing::Values("keyframes", "sprites", "tile-maps"));

}  // namespace
}  // namespace tamakaze
