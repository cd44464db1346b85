// A handler under test: no window, no scripts, and a tick at a time.
#include <gtest/gtest.h>

#include <tamakaze/tamakaze.hpp>

using namespace tamakaze;

namespace {

/// Lies still until a target comes near, and then bursts into a ring.
struct Mine {
    void init(Projectile /*shot*/, const Arguments& arguments) { range = arguments.get(0, 60); }

    void move(Projectile shot) const {
        const auto target = shot.field().nearestTarget(shot.side(), shot.position());
        if (!target || math::length(target->position() - shot.position()) > range) return;
        for (int angle = 0; angle < 360; angle += 45) {
            shot.field().fire({.side = shot.side(), .position = shot.position(), .speed = 2, .angle = 1.0 * angle});
        }
        shot.remove();
    }

    double range = 0;
};

TEST(Mine, BurstsOnceThePlayerIsInRange) {
    Engine engine({}, Handlers().add<Mine>("mine"));
    const Playfield field = engine.field();
    field.player().attachHitCircle({.radius = 2});
    const Projectile mine = field.spawn("mine", {.position = {100, 100}, .arguments = {50}});

    field.player().setPosition({151, 100});
    engine.step();
    EXPECT_EQ(mine.state(), ShotState::Valid);

    field.player().setPosition({150, 100});
    engine.step();
    EXPECT_EQ(mine.state(), ShotState::Null);
    EXPECT_EQ(field.shots(Side::Enemy).size(), 8U);
}

}  // namespace
