// Times a whole tick of 100,000 shots with a small `move`, against a bare loop that calls that function through a
// pointer, and against the same work on a plain array.
#include <cstdio>
#include <tamakaze/tamakaze.hpp>

#include "timing.hpp"

using namespace tamakaze;

namespace {

constexpr int shotCount = 100'000;

struct Point {
    Vec2 position() const { return at; }
    void setPosition(Vec2 to) { at = to; }
    Vec2 at;
};

/// Swings about the middle of the screen, on a spring.
struct Spring {
    void move(Projectile shot) { swing(shot); }

    void swing(auto& body) {
        const Vec2 position = body.position();
        velocity = velocity + (Vec2{320, 240} - position) * 0.001;
        body.setPosition(position + velocity);
    }

    Vec2 velocity;
};

}  // namespace

int main() {
    Engine engine({}, Handlers().add<Spring>("spring"));
    const Playfield field = engine.field();
    engine.loadShotSheet(Side::Enemy, "script/default_system/Default_ShotData.txt");
    field.player().attachGrazeCircle({.radius = 20});
    std::vector<Projectile> shots;
    std::vector<Point> points;
    for (int i = 0; i < shotCount; ++i) {
        points.push_back({{field.random(0, 640), field.random(0, 480)}});
        shots.push_back(field.spawn("spring", {.position = points.back().at, .graphic = 1}));
    }

    std::vector<Spring> springs(shotCount);
    void (*volatile moveShot)(Spring&, Projectile) = [](Spring& spring, Projectile shot) { spring.move(shot); };
    void (*volatile movePoint)(Spring&, Point&) = [](Spring& spring, Point& point) { spring.swing(point); };
    const double tick = timeOf(shotCount, [&] { engine.step(); });
    const double bare = timeOf(shotCount, [&] {
        for (int i = 0; i < shotCount; ++i) moveShot(springs[i], shots[i]);
    });
    const double plain = timeOf(shotCount, [&] {
        for (int i = 0; i < shotCount; ++i) movePoint(springs[i], points[i]);
    });
    std::printf("%d shots, ns each: a tick %.2f; the bare loop %.2f (%.1fx); on a plain array %.2f (%.1fx)\n",
                field.liveCount(noObject), tick, bare, tick / bare, plain, tick / plain);
}
