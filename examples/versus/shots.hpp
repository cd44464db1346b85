#pragma once

#include <tamakaze/tamakaze.hpp>

// The fighters' projectiles. Their graphics are ids in the default sheet.
namespace versus {

using namespace tamakaze;

constexpr std::string_view glow = "resource/tamakaze/img/glow.png", ring = "resource/tamakaze/img/ring.png";

constexpr Color colorOf(Side side) { return side == Side::Player ? Color{110, 190, 255} : Color{255, 110, 90}; }

/// What all of them do alike: sparks where they hit, and a short ending.
struct Sparking {
    static constexpr int endingTicks = 8;

    static void hitShot(Projectile shot, Projectile /*other*/) {
        shot.field().showMark(shot.position(), HitMark::Kind::Clash);
        shot.field().playSound("resource/tamakaze/sound/chime.wav");
        shot.sendDecrease();
    }

    static void hitBody(Projectile shot, const BodyHit& hit) {
        const Vec2 contact{ObjBody(shot.world(), hit.body).position().x - 16 * signOf(shot.facing()), shot.y()};
        shot.field().showMark(contact, hit.guarded ? HitMark::Kind::Guard : HitMark::Kind::Body);
        shot.playSound(hit);
        shot.sendDecrease();
    }

    /// Returns whether the shot is still in play.
    bool age(Projectile shot) {
        ++ticks;
        if (shot.state() == ShotState::Valid) return true;
        if (++ticksEnding >= endingTicks) shot.remove();
        return false;
    }

    Picture light(ProjectileView shot, Vec2 offset, Vec2 scale, bool white = false) const {
        Color tint = white ? Color() : colorOf(shot.side());
        tint.a = 255 * (endingTicks - ticksEnding) / endingTicks;
        return {.image = glow,
                .source = {0, 0, 64, 64},
                .offset = offset,
                .scale = scale,
                .tint = tint,
                .blend = Blend::AddArgb};
    }

    int ticks = 0, ticksEnding = 0;
};

/// Arguments: damage, speed, hits.
struct Fireball : Sparking {
    void init(Projectile shot, const Arguments& arguments) {
        const bool isSuper = arguments.get(2, 1) > 1;
        speed = arguments.get(1);
        radius = isSuper ? 36 : 6 + arguments.get(0);
        shot.setMulti(arguments.get(2, 1));
        shot.setRehitInterval(6);
        shot.setHitBox({-radius / 2, -radius, radius, radius});
        shot.setHitInfo({.damage = arguments.get(0), .guardDamage = 1, .stun = 14, .knockBack = 4, .isSuper = isSuper});
    }

    void move(Projectile shot) {
        if (age(shot)) shot.setX(shot.x() + speed * signOf(shot.facing()));
    }

    /// A victim in the air is thrown further.
    static void changeAct(Projectile shot, ObjBody victim, HitInfo& info) {
        if (victim.position().y < shot.y() - 10) info.knockBack *= 2;
    }

    void disp(ProjectileView shot, Canvas& canvas) const {
        const double size = radius / 13 * (1 + 0.08 * math::sin(50 * ticks)) + 0.15 * ticksEnding;
        for (int i = 0; i < 4; ++i) {
            const Vec2 tail{-signOf(shot.facing()) * i * radius * 0.7, i * math::sin(40 * ticks + 90 * i)};
            canvas.draw(light(shot, tail, Vec2{size, size} * (1 - 0.2 * i)));
        }
        canvas.draw(light(shot, {}, Vec2{size, size} * 0.6, true));
    }

    double speed = 0, radius = 0;
};

/// Grows from its caster. It hits a body four times, and wears other shots down at no cost.
struct Beam : Sparking {
    static constexpr double growth = 22;
    static constexpr int lifetime = 44;

    static void init(Projectile shot, const Arguments& /*arguments*/) {
        shot.setMulti(4);
        shot.setRehitInterval(7);
        shot.setHitInfo({.damage = 3, .guardDamage = 0.5, .stun = 10, .knockBack = 1});
    }

    void move(Projectile shot) {
        if (!age(shot)) return;
        length += growth;
        shot.setHitBox({0, -8, length, 8});
        if (ticks == lifetime) shot.sendVanish();
    }

    static void hitShot(Projectile /*shot*/, Projectile /*other*/) {}

    void disp(ProjectileView shot, Canvas& canvas) const {
        for (int along = 0; along < length; along += 16) {
            const Vec2 offset{along * signOf(shot.facing()), 0};
            canvas.draw(light(shot, offset, {1, 0.7 + 0.2 * math::sin(4.0 * along - 40 * ticks)}));
            canvas.draw(light(shot, offset, {1, 0.2}, true));
        }
    }

    double length = 0;
};

/// Drifts ahead and stops two shots. No guard holds against it.
struct Barrier : Sparking {
    static constexpr int lifetime = 200;

    static void init(Projectile shot, const Arguments& /*arguments*/) {
        shot.setType(ShotType::Shield);
        shot.setMulti(2);
        shot.setRehitInterval(20);
        shot.setHitBox({-10, -48, 10, 48});
        shot.setHitInfo({.damage = 6, .stun = 20, .knockBack = 7});
    }

    void move(Projectile shot) {
        if (!age(shot)) return;
        shot.setX(shot.x() + 1.2 * signOf(shot.facing()));
        if (ticks == lifetime) shot.sendVanish();
    }

    void disp(ProjectileView shot, Canvas& canvas) const {
        Picture rim = light(shot, {}, {0.08 * std::max(shot.multi(), 1.0), 0.4});
        canvas.draw(light(shot, {}, {0.8, 2.2}));
        rim.image = ring;
        rim.source = {0, 0, 256, 256};
        canvas.draw(rim);
    }
};

inline Handlers handlers() { return Handlers().add<Fireball>("fireball").add<Beam>("beam").add<Barrier>("barrier"); }

}  // namespace versus
