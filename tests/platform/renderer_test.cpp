#include <gmock/gmock.h>

#include <cstdlib>

#include "assets/texture.hpp"
#include "draw/batcher.hpp"
#include "platform/offscreen.hpp"
#include "platform/window.hpp"
#include "platform/x11.hpp"

namespace tamakaze {
namespace {

constexpr IntRect whole{0, 0, 8, 8};
constexpr Color black{0, 0, 0}, red{255, 0, 0}, green{0, 255, 0};

class PlainTexture : public Texture {
public:
    explicit PlainTexture(Color color) : Texture({8, 8}), image_(size(), color) {}
    const Image& pixels(Image&) const override { return image_; }

private:
    Image image_;
};

class RendererTest : public testing::Test {
protected:
    RendererTest() { batcher.clear(whole, Clear::ColorAndDepth); }

    void fill(const FloatRect& area, Color color, DrawState state = {.viewport = whole}) {
        const Quad quad = flatQuad({}, area, {0, 0, 1, 1}, color);
        batcher.use(state);
        batcher.addQuads({&quad, 1});
    }

    /// Fills the view, at that distance.
    void wall(float z, Color color, DepthUse depth, const Lens& lens = {.farClip = 100}) {
        batcher.use({.depth = depth, .lens = batcher.addLens(lens), .viewport = whole});
        const std::span<DrawVertex> corners = batcher.addTriangles(1);
        corners[0] = {-9 * z, -3 * z, z, 0, 0, color};
        corners[1] = {9 * z, -3 * z, z, 0, 0, color};
        corners[2] = {0, 9 * z, z, 0, 0, color};
    }

    Image show() {
        screen->draw(batcher.finish(), nullptr);
        return screen->read(nullptr, whole);
    }

    std::unique_ptr<Screen> screen = openOffscreen({8, 8});
    Batcher batcher;
};

TEST_F(RendererTest, AQuadCoversExactlyItsPixelsWithinTheViewport) {
    fill({1, 2, 4, 8}, red, {.viewport = {0, 0, 8, 5}});
    const Image image = show();
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 8; ++x) EXPECT_EQ(image.at(x, y), x >= 1 && x < 4 && y >= 2 && y < 5 ? red : black);
    }
}

TEST_F(RendererTest, EachBlendTypeFollowsItsEquation) {
    fill({0, 0, 8, 8}, {102, 102, 102});
    for (int i = 0; i < 8; ++i) {
        fill({1.0F * i, 0, i + 1.0F, 8}, {51, 51, 51, 85}, {.blend = static_cast<Blend>(i), .viewport = whole});
    }
    const Image image = show();
    const int wanted[] = {51, 85, 153, 119, 20, 85, 82, 112};
    for (int i = 0; i < 8; ++i) EXPECT_NEAR(image.at(i, 0).r, wanted[i], 1) << "blend " << i;
}

TEST_F(RendererTest, OnlyWrittenDepthsHideWhatComesLater) {
    wall(5, green, DepthUse::Test);
    wall(10, red, DepthUse::TestAndWrite);
    wall(20, green, DepthUse::Test);
    EXPECT_EQ(show().at(4, 4), red);

    batcher.start();
    batcher.clear(whole, Clear::ColorAndDepth);
    wall(20, green, DepthUse::TestAndWrite);
    EXPECT_EQ(show().at(4, 4), green);
}

TEST_F(RendererTest, FogGrowsWithDistance) {
    wall(15, red, DepthUse::Ignore, {.farClip = 100, .fog = true, .fogColor = green, .fogStart = 10, .fogEnd = 35});
    EXPECT_EQ(show().at(4, 4), (Color{204, 51, 0}));
}

TEST_F(RendererTest, ATargetKeepsAlphaAndIsDrawnTheRightWayUp) {
    const PlainTexture target(green);
    fill({0, 0, 8, 2}, red);
    screen->draw(batcher.finish(), &target);
    EXPECT_EQ(screen->read(&target, {0, 7, 99, 99}).pixels, std::vector(8, Color{0, 0, 0, 0}));

    batcher.start();
    fill({0, 0, 8, 8}, {}, {.texture = &target, .viewport = whole});
    const Image image = show();
    EXPECT_EQ(image.at(0, 0), red);
    EXPECT_EQ(image.at(0, 7), black);
}

TEST_F(RendererTest, TwoScreensShareATextureThatOutlivesThem) {
    const PlainTexture texture(green);
    fill({0, 0, 8, 8}, {}, {.texture = &texture, .viewport = whole});
    std::unique_ptr<Screen> other = openOffscreen({8, 8});
    other->draw(batcher.finish(), nullptr);

    EXPECT_EQ(show().at(0, 0), green);
    EXPECT_EQ(other->read(nullptr, whole).at(0, 0), green);
    screen.reset();
}

TEST(Window, NoDisplayIsAnErrorThatSaysSo) {
    unsetenv("DISPLAY");
    EXPECT_THAT([] { Window("title", {64, 48}); }, testing::ThrowsMessage<DisplayError>(testing::HasSubstr("DISPLAY")));
}

TEST(Buttons, ATapBetweenTwoLooksIsSeenOnce) {
    Buttons<2> buttons;
    buttons.set(0, true);
    buttons.set(0, false);
    buttons.set(1, true);
    EXPECT_EQ(buttons.take(), 0b11);
    EXPECT_EQ(buttons.take(), 0b10);
    buttons.releaseAll();
    EXPECT_EQ(buttons.take(), 0b00);
}

}  // namespace
}  // namespace tamakaze
