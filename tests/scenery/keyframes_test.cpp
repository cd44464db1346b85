#include "scenery/rig.hpp"
#include "tamakaze/obj_text.hpp"
#include "world/figure.hpp"

namespace tamakaze {
namespace {

using enum TrackTarget;
using testing::ElementsAre;
using testing::HasSubstr;

class Keyframes : public SceneryTest {
protected:
    Keyframes() { sprite.setAutoDelete(false); }

    auto ys(std::initializer_list<int> frames) {
        return inFrames(frames, [&] { return sprite.y(); });
    }

    const Track flash{{4, 0xFFFFFFFF}, {4, 0xFF808080}};
    ObjSprite sprite = make();
    ObjAnim anim = sprite.as<ObjAnim>();
};

TEST_F(Keyframes, AFallWithAGravityOfAFifth) {
    std::vector<Keyframe> keys;
    for (const double y : {5, 15, 30, 50, 75, 105, 140, 180, 225}) keys.push_back({-5, 0, y});
    anim.play(Position, Track(keys));
    EXPECT_THAT(ys({1, 2, 3, 4, 5, 6, 7, 45, 46}), ElementsAre(1, 2, 3, 4, 5, 7, 9, 225, 225));
}

TEST_F(Keyframes, AFallWithAGravityOfAQuarter) {
    anim.play(Position, PathBuilder({0, 4}, -4).arc(0, 2, 10).finish());
    EXPECT_THAT(ys({4, 8, 12, 16, 20, 24, 28, 32, 36, 40}), ElementsAre(4, 12, 24, 40, 60, 84, 112, 144, 180, 220));
}

TEST_F(Keyframes, AJump) {
    sprite.setY(224);
    anim.play(Position, PathBuilder({0, 224 - 45}, -5).arc(0, -8, 9).finish());
    EXPECT_THAT(ys({44, 45, 50, 51, 95}), ElementsAre(0, -1, -1, 0, 224));
}

TEST_F(Keyframes, AnEndlessColourTrackHoldsEachKey) {
    anim.play(TrackTarget::Color, flash, {.loops = 0});
    EXPECT_THAT(inFrames({1, 4, 5, 8, 9}, [&] { return sprite.color().g; }), ElementsAre(255, 255, 128, 128, 255));
    tick(1000);
    EXPECT_EQ(anim.status(), 64);
}

TEST_F(Keyframes, AnEndlessPatternTrack) {
    define({.count = 4}, 500);
    anim.play(TrackTarget::Pattern, {{20, 500}, {20, 501}, {20, 502}, {20, 503}}, {.loops = 0});
    EXPECT_THAT(inFrames({1, 20, 21, 61, 80, 81}, [&] { return sprite.pattern(); }),
                ElementsAre(500, 500, 501, 503, 503, 500));
}

TEST_F(Keyframes, AStarDropsAndBouncesTwice) {
    const Track path = PathBuilder({}, -5).arc(1, -4, 9).arc(1, -4, 4).arc(1, -2, 2).finish();
    const double heights[] = {0,   -20, -35, -45, -50, -50, -45, -35, -20, 0,   25,  55,  90,  130, 175,
                              155, 140, 130, 125, 125, 130, 140, 155, 175, 165, 160, 160, 165, 175};
    ASSERT_EQ(path.keys().size(), 29);
    for (int k = 0; k < 29; ++k) {
        const Keyframe& key = path.keys()[k];
        EXPECT_EQ(std::tuple(key.time, key.value, key.second), std::tuple(-5, 5 * k, heights[k]));
    }

    sprite.setPosition({160, 50});
    anim.play(Position, path, {.relative = true});
    anim.play(TrackTarget::Color, flash, {.loops = 0});
    EXPECT_THAT(
        inFrames({5, 6, 25, 75, 95, 120}, [&] { return placeOf(sprite); }),
        ElementsAre(Vec2{160, 50}, Vec2{161, 46}, Vec2{180, 0}, Vec2{230, 225}, Vec2{250, 175}, Vec2{275, 225}));
    EXPECT_THAT(inFrames({144, 145}, [&] { return anim.status(); }), ElementsAre(65, 64));
    EXPECT_EQ(placeOf(sprite), (Vec2{300, 225}));
}

TEST_F(Keyframes, LaterPassesStartFromTheLastKeyAndKeepTheirBase) {
    sprite.setY(100);
    anim.play(Position, {{-2, 0, 10}, {-2, 0, 30}}, {.loops = 2, .relative = true});
    EXPECT_THAT(ys({1, 2, 4, 5, 6, 8, 9}), ElementsAre(105, 110, 130, 120, 110, 130, 130));
}

TEST_F(Keyframes, AKeyOfNoTimeGoesOnInTheSameFrame) {
    anim.play(Position, {{0, 0, 40}, {-2, 0, 60}});
    EXPECT_THAT(ys({1, 2}), ElementsAre(50, 60));
    EXPECT_THAT(faultOf([&] { anim.play(Angle, {{0, 1}}, {.loops = 0}); }), HasSubstr("endless"));
}

TEST_F(Keyframes, ChannelsAndPatternsRoundDownAndAnglesTakeNoShortCut) {
    anim.play(TrackTarget::Color, {{-2, 0x0000FF02}});
    anim.play(TrackTarget::Pattern, {{-2, 3}});
    anim.play(Angle, {{-2, 720}});
    tick();
    EXPECT_EQ(sprite.color(), (tamakaze::Color{127, 255, 128, 127}));
    EXPECT_EQ(sprite.pattern(), 1);
    EXPECT_EQ(sprite.rotation().z, 360);
}

TEST_F(Keyframes, APositionTrackOverridesVelocityUntilItIsReplacedOrSetByHand) {
    sprite.setVelocity({0, 100});
    anim.play(Position, {{-10, 0, 10}});
    EXPECT_THAT(ys({1}), ElementsAre(1));
    anim.play(Position, {{-10, 0, 21}});
    EXPECT_THAT(ys({2}), ElementsAre(3));
    sprite.setY(50);
    EXPECT_THAT(ys({3}), ElementsAre(150));
}

TEST_F(Keyframes, SettingAPropertyStopsOnlyItsOwnTrack) {
    const std::pair<TrackTarget, std::function<void()>> setters[] = {
        {Position, [&] { sprite.setRenderX(1); }},
        {Depth, [&] { sprite.setRenderLevel(1); }},
        {Angle, [&] { sprite.setRotationZ(1); }},
        {Scale, [&] { sprite.setScaleY(1); }},
        {TrackTarget::Color, [&] { sprite.setColor(1, 1, 1); }},
        {Alpha, [&] { sprite.setAlpha(1); }},
        {Variable, [&] { anim.setVariable(7, 1); }},
        {TrackTarget::Pattern, [&] { sprite.setPattern(1); }}};
    for (const auto& [target, set] : setters) anim.play(target, {{9, 1}}, {.variable = 7});
    anim.setVariable(8, 1);
    unsigned running = 511 - bitOf(SourceCorner);
    for (const auto& [target, set] : setters) {
        EXPECT_EQ(anim.status(), running);
        set();
        running -= bitOf(target);
    }
    EXPECT_EQ(anim.status(), 0);
}

TEST_F(Keyframes, APausedTrackKeepsItsPlace) {
    anim.play(Position, {{-4, 0, 4}});
    tick();
    anim.setPaused(true);
    EXPECT_THAT(ys({9}), ElementsAre(1));
    anim.setPaused(false);
    EXPECT_THAT(ys({10, 12}), ElementsAre(2, 4));
}

TEST_F(Keyframes, TheEndIsAnnouncedInTheLastFrameAndDeletesAfterIt) {
    int endFrame = 0;
    anim.play(Angle, {{-3, 9}}, {.loops = 2, .deletes = true, .onEnd = [&](ObjAnim) { endFrame = frame + 1; }});
    EXPECT_EQ(lifetimeOf(sprite), 7);
    EXPECT_EQ(endFrame, 6);
    EXPECT_THAT(faultOf([&] { anim.play(Angle, flash); }), HasSubstr("deleted"));
}

TEST_F(Keyframes, VariablesAreKeyedByNumberOrText) {
    anim.setVariable(0, 5);
    EXPECT_EQ(anim.variable(u"0"), 0);
    anim.play(Variable, {{-2, 4}}, {.relative = true, .variable = 0});
    EXPECT_THAT(inFrames({1, 2}, [&] { return anim.variable(0); }), ElementsAre(7, 9));
    anim.eraseVariable(0);
    EXPECT_EQ(anim.variable(0), 0);
}

TEST_F(Keyframes, TextAndFiguresHaveTracksToo) {
    const auto text = ObjText::create(world, assets).as<ObjAnim>();
    text.play(Position, {{-2, 10, 20}});
    text.play(Depth, {{1, 70}});
    text.play(Scale, {{-2, 3, 5}});
    EXPECT_THAT(faultOf([&] { text.play(TrackTarget::Pattern, flash); }), HasSubstr("has no pattern"));

    const auto figure = ObjPrim::create(world, ObjectKind::Sprite2D).as<ObjAnim>();
    figure.play(TrackTarget::Pattern, {{1, 2}});
    figure.play(Alpha, {{-2, 55}});
    tick();
    EXPECT_EQ(text.renderPosition(), (Vec3f{5, 10, 0}));
    EXPECT_EQ(text.scale(), (Vec3f{2, 3, 1}));
    EXPECT_EQ(text.renderLevel(), 70);
    const Vertex& last = world.find<Figure>(figure.id())->vertices.all().back();
    EXPECT_EQ(std::pair(last.u * 256, last.color.a), std::pair(48.0F, std::uint8_t{155}));

    figure.play(SourceCorner, {{-2, 64, 32}});
    tick();
    EXPECT_EQ(std::pair(last.u * 256, last.v * 64), std::pair(64.0F, 32.0F));
}

TEST(Easing, CurvesHaveTheirUsualValues) {
    using enum Easing;
    const std::pair<Easing, double> atAQuarter[] = {
        {Linear, 0.25},       {InQuad, 0.0625},       {OutQuad, 0.4375},    {InOutQuad, 0.125},  {InCubic, 0.015625},
        {OutQuart, 0.683594}, {InOutQuint, 0.015625}, {OutSine, 0.382683},  {OutExpo, 0.823223}, {InCirc, 0.031754},
        {InBack, -0.064137},  {OutElastic, 0.911612}, {OutBounce, 0.472656}};
    for (const auto& [easing, share] : atAQuarter)
        EXPECT_NEAR(ease(easing, 0.25), share, 1e-6) << static_cast<int>(easing);
}

TEST_F(Keyframes, EveryKeyOfAnyTrackIsHitExactly) {
    for (int round = 0; round < 300; ++round) {
        std::vector<Keyframe> keys(1 + below(40));
        const double size = between(0, 1) < 0.5 ? 1 : 1e9;
        for (Keyframe& key : keys) {
            key = {below(25) - 16, between(-size, size), between(-size, size), static_cast<Easing>(below(31))};
        }
        const TrackOptions options{.loops = 1 + below(3), .relative = below(2) == 1};
        const Vec2 base = options.relative ? placeOf(sprite) : Vec2{};
        anim.play(Position, Track(keys), options);
        for (int pass = 0; pass < options.loops; ++pass) {
            for (const Keyframe& key : keys) {
                tick(std::abs(key.time));
                if (key.time == 0) continue;
                ASSERT_EQ(placeOf(sprite), (base + Vec2{key.value, key.second})) << "round " << round;
            }
        }
        tick(keys.back().time == 0 ? 1 : 0);
        ASSERT_EQ(anim.status(), 0);
        ASSERT_EQ(placeOf(sprite), (base + Vec2{keys.back().value, keys.back().second}));
    }
}

}  // namespace
}  // namespace tamakaze
