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

/// The red of one pixel after a package has run these statements. The tiles of `art.png` are 100, 200 and clear.
int redAfter(const std::string& statements, Cell pixel = {8, 8}) {
    const TempFolder game;
    Image art({48, 16}, {0, 0, 0, 0});
    for (int i = 0; i < 32 * 16; ++i)
        art.at(i % 32, i / 32) = {static_cast<std::uint8_t>(i % 32 < 16 ? 100 : 200), 0, 0};
    game.write("art.png", encodePng(art));
    Engine engine({.game = game.write("main.dnh", R"(#TouhouDanmakufu[Package]
        @Initialize {
            let map = ObjTileMap_Create(2, 2, 16, 16, 1);
            ObjTileMap_SetImage(map, "art.png");
            DefinePatternA1(0, "art.png", 0, 0, 16, 16, 3, 0, false);)" +
                                                      statements + "}"),
                   .display = Display::Offscreen});
    engine.step();
    engine.saveScreenshot(game.path("seen.png"));
    return decodeImage(game.read("seen.png")).at(pixel.x, pixel.y).r;
}

TEST(Scripts, ChangeAMapsPicture) {
    const std::string opaque = "ObjTileMap_SetOpaque(map, true);";
    EXPECT_EQ(redAfter(""), 0);
    EXPECT_EQ(redAfter(opaque), 100);
    EXPECT_EQ(redAfter(opaque + "ObjTileMap_SetLayerVisible(map, 0, false);"), 0);
    EXPECT_EQ(
        redAfter(opaque + "ObjTileMap_SetAttribute(map, 0, 0, TILE_ANIMATED); ObjTileMap_SetAnimationOffset(map, 1);"),
        200);
}

TEST(Scripts, MakeAMapCollideByPixel) {
    EXPECT_EQ(redAfter(R"(
        ObjTileMap_SetTiles(map, [0, 0, 2, 0]);
        ObjTileMap_SetAttribute(map, 2, 2, TILE_WALL);
        ObjTileMap_SetPixelCollision(map, true);
        ObjSprite_Create(0, ObjTileMap_Sweep(map, 0, 0, 16, 16, 0, 100)[0][HIT_Y], 1);)",
                       {8, 108}),
              200);
}

TEST(Scripts, OutlineSpritesAndDrawSomeIntoATarget) {
    EXPECT_EQ(redAfter("ObjSprite_SetOutlined(ObjSprite_Create(8, 4, 2), true);"), 255);
    EXPECT_EQ(redAfter(R"(
        ObjSprite_SetType(ObjSprite_Create(0, 0, 0), 2);
        ObjSprite_Create(0, 0, 1);
        CreateRenderTarget("mine");
        RenderSpritesToTexture("mine", 2, true);
        ObjSprite_Create(100, 0, DefinePatternA1(PATTERN_NEW, "mine", 0, 0, 16, 16, 1, 0, false));)",
                       {108, 8}),
              100);
}

TEST(Programs, DrawSpritesIntoATargetAndMoveTheCamera) {
    const TempFolder game;
    game.write("red.png", encodePng(Image({16, 16}, {200, 0, 0})));
    Engine engine({.root = game.path(), .display = Display::Offscreen});
    World& world = engine.field().world();
    const Sprites sprites(world);
    ObjSprite::create(world, {}, sprites.definePattern(engine.assets(), {"red.png", {0, 0, 16, 16}}));
    engine.drawSprites("mine", 0);
    sprites.remove(0);
    engine.createSprite("mine", {0, 0, 16, 16});
    engine.setCamera({});
    engine.saveScreenshot(game.path("seen.png"));
    EXPECT_EQ(decodeImage(game.read("seen.png")).at(320, 240).r, 200);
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
