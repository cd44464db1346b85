#include <gmock/gmock.h>

#include "support/temp_folder.hpp"
#include "tamakaze/engine.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr const char* defaultSheet = "script/default_system/Default_ShotData.txt";
constexpr int ball = 25;

struct Plain {};

/// Its text is on the heap, so the sanitizers see a use after its end, or a missing destructor.
struct Witness {
    static inline std::vector<std::string> deaths;
    std::string name = std::string(40, 'x');

    void move(Projectile shot) const {
        shot.remove();
        shot.sendMove();
        deaths.push_back("outlived: " + name.substr(0, 1));
    }
    void hitShot(Projectile /*shot*/, Projectile other) const { other.remove(); }
    void null(Projectile shot) const {
        deaths.push_back("null: " + name.substr(0, 1));
        shot.remove();
    }
};

struct Killer {
    static void hitShot(Projectile shot, Projectile other) {
        other.remove();
        shot.remove();
    }
};

struct Fountain {
    static void move(Projectile shot) {
        if (shot.subKey() != 0) return shot.setX(shot.x() + 1);
        for (int i = 0; i < 5000; ++i) shot.field().spawn("fountain", {.position = {10, 10}});
        shot.setX(77);
    }
};

struct Thrower {
    static void move(Projectile shot) { shot.sendDecrease(); }
    static void decrease(Projectile /*shot*/) { throw std::runtime_error("out of fuel"); }
};

struct Echo {
    static void decrease(Projectile shot) { shot.sendDecrease(); }
};

struct Flicker {
    void move(Projectile shot) {
        ++ticks;
        shot.setAngle(shot.angle() + shot.field().random(-9, 9));
        shot.advance();
    }
    void disp(ProjectileView /*shot*/, Canvas& canvas) const {
        canvas.drawShot();
        canvas.draw({.image = "resource/tamakaze/img/ring.png", .source = {0, 0, 256, 256}, .angle = 1.0 * ticks});
    }
    int ticks = 0;
};

/// Takes its owner with it: in `null`, or with an argument, in its destructor.
struct Tether {
    static inline int living = 0;

    Tether() { ++living; }
    ~Tether() {
        --living;
        if (late) late->remove();
    }
    void init(Projectile shot, const Arguments& arguments) {
        if (arguments.size() > 0) late.emplace(shot.world(), shot.owner());
    }
    void null(Projectile shot) const {
        shot.field().playSound(std::string("resource/tamakaze/sound/") + "tick.wav");
        if (!late) Obj(shot.world(), shot.owner()).remove();
    }

    std::optional<Obj> late;
};

Handlers testHandlers() {
    Handlers all;
    all.add<Plain>("plain").add<Witness>("witness").add<Killer>("killer").add<Fountain>("fountain");
    return all.add<Tether>("tether").add<Thrower>("thrower").add<Echo>("echo").add<Flicker>("flicker");
}

class HandlersTest : public testing::Test {
protected:
    HandlersTest() {
        Witness::deaths.clear();
        for (const Side side : {Side::Enemy, Side::Player}) engine.loadShotSheet(side, defaultSheet);
    }

    void run(int ticks) {
        while (ticks-- > 0) engine.step();
    }

    ObjEnemy enemyAt(Vec2 position) const {
        const ObjEnemy enemy = field.createEnemy(position);
        enemy.setLife(100);
        enemy.attachCircle({.radius = 20});
        return enemy;
    }

    Engine engine{{}, testHandlers()};
    Playfield field = engine.field();
};

TEST_F(HandlersTest, WithNoMembersAShotFliesHitsOnceAndGoes) {
    const ObjEnemy enemy = enemyAt({200, 100});
    const Projectile shot = field.spawn("plain", {Side::Player, {100, 100}, 10, 0, ball});
    run(8);
    EXPECT_EQ(shot.x(), 180);
    EXPECT_EQ(shot.state(), ShotState::Vanish);
    run(1);
    EXPECT_TRUE(shot.isDeleted());
    EXPECT_EQ(enemy.life(), 99);
}

TEST_F(HandlersTest, MoveWaitsForTheDelayAndFollowsPatterns) {
    const Projectile shot = field.spawn("homing", {.position = {100, 100}, .speed = 1, .graphic = ball, .delay = 3});
    shot.addPattern(2, AngleMotion{5, 0});
    run(6);
    EXPECT_EQ(shot.x(), 107);
    shot.moveInFrames({127, 100}, 4);
    run(9);
    EXPECT_EQ(shot.x(), 127);
}

TEST_F(HandlersTest, APlainShotIsFrozenToo) {
    const ObjShot shot = field.fire({.position = {100, 100}, .speed = 1, .graphic = ball});
    run(1);
    field.freeze(5);
    run(7);
    EXPECT_EQ(shot.x(), 103);
}

TEST_F(HandlersTest, SubKeysAreTheLowestFreeForEachOwnerAndHandler) {
    const auto keyOf = [&](const char* name, const Spawn& spawn) { return field.spawn(name, spawn).subKey(); };
    const Projectile first = field.spawn("plain", {.owner = 7}),
                     wanted = field.spawn("plain", {.owner = 7, .subKey = 1});
    EXPECT_EQ(keyOf("plain", {.owner = 7}), 2);
    EXPECT_EQ(keyOf("plain", {.owner = 8}), 0);
    EXPECT_EQ(keyOf("echo", {.owner = 7}), 0);
    EXPECT_EQ(field.liveCount(7), 4);
    EXPECT_EQ(field.liveCount(7, "plain"), 3);
    wanted.remove();
    first.remove();
    for (const int expected : {0, 1, 3}) EXPECT_EQ(keyOf("plain", {.owner = 7}), expected);
}

TEST_F(HandlersTest, StateOutlivesAShotThatDeletesItself) {
    field.spawn("witness", {});
    run(2);
    EXPECT_THAT(Witness::deaths, ElementsAre("null: x", "outlived: x"));
}

TEST_F(HandlersTest, APartnerThatIsDeletedInAClashHearsOnlyNull) {
    field.spawn("killer", {Side::Player, {100, 100}, 0, 0, ball});
    field.spawn("witness", {Side::Enemy, {100, 100}, 0, 0, ball, 1});
    run(1);
    EXPECT_THAT(Witness::deaths, ElementsAre("null: x"));
    EXPECT_TRUE(field.shots(Side::Player).empty());
}

TEST_F(HandlersTest, ThousandsSpawnedInMoveFirstMoveInTheNextTick) {
    const Projectile fountain = field.spawn("fountain", {});
    run(1);
    EXPECT_EQ(fountain.x(), 77);
    EXPECT_EQ(field.shots(Side::Enemy).back().x(), 10);
    run(1);
    EXPECT_EQ(field.liveCount(noObject), 10'001);
    EXPECT_EQ(field.shots(Side::Enemy)[5000].x(), 11);
}

TEST_F(HandlersTest, AShotThatLeavesMayDeleteOneWhoseUpdateIsNext) {
    const ObjShot leaving = field.fire({.position = {-60, 0}, .speed = 3, .angle = 180});
    const ObjShot partner = field.fire({});
    partner.setDeleteFrame(1);
    leaving.as<Projectile>().attach("tether", {}, partner.id());
    run(2);
    EXPECT_TRUE(partner.isDeleted());
    EXPECT_THAT(field.sounds(), ElementsAre("resource/tamakaze/sound/tick.wav"));
}

TEST_F(HandlersTest, ADestructorMayDeleteAnotherProjectile) {
    ObjectId last = noObject;
    for (int i = 0; i < 9; ++i) last = field.spawn("tether", {.owner = last, .arguments = {1}}).id();
    Obj(field.world(), last).remove();
    run(1);
    EXPECT_EQ(Tether::living, 0);
}

TEST_F(HandlersTest, ScrollingTogetherIsNoHit) {
    const auto body = field.createEnemy({100, 100}).as<ObjBody>();
    body.receiveIn(Side::Enemy, {0, 0, 20, 20});
    body.setLife(10);
    field.spawn("plain", {.side = Side::Player, .position = {96, 100}}).setHitBox({0, 0, 2, 20});
    run(1);
    body.setRenderX(110);
    field.scroll({10, 0});
    run(1);
    EXPECT_EQ(body.life(), 10);
}

TEST_F(HandlersTest, AFadingShotDoesNotSplit) {
    field.spawn("splitting", {.position = {100, 100}, .speed = 1, .graphic = ball, .arguments = {10}}).fade();
    run(40);
    EXPECT_TRUE(field.shots(Side::Enemy).empty());
}

TEST_F(HandlersTest, BoomerangGoesInTheEndWhateverItsMotion) {
    const Projectile shot = field.spawn("boomerang", {.position = {100, 100}, .graphic = ball, .delay = 5});
    run(2);
    shot.addPattern(0, AngleMotion{2, 90, 0.1, 0, 5});
    run(300);
    EXPECT_TRUE(shot.isDeleted());
}

TEST_F(HandlersTest, AThrowStopsTheGameWithTheHandlersNameAndMessage) {
    field.spawn("thrower", {});
    EXPECT_THAT([&] { run(1); },
                ThrowsMessage<std::exception>(HasSubstr("the handler 'thrower' failed in decrease: out of fuel")));
}

TEST_F(HandlersTest, EndlessMessagesAreStopped) {
    EXPECT_THAT([&] { field.spawn("echo", {}).sendDecrease(); },
                ThrowsMessage<std::exception>(HasSubstr("nested more than 200")));
}

TEST_F(HandlersTest, AnUnknownNameListsTheKnownOnes) {
    EXPECT_THAT([&] { field.spawn("hommig", {}); }, ThrowsMessage<std::exception>(HasSubstr("has homing, bouncing,")));
}

TEST_F(HandlersTest, CirclesAndLinesAreMirroredToo) {
    const ObjEnemy left = enemyAt({100, 100}), right = enemyAt({300, 100});
    field.spawn("plain", {.side = Side::Player, .position = {200, 100}, .facing = Facing::Left})
        .setHitCircle({{90, 0}, 1});
    field.spawn("plain", {.side = Side::Player, .position = {200, 100}}).setHitLine({{0, 0}, {90, 0}, 1});
    field.spawn("plain", {.side = Side::Player, .position = {200, 100}}).setHitBox({0, -5, 81, 5});
    run(1);
    EXPECT_EQ(left.life(), 99);
    EXPECT_EQ(right.life(), 98);
}

TEST_F(HandlersTest, HomingTurnsNoFasterThanItMay) {
    const ObjEnemy enemy = enemyAt({100, 300});
    run(1);
    const Projectile shot = field.spawn(
        "homing", {.side = Side::Player, .position = {100, 100}, .speed = 4, .graphic = ball, .arguments = {5}});
    run(2);
    EXPECT_EQ(shot.angle(), 10);
    run(80);
    EXPECT_EQ(enemy.life(), 99);
}

TEST_F(HandlersTest, BouncingReflectsAsOftenAsAsked) {
    const Projectile shot = field.spawn("bouncing", {.position = {5, 100}, .speed = 10, .angle = 180, .graphic = ball});
    run(2);
    EXPECT_EQ(shot.x(), 15);
    run(70);
    EXPECT_TRUE(shot.isDeleted());
}

TEST_F(HandlersTest, SplittingLeavesAFan) {
    field.spawn("splitting",
                {.position = {100, 100}, .speed = 1, .angle = 90, .graphic = ball, .arguments = {10, 3, 40}});
    run(10);
    std::vector<double> angles;
    for (const ObjShot piece : field.shots(Side::Enemy)) angles.push_back(piece.angle());
    EXPECT_THAT(angles, ElementsAre(70, 90, 110));
}

TEST_F(HandlersTest, PiercingHitsEachEnemyAndFliesOn) {
    const ObjEnemy first = enemyAt({200, 100}), second = enemyAt({300, 100});
    const Projectile shot = field.spawn("piercing", {Side::Player, {100, 100}, 10, 0, ball});
    run(30);
    EXPECT_EQ(first.life(), 99);
    EXPECT_EQ(second.life(), 99);
    EXPECT_EQ(shot.state(), ShotState::Valid);
}

TEST_F(HandlersTest, BoomerangReturnsToItsOwner) {
    const ObjEnemy owner = enemyAt({100, 100});
    const Projectile shot = field.spawn(
        "boomerang", {.position = {100, 100}, .speed = 4, .graphic = ball, .owner = owner.id(), .arguments = {32}});
    run(32);
    EXPECT_EQ(shot.x(), 162);
    run(34);
    EXPECT_TRUE(shot.isDeleted());
}

TEST_F(HandlersTest, OrbitingFollowsItsOwner) {
    const ObjEnemy owner = enemyAt({100, 100});
    const Projectile shot =
        field.spawn("orbiting", {.speed = 10, .graphic = ball, .owner = owner.id(), .arguments = {9, 50}});
    owner.setX(200);
    run(10);
    EXPECT_EQ(shot.position(), (Vec2{200, 150}));
}

TEST(HandlersDrawing, ChangesNothingInTheGame) {
    const TempFolder folder;
    const auto play = [&](Display display) {
        Engine engine({.seed = 5, .display = display}, testHandlers());
        engine.loadShotSheet(Side::Enemy, defaultSheet);
        engine.field().spawn("flicker", {Side::Enemy, {320, 240}, 2, 0, ball});
        for (int tick = 0; tick < 4; ++tick) {
            engine.step();
            if (display != Display::None) engine.saveScreenshot(folder.path(std::to_string(tick) + ".png"));
        }
        return engine.stateHash();
    };
    EXPECT_EQ(play(Display::Offscreen), play(Display::None));
    EXPECT_NE(folder.read("0.png"), folder.read("3.png"));
}

/// A stage with our default player, whose sheet has one graphic.
class ScriptedHandlersTest : public testing::Test {
protected:
    Engine play(const std::string& keys, const std::string& script) {
        folder.write("script/sheet.txt",
                     "shot_image = \"resource/tamakaze/img/shots.png\"\n"
                     "ShotData { id = 1 rect = (0, 0, 16, 16) collision = 4\n" +
                         keys + " }\n");
        const std::string stage = folder.write(
            "script/stage.dnh",
            "#TouhouDanmakufu[Stage]\n#ScriptVersion[3]\n"
            "@Initialize { LoadEnemyShotData(\"script/sheet.txt\"); Main; }\n@MainLoop { yield; }\ntask Main {" +
                script + "}");
        return Engine({.game = stage});
    }

    static void run(Engine& engine, int ticks) {
        while (ticks-- > 0) engine.step();
    }

    TempFolder folder;
    const std::string homing = "handler = \"homing\" handler_args = (6, 500)";
    const std::string fireAway = "yield; CreateShotA1(192, 200, 3, 270, 1, 0);";
};

TEST_F(ScriptedHandlersTest, ASheetAloneMakesShotsHomeGrazeAndHit) {
    Engine engine = play(homing, fireAway + "while (GetPlayerState() == STATE_NORMAL) { yield; } AddScore(1);");
    run(engine, 140);
    EXPECT_EQ(engine.field().graze(), 1);
    EXPECT_EQ(engine.field().score(), 1);
}

TEST_F(ScriptedHandlersTest, ASpellTurnsThemIntoItems) {
    Engine engine = play(homing, fireAway);
    run(engine, 60);
    ASSERT_EQ(engine.field().liveCount(noObject, "homing"), 1);
    engine.setKey(vk::Bomb, true);
    run(engine, 120);
    EXPECT_EQ(engine.field().liveCount(noObject), 0);
    EXPECT_EQ(engine.field().score(), 300);
}

TEST_F(ScriptedHandlersTest, AnUnknownNameInASheetIsAnErrorAtItsPlace) {
    EXPECT_THAT([&] { play("handler = \"hooming\"", ""); },
                ThrowsMessage<std::exception>(HasSubstr("sheet.txt:3:11: error: there is no handler 'hooming'")));
}

TEST_F(ScriptedHandlersTest, ScriptsAttachSendCountFreezeAndSetUpBodies) {
    Engine engine = play("", R"(
        let wall = ObjPrim_Create(OBJ_SPRITE_2D);
        ObjRender_SetPosition(wall, 120, 50, 0);
        ObjBody_SetBox(wall, TARGET_PLAYER, 0, -9, 9, 9);
        ObjBody_SetLife(wall, 10);
        let shot = CreateShotA1(100, 50, 10, 0, 1, 0);
        ObjShot_SetHandler(shot, "piercing", 5, [1]);
        assert(ObjShot_GetHandler(shot) == "piercing" && ObjShot_GetSubKey(shot) == 0, "attached");
        assert(GetLiveShotCount(5, "") == 1 && GetLiveShotCount(5, "homing") == 0, "counted");
        let free = CreateShotA1(100, 300, 1, 0, 1, 0);
        ObjShot_SetIgnoreFreeze(free, true);
        yield;
        StartSuperFreeze(2);
        ScrollShots(1, 0);
        yield;
        assert(GetSuperFreezeFrames() == 1 && ObjMove_GetX(shot) == 101 && ObjMove_GetX(free) == 101, "frozen");
        while (ObjBody_GetHitCount(wall) == 0) { yield; }
        assert(ObjBody_GetHitInfo(wall, 0, HIT_SHOT_ID) == shot && ObjBody_GetLife(wall) == 9, "hit");
        ObjBody_SetGuard(wall, true);
        yield;
        assert(ObjBody_GetHitInfo(wall, 0, HIT_IS_GUARDED), "guarded");
        ObjShot_SendMessage(shot, SHOT_ACT_VANISH, 0, 0);
        assert(ObjShot_GetState(shot) == SHOT_STATE_VANISH, "vanishing");
        yield;
        assert(Obj_IsDeleted(shot), "gone");
        AddScore(1);)");
    run(engine, 20);
    EXPECT_EQ(engine.field().score(), 1);
}

TEST(Engine, ShowsABotTheShapesThatCanHitAndThePlayersFate) {
    Engine engine;
    engine.loadShotSheet(Side::Enemy, defaultSheet);
    const ObjPlayer player = engine.field().player();
    player.attachHitCircle({.radius = 1});
    const ObjShot shot = engine.field().fire({.position = player.position(), .graphic = ball, .delay = 2});
    EXPECT_TRUE(engine.isPlayingStage());
    EXPECT_TRUE(shot.shapes().empty());
    EXPECT_EQ(player.state(), PlayerState::Normal);
    EXPECT_EQ(player.lives(), 2);

    while (engine.frame() < 30) engine.step();
    ASSERT_EQ(shot.shapes().size(), 1);
    EXPECT_EQ(shot.shapes()[0].from, shot.position());
    EXPECT_EQ(shot.shapes()[0].to, shot.position());
    EXPECT_EQ(shot.shapes()[0].halfWidth, 6);
    EXPECT_EQ(player.state(), PlayerState::Down);
    EXPECT_EQ(player.lives(), 1);
}

}  // namespace
}  // namespace tamakaze
