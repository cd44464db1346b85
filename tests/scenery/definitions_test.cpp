#include "scenery/rig.hpp"
#include "tamakaze/engine.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string exported = TAMAKAZE_SOURCE_DIR "/tests/scenery/tiled/";

class Definitions : public SceneryTest {
protected:
    std::string load(std::string_view json) {
        folder.write("defs/a.json", json);
        return faultOf([&] { sprites.load(assets, "defs/a.json"); });
    }
};

TEST_F(Definitions, PatternsTracksAndBurstsAreRead) {
    ASSERT_EQ(load("\uFEFF{\r\n"
                   R"("image": "../SHEET.png",
        "patterns": {"rise": {"rect": [0, 0, 32, 32], "count": 2, "wait": 1, "next": "rest", "hit_share": 0.5, "origin": [16, 16]},
                     "rest": {"id": 500, "rect": [0, 0, 8, 8], "hit_box": [1, 2, 3, 4], "blend": "add_argb", "alpha": 128}},
        "tracks": {"dim": {"target": "color", "keys": [[-2, "#00FF00FF", "in_quad"]]},
                   "count": {"target": "variable", "variable": 7, "keys": [[-2, 8]], "loops": 0},
                   "hop": {"target": "position", "relative": true, "deletes": true, "path": {"time": -5, "arcs": [[1, -4, 4]]}}},
        "bursts": {"ring": {"pattern": "rise", "variety": 2, "pieces": 8, "speed": 2, "life": 5}}})"),
              "");
    const ObjSprite sprite = make({100, 100}, sprites.pattern("rise")), rest = make({}, 500);
    EXPECT_EQ(std::pair(sprite.hitBox(), rest.hitBox()), std::pair(Rect{-8, -8, 8, 8}, Rect{1, 2, 3, 4}));
    EXPECT_EQ(std::pair(rest.blend(), int{rest.color().a}), std::pair(Blend::AddArgb, 128));
    for (const char* track : {"dim", "count", "hop"}) sprites.playTrack(sprite.as<ObjAnim>(), track);
    tick();
    EXPECT_EQ(sprite.color(), (Color{255, 191, 255, 191}));
    EXPECT_EQ(sprite.as<ObjAnim>().variable(7), 4);
    EXPECT_THAT(inFrames({2, 3}, [&] { return sprite.pattern(); }), ElementsAre(17, 500));
    EXPECT_THAT(inFrames({6}, [&] { return placeOf(sprite); }), ElementsAre(Vec2{101, 96}));
    EXPECT_EQ(lifetimeOf(sprite), 45);
    EXPECT_EQ(lifetimeOf(sprites.fireBurst("ring", {}).at(7)), 5);
}

TEST_F(Definitions, AFaultHasItsPlaceAndCause) {
    const std::pair<std::string, std::string> cases[] = {
        {"{\n  \"tracks\": {},\n}", "3:1: error: this is not JSON: unexpected '}'; expected string literal"},
        {"", "1:1: error: this is not JSON: unexpected end of input"},
        {R"({"track": {}})", "1:2: error: unknown key \"track\""},
        {R"({"tracks": {}, "tracks": {}})", "1:16: error: \"tracks\" is given twice"},
        {R"({"tracks": {"a": {"keys": []}}})", "1:18: error: \"target\" is missing here"},
        {R"({"tracks": {"a": {"target": "angle", "keys": [[1, 2], [1.5, 2]]}}})",
         "1:56: error: expected a whole number, not 1.5"},
        {R"({"tracks": {"a": {"target": "scale", "keys": [[1, 2]]}}})", "1:47: error: expected [time, x, y]"},
        {R"({"tracks": {"a": {"target": "angle", "keys": []}}})", "1:18: error: a track needs at least one key"},
        {R"({"bursts": {"a": {"pattern": "b"}}})", "1:30: error: there is no pattern named \"b\""},
        {R"({"patterns": {"a": {"image": "no.png", "rect": [0, 0, 1, 1]}}})",
         "1:30: error: cannot load the image no.png"},
        {R"({"patterns": {"a": {"image": "sheet.png", "rect": [0, 0, 1, 99]}}})", "1:20: error: the pattern covers"},
        {std::string(100'000, '['), "1:257: error: this is nested more than 256 deep"}};
    for (const auto& [json, fault] : cases) EXPECT_THAT(load(json), HasSubstr("defs/a.json:" + fault));
}

TEST_F(Definitions, AFaultyFileDefinesNothing) {
    EXPECT_NE(load(R"({"patterns": {"a": {"image": "sheet.png", "rect": [0, 0, 1, 1]}}, "bursts": {"b": 1}})"), "");
    EXPECT_THAT(faultOf([&] { sprites.pattern("a"); }), HasSubstr("no pattern named"));
}

class Tiled : public SceneryTest {
protected:
    Tiled() {
        for (const std::string name : {"plain.png", "spaced.png", "plain.tsj"})
            folder.write("maps/" + name, contentsOf(exported + name));
    }

    /// Loads an exported map, with the first `before` in its text replaced.
    ObjTileMap load(const std::string& name, const std::string& before = {}, const std::string& after = {}) {
        std::string text = contentsOf(exported + name);
        folder.write("maps/a.tmj", text.replace(text.find(before), before.size(), after));
        return ObjTileMap::load(world, assets, "maps/a.tmj");
    }
};

TEST_F(Tiled, EveryEncodingIsDrawnAsTiledDrawsIt) {
    const Image expected = decodeImage(contentsOf(exported + "drawn_by_tiled.png"));
    Engine engine({.root = exported, .display = Display::Offscreen});
    engine.step();
    for (const char* name : {"csv.tmj", "base64.tmj", "zlib.tmj", "gzip.tmj"}) {
        const auto map = ObjTileMap::load(engine.field().world(), engine.assets(), name);
        engine.saveScreenshot(disk.path("out.png"));
        map.remove();
        const Image drawn = decodeImage(disk.read("out.png"));
        ASSERT_EQ(expected.pixels.size(), 64 * 32);
        for (int i = 0; i < 64 * 32; ++i) {
            const Color ours = drawn.pixels[i / 64 * 640 + i % 64], theirs = expected.pixels[i];
            const int error =
                std::max({std::abs(ours.r - theirs.r), std::abs(ours.g - theirs.g), std::abs(ours.b - theirs.b)});
            ASSERT_LE(error, 2) << name << " at " << i % 64 << ", " << i / 64;
        }
    }
}

TEST_F(Tiled, PropertiesAreAttributesAndObjectsAreEvents) {
    const ObjTileMap map = load("csv.tmj");
    EXPECT_EQ(map.findLayer("haze"), 1);
    EXPECT_EQ(map.tile(0, {5, 0}), 2 + tile::flipX + tile::flipDiagonal);
    EXPECT_EQ(std::pair(map.attribute(3), map.attribute(8)),
              std::pair(attribute::wall + 3 + 7 * 256, attribute::event));

    ASSERT_EQ(map.objects().size(), 2);
    const MapObject &gate = map.objects()[0], &chest = map.objects()[1];
    EXPECT_EQ(std::tuple(gate.name, gate.type, gate.box), std::tuple("gate", "exit", Rect{40, 0, 48, 16}));
    EXPECT_EQ(std::get<std::string>(gate.properties.at(0).second), "洞窟");
    EXPECT_EQ(std::tuple(chest.type, chest.tile, chest.box), std::tuple("chest", 8, Rect{16, 8, 24, 16}));
    EXPECT_EQ(std::get<double>(chest.properties.at(1).second), 5);

    const MapHit hit = map.sweep({0, 0, 4, 4}, {1000, 0}).front();
    EXPECT_EQ(std::tuple(hit.kind, hit.object, hit.position), std::tuple(MapHit::Kind::Event, 0, Vec2{36, 0}));
    map.setView({32, 32});
    EXPECT_THAT(inFrames({1, 2}, [&] { return map.notices().size(); }), ElementsAre(1, 0));
    map.setScroll({9, 0});
    tick();
    EXPECT_EQ(map.notices().at(0).object, 0);
}

TEST_F(Tiled, WhatWeLackIsRefusedByName) {
    const std::array<std::string, 3> cases[] = {
        {"orthogonal", "isometric", "isometric maps are not supported"},
        {"\"infinite\":false", "\"infinite\":true", "infinite maps are not"},
        {"\"zlib\"", "\"zstd\"", "layers compressed with zstd are not"},
        {"plain.tsj", "plain.tsx", "XML tilesets (.tsx) are not"},
        {"\"objectgroup\"", "\"imagelayer\"", "image layers are not"},
        {"\"rotation\":0", "\"rotation\":9", "rotated objects are not"},
        {"\"rotation\":0", "\"ellipse\":true", "ellipse objects are not"},
        {"\"rotation\":0", "\"template\":\"a.tj\"", "object templates are not"},
        {"\"image\":", "\"picture\":", "collections of images are not"},
        {"\"margin\":1", "\"transparentcolor\":\"#ff00ff\"", "transparent colours are not"},
        {"\"margin\":1", "\"margin\":9", "the tileset needs an image of 37 by 27"},
        {"plain.tsj", "gone.tsj", "there is no file maps/gone.tsj"},
        {"\"tilecount\":6", "\"tilecount\":5", "no tileset has tile 6"},
        {"\"data\":\"eJ", "\"data\":\"AA", "the compressed data is damaged"},
        {"\"height\":4", "\"height\":5", "does not hold the map's 40 cells"}};
    for (const auto& edit : cases) {
        const std::string fault = faultOf([&] { load("zlib.tmj", edit[0], edit[1]); });
        EXPECT_THAT(fault, testing::ContainsRegex("^maps/a.tmj:[0-9]+:[0-9]+: error: "));
        EXPECT_THAT(fault, HasSubstr(edit[2]));
    }
}

}  // namespace
}  // namespace tamakaze
