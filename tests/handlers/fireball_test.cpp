// The fireball of a fighting game, tick for tick. The numbers are worked out by hand from the rules in handlers.md.
#include <gmock/gmock.h>

#include "tamakaze/engine.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr double groundLine = 100;
constexpr int pictureA = 1, pictureB = 2, groundReaction = 1, airReaction = 2;

/// The messages of the present tick.
std::vector<std::string> heard;

struct Fireball {
    void init(Projectile shot, const Arguments& arguments) {
        heard.emplace_back("INIT");
        const double body = ObjBody(shot.world(), shot.owner()).position().x;
        speed = arguments.get(1);
        shot.setPosition({shot.facing() == Facing::Right ? body + 52 : body - 36, groundLine + 24});
        shot.setWidth(32);
        shot.setHitBox({24, 4, 26, 28});
        shot.setHitInfo({.damage = arguments.get(0), .guardDamage = 1, .stun = 12, .hitStop = 15});
    }

    void move(Projectile shot) {
        heard.emplace_back("MOVE");
        if (shot.state() == ShotState::Vanish) return shot.remove();
        count = (count + 1) % 8;
        shot.setX(shot.x() + speed * signOf(shot.facing()));
        if (shot.x() > 256 || shot.x() < -16) shot.remove();
    }

    void disp(ProjectileView shot, Canvas& canvas) const {
        if (shot.state() != ShotState::Valid || count % 4 < 2) return;
        canvas.draw({.graphic = count < 4 ? pictureA : pictureB, .scale = {signOf(shot.facing()), 1}});
    }

    static void changeAct(Projectile /*shot*/, ObjBody victim, HitInfo& info) {
        heard.emplace_back("CHG_ACT");
        info.reaction = victim.position().y < groundLine ? airReaction : groundReaction;
    }

    static void vanish(Projectile shot) {
        heard.emplace_back("VANISH");
        shot.field().showMark(shot.position() + Vec2{0, 8}, HitMark::Kind::Body);
        shot.setState(ShotState::Vanish);
    }

    static void null(Projectile shot) { heard.push_back("NULL at " + std::to_string(static_cast<int>(shot.x()))); }

    double speed = 0;
    int count = 0;
};

struct Drawn : Canvas {
    void drawShot() override { picture = -1; }
    void draw(const Picture& drawn) override { picture = drawn.graphic; }
    int picture = 0;
};

class FireballTest : public testing::Test {
protected:
    ObjBody fighter(Side side, double x, double y = groundLine) {
        const auto body = engine.createSprite("", {0, 0, 1, 1}).as<ObjBody>();
        body.setRenderPosition(x, y, 0);
        body.receiveIn(side, {0, 0, 32, 96});
        body.setLife(100);
        return body;
    }

    Projectile fire(ObjBody owner, Facing facing = Facing::Right, const Arguments& strength = {15, 3}) {
        heard.clear();
        return field.spawn("fireball",
                           {.side = *owner.side(), .owner = owner.id(), .facing = facing, .arguments = strength});
    }

    void runTo(int tick) {
        while (engine.frame() < tick) {
            if (engine.frame() > 0) heard.clear();
            engine.step();
        }
    }

    static int pictureOf(Projectile shot) {
        Drawn canvas;
        shot.sendDisp(canvas);
        return canvas.picture;
    }

    Engine engine{{}, Handlers().add<Fireball>("fireball")};
    Playfield field = engine.field();
};

TEST_F(FireballTest, FliesBlinksHitsAndGoes) {
    const ObjBody caster = fighter(Side::Player, 64), victim = fighter(Side::Enemy, 180);
    const Projectile ball = fire(caster);
    EXPECT_EQ(ball.x(), 116);
    runTo(1);
    EXPECT_THAT(heard, ElementsAre("INIT", "MOVE"));

    const int pictures[] = {0, pictureA, pictureA, 0, 0, pictureB, pictureB, 0, 0, pictureA, pictureA, 0};
    for (int tick = 1; tick <= 12; ++tick) {
        runTo(tick);
        EXPECT_EQ(ball.x(), 116 + 3 * tick);
        EXPECT_EQ(ball.handler<Fireball>()->count, tick % 8);
        EXPECT_EQ(pictureOf(ball), pictures[tick - 1]) << tick;
        EXPECT_EQ(ball.state(), ShotState::Valid);
        EXPECT_EQ(field.liveCount(caster.id()), 1);
    }
    EXPECT_EQ(ball.hitBox(), (Rect{176, 128, 178, 152}));
    EXPECT_EQ(victim.life(), 100);

    runTo(13);
    EXPECT_THAT(heard, ElementsAre("MOVE", "CHG_ACT", "VANISH"));
    EXPECT_EQ(victim.life(), 85);
    ASSERT_EQ(victim.hits().size(), 1U);
    EXPECT_EQ(victim.hits()[0].info.reaction, groundReaction);
    EXPECT_EQ(victim.hits()[0].info.stun, 12);
    EXPECT_THAT(field.sounds(), ElementsAre(HitInfo().sound));
    ASSERT_EQ(field.marks().size(), 1U);
    EXPECT_EQ(field.marks()[0].position.x, 155);
    EXPECT_EQ(ball.state(), ShotState::Vanish);
    EXPECT_EQ(pictureOf(ball), 0);
    EXPECT_EQ(field.liveCount(caster.id(), "fireball"), 1);

    runTo(14);
    EXPECT_THAT(heard, ElementsAre("MOVE", "NULL at 155"));
    EXPECT_EQ(ball.state(), ShotState::Null);
    EXPECT_EQ(field.liveCount(caster.id()), 0);
    EXPECT_EQ(field.marks().size(), 1U);
    EXPECT_THAT(victim.hits(), IsEmpty());
}

TEST_F(FireballTest, IsGuarded) {
    const ObjBody victim = fighter(Side::Enemy, 180);
    victim.setGuarding(true);
    fire(fighter(Side::Player, 64));
    runTo(13);
    EXPECT_THAT(heard, ElementsAre("MOVE", "VANISH"));
    EXPECT_EQ(victim.life(), 99);
    EXPECT_THAT(field.sounds(), ElementsAre(HitInfo().guardSound));
}

TEST_F(FireballTest, CannotBeGuardedAsAShield) {
    const ObjBody victim = fighter(Side::Enemy, 180);
    victim.setGuarding(true);
    fire(fighter(Side::Player, 64)).setType(ShotType::Shield);
    runTo(13);
    EXPECT_EQ(victim.life(), 85);
}

TEST_F(FireballTest, PassesThroughAsAPhantom) {
    const ObjBody victim = fighter(Side::Enemy, 180);
    fire(fighter(Side::Player, 64)).setType(ShotType::Phantom);
    runTo(40);
    EXPECT_EQ(victim.life(), 100);
}

TEST_F(FireballTest, ChoosesTheAirReaction) {
    const ObjBody victim = fighter(Side::Enemy, 180, groundLine - 10);
    fire(fighter(Side::Player, 64));
    runTo(13);
    ASSERT_EQ(victim.hits().size(), 1U);
    EXPECT_EQ(victim.hits()[0].info.reaction, airReaction);
}

TEST_F(FireballTest, LeavesTheScreenWithNoMark) {
    fire(fighter(Side::Player, 64));
    runTo(47);
    EXPECT_THAT(heard, ElementsAre("MOVE", "NULL at 257"));
    EXPECT_THAT(field.marks(), IsEmpty());
}

TEST_F(FireballTest, LeavesLaterWhenWeak) {
    fire(fighter(Side::Player, 64), Facing::Right, {10, 2});
    runTo(71);
    EXPECT_THAT(heard, ElementsAre("MOVE", "NULL at 258"));
}

TEST_F(FireballTest, IsMirroredWhenFacingLeft) {
    const Projectile ball = fire(fighter(Side::Player, 192), Facing::Left);
    EXPECT_EQ(ball.hitBox()->left, ball.x() + 6);
    runTo(58);
    EXPECT_THAT(heard, ElementsAre("MOVE", "NULL at -18"));
}

TEST_F(FireballTest, StandsStillButIsDrawnInAFreeze) {
    const ObjBody victim = fighter(Side::Enemy, 180);
    const Projectile ball = fire(fighter(Side::Player, 64));
    runTo(2);
    field.freeze(10);
    for (int tick = 3; tick <= 12; ++tick) {
        runTo(tick);
        EXPECT_THAT(heard, IsEmpty());
        EXPECT_EQ(ball.x(), 122);
        EXPECT_EQ(pictureOf(ball), pictureA);
    }
    runTo(22);
    EXPECT_EQ(victim.life(), 100);
    runTo(23);
    EXPECT_EQ(victim.life(), 85);
}

TEST_F(FireballTest, MayIgnoreAFreeze) {
    const Projectile ball = fire(fighter(Side::Player, 64));
    ball.setIgnoresFreeze(true);
    field.freeze(10);
    runTo(2);
    EXPECT_EQ(ball.x(), 122);
}

TEST_F(FireballTest, ScrollsWithTheBackground) {
    const Projectile ball = fire(fighter(Side::Player, 64));
    runTo(1);
    field.scroll({-5, 0});
    runTo(2);
    EXPECT_EQ(ball.x(), 117);
}

TEST_F(FireballTest, TwoClashThoughTheyCrossBetweenTicks) {
    const Projectile a = fire(fighter(Side::Player, 32)), b = fire(fighter(Side::Enemy, 224), Facing::Left);
    runTo(14);
    EXPECT_EQ(a.hitBox()->left, 150);
    EXPECT_EQ(b.hitBox()->left, 152);
    EXPECT_EQ(a.state(), ShotState::Valid);
    runTo(15);
    EXPECT_EQ(a.hitBox()->left, 153);
    EXPECT_EQ(b.hitBox()->left, 149);
    EXPECT_EQ(a.state(), ShotState::Vanish);
    EXPECT_EQ(b.state(), ShotState::Vanish);
}

TEST_F(FireballTest, MultiThreeSurvivesMultiOneWithTwo) {
    const Projectile a = fire(fighter(Side::Player, 32)), b = fire(fighter(Side::Enemy, 224), Facing::Left);
    a.setMulti(3);
    runTo(17);
    EXPECT_EQ(a.multi(), 2);
    EXPECT_TRUE(b.isDeleted());
}

TEST_F(FireballTest, OneSidesShotsIgnoreEachOther) {
    const Projectile a = fire(fighter(Side::Player, 32)), b = fire(fighter(Side::Player, 224), Facing::Left);
    runTo(17);
    EXPECT_EQ(a.state(), ShotState::Valid);
    EXPECT_EQ(b.state(), ShotState::Valid);
}

TEST_F(FireballTest, HitsAgainAfterItsInterval) {
    const ObjBody victim = fighter(Side::Enemy, 180);
    const Projectile ball = fire(fighter(Side::Player, 64));
    ball.setMulti(9);
    ball.setRehitInterval(4);
    std::vector<int> ticks;
    for (int tick = 1; tick < 40; ++tick) {
        runTo(tick);
        if (!victim.hits().empty()) ticks.push_back(tick);
    }
    EXPECT_THAT(ticks, ElementsAre(13, 17, 21));  // In tick 25 it starts from the far edge.
}

}  // namespace
}  // namespace tamakaze
