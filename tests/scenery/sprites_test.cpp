#include <algorithm>

#include "scenery/rig.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

ObjectId idOf(const std::optional<ObjSprite>& sprite) { return sprite ? sprite->id() : noObject; }

class SpritesTest : public SceneryTest {
protected:
    auto patterns(ObjSprite sprite, std::initializer_list<int> frames) {
        return inFrames(frames, [&] { return sprite.pattern(); });
    }

    std::vector<int> alphas(Fade mode, int ticks, std::initializer_list<int> frames) {
        const ObjSprite sprite = make();
        sprite.fade(mode, ticks);
        frame = 0;
        return inFrames(frames, [&] { return int{sprite.color().a}; });
    }
};

TEST_F(SpritesTest, AChainOfPatternsLoopsStaysOrEnds) {
    define({.count = 4, .wait = 8}, 1);
    EXPECT_THAT(patterns(make({}, 1), {1, 8, 9, 16, 17, 24, 25, 32, 33}), ElementsAre(1, 1, 2, 2, 3, 3, 4, 4, 1));
    frame = 0;
    define({}, 4);
    EXPECT_THAT(patterns(make({}, 1), {24, 25, 99}), ElementsAre(3, 4, 4));
    define({.count = 4, .wait = 8, .once = true}, 1);
    EXPECT_EQ(lifetimeOf(make({}, 1)), 33);
    sprites.linkPattern(2, -1);
    EXPECT_EQ(lifetimeOf(make({}, 1)), 17);
}

TEST_F(SpritesTest, APatternMustExistAndFitItsImage) {
    EXPECT_THAT(faultOf([&] { define({.count = 17}); }), HasSubstr("sheet.png is only 256 by 64"));
    EXPECT_THAT(faultOf([&] { make({}, 16); }), HasSubstr("pattern 16 is not defined"));
}

TEST_F(SpritesTest, VelocityDirectionAndAim) {
    const ObjSprite fast = make(), slow = make(), aimed = make();
    fast.setVelocity(Vec2{4, -2} * 0.5);
    slow.setVelocity(Vec2{1, 0} * 0.1);
    aimed.aimAt({-30, 40}, 2);
    tick(10);
    EXPECT_EQ(placeOf(fast), (Vec2{20, -10}));
    EXPECT_NEAR(slow.x(), 1, 1e-9);
    EXPECT_EQ(aimed.velocity(), (Vec2{-1.2, 1.6}));

    const std::pair<double, Vec2> ways[] = {
        {90, {0, 1}}, {45, {M_SQRT1_2, M_SQRT1_2}}, {0, {1, 0}}, {-90, {0, -1}}, {-180, {-1, 0}}};
    for (const auto& [degrees, way] : ways) {
        fast.addPattern(0, AngleMotion{1, degrees});
        EXPECT_NEAR(math::length(fast.velocity() - way), 0, 1e-9);
    }
}

TEST_F(SpritesTest, GravityFromRest) {
    sprites.defaults().gravity = {0, 98.0 / 256};
    const ObjSprite sprite = make();
    EXPECT_THAT(inFrames({1, 10, 30}, [&] { return sprite.y(); }), ElementsAre(0.3828125, 21.0546875, 178.0078125));
}

TEST_F(SpritesTest, ABounceOnTheFloorComesToRest) {
    sprites.setFloor({640, 128});
    const ObjSprite ball = make();
    ball.setGravity({0, 0.5});
    ball.setBounce(0.5);
    std::vector<std::pair<int, double>> landings;
    while (frame < 56) {
        const double speed = ball.velocity().y + 0.5;
        tick();
        if (!(ball.outcome() & outcome::ground)) continue;
        landings.emplace_back(frame, speed);
        EXPECT_EQ(ball.y(), 112);
    }
    EXPECT_THAT(landings,
                ElementsAre(std::pair(21, 10.5), std::pair(42, 5.25), std::pair(52, 2.375), std::pair(56, 0.8125)));
    tick(9);
    EXPECT_EQ(std::pair(ball.y(), ball.velocity().y), std::pair(112.0, 0.0));
}

TEST_F(SpritesTest, ABoxMeetsTheFloorHoweverItCameToBeLarge) {
    const std::function<void(ObjSprite)> ways[] = {
        [](ObjSprite sprite) { sprite.setScaleY(21); },
        [](ObjSprite sprite) {
            sprite.as<ObjAnim>().tween(TrackTarget::Scale, {-1, 21, 21});
        },
        [](ObjSprite sprite) {
            sprite.setSpin(0, {0, 20});
        },
    };
    for (const auto& enlarge : ways) {
        const ObjSprite sprite = make({100, 320});
        sprite.setGravity({0, 0.01});
        sprite.setScaleY(1);
        tick();
        enlarge(sprite);
        tick(2);
        EXPECT_EQ(sprite.y(), 480 - (8 + 8 * 21));
        sprite.remove();
    }
}

TEST_F(SpritesTest, NegativeGravityStopsAtZero) {
    const ObjSprite balloon = make({50, 50}), ghost = make({50, 50});
    sprites.add(0, SpriteVector::Gravity, {-1, 0});
    ghost.setOptions(physics::ignoresFloor);
    tick(12);
    EXPECT_EQ(std::pair(balloon.x(), ghost.x()), std::pair(0.0, -28.0));
}

TEST_F(SpritesTest, TheAreaDeletesOrReflects) {
    const ObjSprite lost = make({760, 0}), kept = make({760, 0}), bouncing = make({760, 0});
    sprites.add(0, SpriteVector::Velocity, {4, 0});
    kept.setAutoDelete(false);
    bouncing.setBounce(0.5, Axes::X);
    EXPECT_EQ(lifetimeOf(lost), 3);
    tick();
    EXPECT_EQ(std::pair(kept.x(), bouncing.x()), std::pair(776.0, 764.0));
}

TEST_F(SpritesTest, SpinAndGrowthEndWithAPose) {
    const ObjSprite sprite = make();
    sprite.setSpin(3, {0.25, 0.5});
    tick(2);
    EXPECT_EQ(std::pair(sprite.rotation().z, sprite.scale()), std::pair(6.0F, Vec3f{1.5, 2, 1}));
    sprite.setPose(90, {3, 3});
    tick();
    EXPECT_EQ(std::pair(sprite.rotation().z, sprite.scale().x), std::pair(90.0F, 3.0F));
}

TEST_F(SpritesTest, ChildrenFollowTheirParentsAndDieWithThem) {
    const auto map = ObjTileMap::create(world, {4, 4});
    const ObjSprite parent = make({100, 50}), child = make({10, 5});
    parent.setParent(map.id());
    child.setParent(parent.id());
    EXPECT_EQ(child.screenPosition(), (Vec2{110, 55}));
    map.setScroll({32, 0});
    EXPECT_EQ(child.screenPosition(), (Vec2{78, 55}));
    EXPECT_THAT(faultOf([&] { parent.setParent(child.id()); }), HasSubstr("ancestor"));

    ObjSprite last = child;
    for (int i = 0; i < 100'000; ++i) {
        const ObjectId above = last.id();
        (last = make({0, 1.0 / 1024})).setParent(above);
    }
    tick();
    EXPECT_EQ(last.screenPosition().y, 55 + 100'000.0 / 1024);
    map.remove();
    EXPECT_TRUE(sprites.find(0).empty());
}

TEST_F(SpritesTest, AStuckSpriteAddsItsCarriersMoves) {
    const ObjSprite flea = make(), dog = make(), cart = make();
    sprites.add(0, SpriteVector::Velocity, {1, 0});
    flea.stickTo(dog.id());
    dog.stickTo(cart.id());
    tick(2);
    EXPECT_EQ(flea.x(), 6);
    flea.stickTo(noObject);
    tick();
    EXPECT_EQ(flea.x(), 7);
}

TEST_F(SpritesTest, AStuckSpriteFollowsItsCarriersParentButNotItsOwnTwice) {
    const ObjSprite flea = make({3, 4}), hair = make(), dog = make(), cart = make();
    dog.setParent(cart.id());
    hair.setParent(cart.id());
    flea.stickTo(dog.id());
    hair.stickTo(dog.id());
    cart.setHeading(2, 0);
    tick(5);
    EXPECT_EQ(std::pair(placeOf(flea), flea.carrierOffset()), std::pair(Vec2{13, 4}, Vec2{3, 4}));
    EXPECT_EQ(hair.screenPosition(), (Vec2{10, 0}));
}

TEST_F(SpritesTest, ARingOfCarriersIsRefused) {
    const ObjSprite first = make(), second = make(), third = make(), child = make();
    second.stickTo(first.id());
    third.stickTo(second.id());
    child.setParent(third.id());
    for (const ObjSprite follower : {first, third, child})
        EXPECT_THAT(faultOf([&] { first.stickTo(follower.id()); }), HasSubstr("cannot stick to"));
    EXPECT_THAT(faultOf([&] { first.setParent(third.id()); }), HasSubstr("what sticks to it"));
    second.stickTo(noObject);
    first.stickTo(child.id());
    EXPECT_EQ(first.carrier(), child.id());
}

TEST_F(SpritesTest, DirectionFrames) {
    const ObjSprite sprite = make({}, 10);
    sprite.setDirectionFrames(4, 0);
    EXPECT_EQ(sprite.drawnPattern(), 10);
    sprite.setVelocity({1, 0});
    EXPECT_EQ(sprite.drawnPattern(), 14);
    sprite.setDirectionFrames(4, -1);
    EXPECT_EQ(sprite.drawnPattern(), 15);
}

TEST_F(SpritesTest, LifeStaysWithinItsBounds) {
    const ObjSprite victim = make(), attacker = make();
    victim.damageBy(attacker);
    EXPECT_EQ(victim.life(), 99);
    victim.setMaxLife(10);
    EXPECT_EQ(victim.life(), 10);
    victim.damage(50);
    EXPECT_EQ(lifetimeOf(victim), 1000);
    EXPECT_EQ(victim.life(), 0);
}

TEST_F(SpritesTest, WhatACallbackMakesFirstMovesInTheNextTick) {
    make().setCallback([&](ObjSprite self) {
        self.remove();
        make().setVelocity({1, 0});
    });
    EXPECT_THAT(inFrames({1, 2}, [&] { return sprites.find(0).at(0).x(); }), ElementsAre(0, 1));
}

TEST_F(SpritesTest, EachHoldSuspendsOnePart) {
    const ObjSprite sprite = make({}, define({.count = 8, .wait = 1}));
    int calls = 0;
    sprite.setVelocity({1, 0});
    sprite.setCallback([&](ObjSprite) { ++calls; });
    const auto after = [&](unsigned holds) {
        sprites.setHolds(0, holds);
        tick();
        return std::array{math::toInt(sprite.x()), sprite.pattern() - 16, calls, int{sprite.isShown()}};
    };
    EXPECT_THAT(after(0), ElementsAre(1, 0, 1, 1));
    EXPECT_THAT(after(hold::motion), ElementsAre(1, 1, 2, 1));
    EXPECT_THAT(after(hold::animation), ElementsAre(2, 1, 3, 1));
    EXPECT_THAT(after(hold::callback), ElementsAre(3, 2, 3, 1));
    EXPECT_THAT(after(hold::drawing), ElementsAre(4, 3, 4, 0));
    sprite.advance(2);
    EXPECT_THAT(after(0), ElementsAre(7, 6, 7, 1));
    EXPECT_EQ(sprite.age(), 7);
}

TEST_F(SpritesTest, HitBoxesScaleAboutTheMiddleAndTouchingEdgesMiss) {
    const int half = define({.source = {0, 0, 32, 32}, .hitShare = 0.5});
    const ObjSprite a = make({}, half), b = make({15, 0}, half);
    EXPECT_EQ(a.hitBox(), (Rect{8, 8, 24, 24}));
    EXPECT_EQ(idOf(a.check(0)), b.id());
    b.setX(16);
    EXPECT_FALSE(a.check(0));
    b.setRotationZ(90);
    EXPECT_FALSE(a.check(0, true));
    b.setRotationZ(45);
    EXPECT_FALSE(a.check(0));
    EXPECT_TRUE(a.check(0, true));
    a.setScale({2, 2, 1});
    EXPECT_EQ(a.hitBox(), (Rect{0, 0, 32, 32}));
}

TEST_F(SpritesTest, MasksChooseWhatIsFound) {
    const ObjSprite player = make(), enemy = make({10, 0}), enemyShot = make({3, 4}), playerShot = make();
    enemy.setType(2);
    enemyShot.setType(4);
    playerShot.setType(8);
    EXPECT_EQ(idOf(player.check(6)), enemy.id());
    EXPECT_EQ(idOf(sprites.find(8).at(0).check(2)), enemy.id());
    EXPECT_FALSE(player.check(1));
    EXPECT_EQ(idOf(player.nearest(6)), enemyShot.id());
    EXPECT_FALSE(player.nearest(6, 5));
    sprites.remove(6);
    EXPECT_EQ(sprites.find(0).size(), 2);
    sprites.reset();
    EXPECT_THAT(faultOf([&] { make(); }), HasSubstr("not defined"));
}

TEST_F(SpritesTest, QueriesAgreeWithAPlainSearchWhileSpritesChange) {
    const auto anywhere = [&] { return Vec2{1.0 * below(400), 1.0 * below(400)}; };
    const auto boxOf = [](ObjSprite sprite) {
        const auto [x, y] = sprite.screenPosition();
        const Rect box = sprite.hitBox();
        return Rect{box.left + x, box.top + y, box.right + x, box.bottom + y};
    };
    for (int i = 0; i < 200; ++i) make(anywhere()).setType(1 << below(3));
    for (int round = 0; round < 1500; ++round) {
        std::vector<ObjSprite> all = sprites.find(0);
        const ObjSprite changed = all[below(static_cast<int>(all.size()))];
        switch (below(7)) {
            case 0: changed.setPosition(anywhere()); break;
            case 1: changed.setX(changed.x() + 3); break;
            case 2: changed.setScaleX(static_cast<float>(1 + below(9))); break;
            case 3: changed.setType(below(8)); break;
            case 4: make({5, 5}).setParent(changed.id()); break;
            case 5: make(anywhere()); break;
            default: changed.remove();
        }
        tick(round % 300 == 0 ? 1 : 0);

        all = sprites.find(0);
        const ObjSprite asker = all[below(static_cast<int>(all.size()))];
        const std::uint32_t mask = below(8);
        std::erase_if(all,
                      [&](ObjSprite other) { return other.id() == asker.id() || (mask && !(other.type() & mask)); });
        const auto distance = [&](ObjSprite other) {
            return math::squaredLength(other.screenPosition() - asker.screenPosition());
        };
        ASSERT_EQ(idOf(asker.nearest(mask)), std::ranges::min(all, {}, distance).id());
        std::erase_if(all, [&](ObjSprite other) {
            const Rect a = boxOf(asker), b = boxOf(other);
            return a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
        });
        ASSERT_EQ(idOf(asker.check(mask)), all.empty() ? noObject : all.front().id());
        ASSERT_EQ(asker.checkAll(mask).size(), all.size());
    }
}

TEST_F(SpritesTest, FadesFollowTheirRules) {
    for (const int deletes : {0, 1}) {
        const auto mode = [&](Fade kept) { return static_cast<Fade>(static_cast<int>(kept) + deletes); };
        EXPECT_THAT(alphas(mode(Fade::Out), 30, {1, 2, 16, 29, 30}), ElementsAre(255, 246, 127, 17, 0));
        EXPECT_THAT(alphas(mode(Fade::In), 30, {1, 2, 16, 29}), ElementsAre(0, 9, 128, 238));
        EXPECT_THAT(alphas(mode(Fade::LateOut), 30, {16, 17, 30}), ElementsAre(255, 208, 0));
        EXPECT_THAT(alphas(mode(Fade::LateOut2), 60, {30, 31, 60}), ElementsAre(255, 232, 0));
    }
    EXPECT_THAT(alphas(Fade::In, 30, {30, 40}), ElementsAre(255, 255));
}

TEST_F(SpritesTest, OddFadeModesDeleteInTheirLastTick) {
    for (int mode = 1; mode <= 15; ++mode) {
        const ObjSprite sprite = make();
        sprite.fade(static_cast<Fade>(mode));
        EXPECT_EQ(lifetimeOf(sprite), mode % 2 == 1 ? 30 : 1000) << mode;
    }
}

TEST_F(SpritesTest, BlinksFollowTheFrameCount) {
    const ObjSprite fast = make(), slow = make(), slowest = make();
    fast.fade(Fade::BlinkDelete, -1);
    slow.fade(Fade::Blink2);
    slowest.fade(Fade::Blink4);
    const auto hidden = [&] { return !fast.isShown() + 2 * !slow.isShown() + 4 * !slowest.isShown(); };
    EXPECT_THAT(inFrames({1, 2, 3, 4, 5, 6, 7, 8, 39}, hidden), ElementsAre(1, 2, 3, 4, 5, 6, 7, 0, 1));
}

TEST_F(SpritesTest, ABurstOfEight) {
    sprites.defaults().gravity = {0, 1};
    sprites.defineBurst("ring", {.pieces = 8, .direction = 90, .speed = 2});
    const std::vector<ObjSprite> pieces = sprites.fireBurst("ring", {});
    ASSERT_EQ(pieces.size(), 8);
    tick(10);
    for (int i = 0; i < 8; ++i)
        EXPECT_NEAR(math::length(placeOf(pieces[i]) - math::direction(90 + 45 * i) * 20), 0, 1e-9);
    EXPECT_THAT(inFrames({29, 30}, [&] { return sprites.find(0).size(); }), ElementsAre(8, 0));
}

TEST_F(SpritesTest, ABurstsOptions) {
    sprites.defaults().gravity = {0, 1};
    sprites.defineBurst("all", {.pattern = 4,
                                .variety = 4,
                                .pieces = 64,
                                .front = true,
                                .additive = true,
                                .fades = true,
                                .falls = true,
                                .grows = true,
                                .spins = true,
                                .scatters = true,
                                .boost = true});
    std::set<int> patterns;
    for (const ObjSprite piece : sprites.fireBurst("all", {})) {
        patterns.insert(piece.pattern());
        EXPECT_NEAR(piece.speed(), 2.5, 1.5);
        EXPECT_GT(piece.rotation().z, 0);
        EXPECT_GT(piece.renderLevel(), make().renderLevel());
        EXPECT_EQ(std::tuple(piece.blend(), piece.fadeMode(), piece.gravity().y, piece.spin(), piece.growth().x),
                  std::tuple(Blend::AddArgb, Fade::LateOutDelete, 1, 11.25, 1.0 / 128));
    }
    EXPECT_THAT(patterns, ElementsAre(4, 5, 6, 7));
}

TEST_F(SpritesTest, AnIdleSpriteTakesUpWhatItIsGiven) {
    const ObjSprite fading = make(), spinning = make(), changed = make(), redefined = make({}, 1);
    tick(3);
    fading.fade(Fade::Delete, 1);
    spinning.setSpin(5);
    tick();
    EXPECT_TRUE(fading.isDeleted());
    EXPECT_EQ(spinning.rotation().z, 5);
    define({.wait = 1, .once = true}, 1);
    EXPECT_EQ(lifetimeOf(redefined), 2);
    changed.setPattern(1);
    EXPECT_EQ(lifetimeOf(changed), 2);
}

TEST_F(SpritesTest, AStampIsSeenOnce) { EXPECT_EQ(lifetimeOf(sprites.stamp({}, 0)), 2); }

}  // namespace
}  // namespace tamakaze
