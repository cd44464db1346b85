// Times whole ticks of what ph3 lacks, set up from C++. The scripts in tests/bench/scenery hold the same scenes.
#include <cstdio>
#include <tamakaze/tamakaze.hpp>

#include "timing.hpp"

using namespace tamakaze;

namespace {

int defineBall(Engine& engine, int side) {
    const SpritePattern ball{.image = "resource/tamakaze/img/shots.png", .source = {0, 0, side, side}};
    return Sprites(engine.field().world()).definePattern(engine.assets(), ball);
}

void addBouncingShots(Engine& engine, int count) {
    const Playfield field = engine.field();
    engine.loadShotSheet(Side::Enemy, "script/default_system/Default_ShotData.txt");
    for (int i = 0; i < count; ++i) {
        const Vec2 position{field.random(0, 384), field.random(0, 448)};
        field.spawn(
            "bouncing",
            {.position = position, .speed = 2, .angle = field.random(0, 360), .graphic = 1, .arguments = {1e9, 1}});
    }
}

void addFallingSprites(Engine& engine, int count) {
    const Playfield field = engine.field();
    const int ball = defineBall(engine, 16);
    Sprites(field.world()).defaults() = {.gravity = {0, 0.1}, .restitution = 1, .bounceAxes = Axes::Both};
    for (int i = 0; i < count; ++i) {
        const auto sprite = ObjSprite::create(field.world(), {field.random(0, 384), field.random(0, 300)}, ball);
        const int time = -static_cast<int>(field.random(20, 60));
        sprite.setVelocity({field.random(-2, 2), 0});
        sprite.as<ObjAnim>().play(TrackTarget::Scale, {{time, 2, 2}, {time, 1, 1}}, {.loops = 0});
    }
}

void addTrackedSprites(Engine& engine, int count) {
    const Playfield field = engine.field();
    const int ball = defineBall(engine, 16);
    for (int i = 0; i < count; ++i) {
        const auto sprite = ObjSprite::create(field.world(), {192, 224}, ball).as<ObjAnim>();
        const int time = -static_cast<int>(field.random(20, 60));
        sprite.play(TrackTarget::Position, {{time, field.random(0, 384), 0}, {time, 192, 224}}, {.loops = 0});
        sprite.play(TrackTarget::Alpha, {{time, 0}, {time, 255}}, {.loops = 0});
    }
}

void addSpritesInMap(Engine& engine, int count) {
    const Playfield field = engine.field();
    const auto map = ObjTileMap::create(field.world(), {1000, 1000});
    map.setAttribute(1, 1, attribute::wall);
    for (int y = 0; y < 1000; ++y) {
        for (int x = 0; x < 1000; ++x) map.setTile(0, {x, y}, x % 999 == 0 || y % 999 == 0 || field.random(0, 8) < 1);
    }
    const int ball = defineBall(engine, 12);
    const Sprites sprites(field.world());
    sprites.setArea({0, 0, 16000, 16000});
    sprites.defaults() = {.restitution = 1, .bounceAxes = Axes::Both, .map = map.id(), .collides = true};
    for (int i = 0; i < count; ++i) {
        ObjSprite::create(field.world(), {field.random(16, 15900), field.random(16, 15900)}, ball)
            .setVelocity({field.random(-9, 9), field.random(-9, 9)});
    }
}

void time(const char* name, void (*add)(Engine&, int), int large) {
    for (const int count : {large / 100, large}) {
        Engine engine;
        add(engine, count);
        for (int tick = 0; tick < 150; ++tick) engine.step();
        std::printf("%-16s %6d objects, ns each: %.1f\n", name, count, timeOf(count, [&] { engine.step(); }));
    }
}

}  // namespace

int main() {
    time("shots_bouncing", addBouncingShots, 100'000);
    time("sprites_falling", addFallingSprites, 100'000);
    time("sprites_tracked", addTrackedSprites, 100'000);
    time("sprites_in_map", addSpritesInMap, 10'000);
}
