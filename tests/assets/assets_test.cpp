#include "assets/assets.hpp"

#include <gmock/gmock.h>

#include "assets/image.hpp"
#include "assets/mesh.hpp"
#include "files/game_folder.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string sample(const std::string& name) { return contentsOf(TAMAKAZE_SOURCE_DIR "/tests/conformance/" + name); }
std::string card(const std::string& name) { return sample("render/parts/" + name); }

TEST(Images, EveryFormatGivesTheSameCard) {
    const Image reference = decodeImage(card("card.png"));
    for (const char* name : {"card.jpg", "card.tga", "card_rle.tga", "card.bmp", "card_palette.bmp", "card.dib",
                             "card.dds", "card_dxt1.dds", "card_dxt5.dds"}) {
        SCOPED_TRACE(name);
        EXPECT_EQ(measureImage(card(name)), (Size{32, 32}));
        const Color wanted = reference.at(3, 3), found = decodeImage(card(name)).at(3, 3);
        EXPECT_LT(std::abs(wanted.r - found.r) + std::abs(wanted.g - found.g) + std::abs(wanted.b - found.b), 24);
    }
}

TEST(Images, WhatIsEncodedDecodesUnchanged) {
    Image image({3, 2}, {10, 20, 30, 40});
    image.at(2, 0) = {200, 100, 0, 255};
    EXPECT_EQ(decodeImage(encodePng(image)).pixels, image.pixels);
    EXPECT_EQ(decodeImage(encodeBmp(image)).pixels, image.pixels);
}

TEST(Images, CutFilesAreRefused) {
    for (const char* name : {"card.png", "card.dds", "card_dxt5.dds"}) {
        const std::string whole = card(name);
        for (const std::size_t length : {std::size_t{0}, std::size_t{20}, whole.size() / 2}) {
            EXPECT_THAT(faultOf([&] { decodeImage(whole.substr(0, length)); }), HasSubstr("damaged")) << name;
        }
    }
}

TEST(Images, AHugeOneIsRefusedBeforeItIsDecoded) {
    std::string bytes = card("card.bmp");
    bytes[20] = 1;  // 65,536 pixels wider.
    EXPECT_THAT(faultOf([&] { decodeImage(bytes); }), HasSubstr("it is 65568 by 32 pixels"));
}

TEST(Images, ResamplingBlursEvenTheAxisThatKeepsItsLength) {
    Image stripe({3, 4}, {0, 0, 0});
    for (int x = 0; x < 3; ++x) stripe.at(x, 0).r = 160;

    const Image result = resampledToPowersOfTwo(stripe);

    ASSERT_EQ(result.size, (Size{4, 4}));
    EXPECT_THAT((std::vector<int>{result.at(1, 0).r, result.at(1, 1).r, result.at(1, 2).r, result.at(1, 3).r}),
                ElementsAre(120, 20, 0, 20));
}

class AssetsTest : public testing::Test {
protected:
    std::vector<Color> pixelsOf(std::string_view path) {
        Image scratch;
        return assets.texture(path)->pixels(scratch).pixels;
    }

    void add(const std::string& name, const std::string& bytes) { folder.write(name, bytes); }

    TempFolder disk;
    GameFolder folder{disk.path()};
    RecordingReporter reporter;
    Assets assets{folder, reporter, {640, 480}};
};

TEST_F(AssetsTest, AllSpellingsShareOneTextureUntilItsLastUserGoes) {
    add("img/Card.png", card("smooth_48x20.png"));
    TextureRef first = assets.texture("img/card.png"), second = assets.texture(u"IMG\\..\\img//CARD.PNG");
    ASSERT_TRUE(first);
    EXPECT_EQ(first, second);
    EXPECT_EQ(first->size(), (Size{48, 20}));

    first = {};
    EXPECT_TRUE(assets.textureInUse("img/card.png"));
    second = {};
    EXPECT_FALSE(assets.textureInUse("img/card.png"));
}

TEST_F(AssetsTest, BlackIsClearOnlyWhereThePathHoldsBmpInLowerCase) {
    add("black.bmp", encodeBmp(Image({1, 1}, {0, 0, 0, 255})));
    EXPECT_EQ(pixelsOf("black.bmp").front().a, 0);
    EXPECT_EQ(pixelsOf("black.BMP").front().a, 255);
}

TEST_F(AssetsTest, ABadImageWarnsOnce) {
    add("text.png", "not a picture");
    for (const char* path : {"none.png", "NONE.png", "text.png", "text.png"}) EXPECT_FALSE(assets.texture(path));
    EXPECT_THAT(reporter.headlines, ElementsAre("none.png: warning: cannot load this image: there is no such file",
                                                HasSubstr("text.png: warning: cannot load this image: it is damaged")));
}

TEST_F(AssetsTest, ImagesThatWorkersPrepareHaveTheSamePixels) {
    std::vector<TextureRef> textures;
    for (int i = 0; i < 40; ++i) {
        add(std::to_string(i) + ".png", card("smooth_48x20.png"));
        textures.push_back(assets.texture(std::to_string(i) + ".png"));
        textures.back()->prepare();
        if (i % 3 == 0) textures.pop_back();
    }
    const Image wanted = resampledToPowersOfTwo(decodeImage(card("smooth_48x20.png")));
    Image scratch;
    for (const TextureRef& texture : textures) EXPECT_EQ(texture->pixels(scratch).pixels, wanted.pixels);
}

TEST_F(AssetsTest, APreparedImageThatIsCutWarnsWhenItIsDrawn) {
    add("cut.png", card("card.png").substr(0, 60));
    const TextureRef texture = assets.texture("cut.png");
    ASSERT_TRUE(texture);
    texture->prepare();
    EXPECT_EQ(pixelsOf("cut.png").size(), 1U);
    EXPECT_THAT(reporter.headlines, ElementsAre(HasSubstr("cut.png: warning: cannot load this image")));
}

TEST_F(AssetsTest, AnImageThatTheGameWritesIsSeen) {
    EXPECT_FALSE(assets.texture("shot.png"));
    add("shot.png", card("card.png"));
    assets.forget("SHOT.png");
    EXPECT_TRUE(assets.texture("shot.png"));
}

TEST_F(AssetsTest, OnlyDefinitionsThatWereReadNeedARestart) {
    add("defs/art.json", "{}");
    add("editor.json", "{}");
    EXPECT_EQ(assets.definitions("DEFS/art.json"), "{}");
    EXPECT_EQ(assets.reload("defs/art.json"), Assets::Reload::NeedsRestart);
    EXPECT_EQ(assets.reload("editor.json"), Assets::Reload::Unused);
}

TEST_F(AssetsTest, AVertexShaderIsNamedOnce) {
    add("beyond.fx", sample("effects/parts/beyond.fx"));
    for (int i = 0; i < 2; ++i) assets.effect("beyond.fx");
    EXPECT_THAT(reporter.headlines,
                ElementsAre(HasSubstr("beyond.fx:24:45: warning: vertex shaders are not supported")));
}

TEST_F(AssetsTest, RenderTargetsAreFoundByName) {
    EXPECT_EQ(assets.texture(Assets::reservedTargetName(2))->size(), (Size{1024, 512}));
    EXPECT_FALSE(assets.textureInUse("mine"));
    const TextureRef target = assets.renderTarget("mine");
    EXPECT_EQ(assets.texture(u"mine"), target);
    EXPECT_TRUE(target->isRenderTarget());
}

TEST_F(AssetsTest, AMeshHasItsVisibleFacesByMaterial) {
    add("mesh/house.mqo", sample("effects/parts/house.mqo"));
    add("mesh/card.png", card("card.png"));

    const auto mesh = assets.mesh("mesh/house.mqo");

    ASSERT_TRUE(mesh);
    ASSERT_EQ(mesh->parts.size(), 3U);
    const auto& walls = mesh->parts[0];
    EXPECT_EQ(walls.texture, assets.texture("mesh/card.png"));
    ASSERT_EQ(walls.triangles.size(), 4U);
    EXPECT_EQ(walls.triangles[0].corners[0].position, (Vec3f{-30, 30, -30}));
    EXPECT_EQ(walls.triangles[0].normal, (Vec3f{0, 0, -1}));
    EXPECT_EQ(walls.triangles[1].corners[1].v, 0.75F);
    EXPECT_EQ(mesh->parts[2].material.emissive, 0.8F);
    EXPECT_EQ(assets.mesh("MESH/house.mqo"), mesh);
}

TEST_F(AssetsTest, ABadMeshWarnsWithItsPlace) {
    add("index.mqo", "Object \"a\" {\n vertex 1 {\n 0 0 0\n }\n face 1 {\n 3 V(0 0 1)\n }\n}\n");
    add("open.mqo", "Object \"a\" {\n");
    EXPECT_FALSE(assets.mesh("index.mqo"));
    EXPECT_FALSE(assets.mesh("open.mqo"));
    EXPECT_THAT(reporter.headlines, ElementsAre(HasSubstr("index.mqo:6:10: warning: cannot load this mesh: this index"),
                                                HasSubstr("open.mqo:1:1: warning")));
}

TEST_F(AssetsTest, AFileThatIsNoFontIsNotInstalled) {
    add("font.ttf", card("card.png"));
    EXPECT_FALSE(assets.installFont("font.ttf"));
    EXPECT_THAT(reporter.headlines, ElementsAre(HasSubstr("it holds no outline font")));
}

}  // namespace
}  // namespace tamakaze
