// These use the public API alone. docs/handlers.md lists their arguments.
#include "engine/stock_handlers.hpp"

#include <algorithm>

namespace tamakaze {
namespace {

/// As a danmaku's shots do, it flies through other shots, and leaves sounds to the scripts.
struct Quiet {
    static void hitShot(Projectile /*shot*/, Projectile /*other*/) {}
    static void hitBody(Projectile shot, const BodyHit& /*hit*/) { shot.sendDecrease(); }
};

/// From -180 to 180.
double turnBetween(double from, double to) { return std::remainder(to - from, 360); }

/// The angle of any motion can be set this way, where `setAngle` would stop one that is not by angle.
void turnTo(Projectile shot, double angle) {
    const double speed = shot.speed();
    shot.setAngle(angle);
    shot.setSpeed(speed);
}

struct Homing : Quiet {
    void init(Projectile /*shot*/, const Arguments& arguments) {
        sharpestTurn = std::abs(arguments.get(0, 3));
        ticksLeft = arguments.get(1, 90);
    }

    void move(Projectile shot) {
        if (shot.state() == ShotState::Vanish) return shot.remove();
        if (ticksLeft-- > 0) steer(shot);
        shot.advance();
    }

    void steer(Projectile shot) const {
        const std::optional<ObjBody> target = shot.field().nearestTarget(shot.side(), shot.position());
        if (!target) return;
        const double turn = turnBetween(shot.angle(), math::angleOf(target->position() - shot.position()));
        turnTo(shot, shot.angle() + std::clamp(turn, -sharpestTurn, sharpestTurn));
    }

    double sharpestTurn = 0, ticksLeft = 0;
};

struct Bouncing : Quiet {
    void init(Projectile /*shot*/, const Arguments& arguments) {
        bouncesLeft = arguments.get(0, 1);
        usesBottom = arguments.get(1, 0) != 0;
    }

    void move(Projectile shot) {
        if (shot.state() == ShotState::Vanish) return shot.remove();
        const Vec2 from = shot.position();
        shot.advance();
        Vec2 to = shot.position();
        const Size size = shot.field().size();
        // Only on the way out, so that a shot can come in from outside.
        const auto reflect = [&](double Vec2::*axis, double wall, double outwards, double mirror) {
            if (bouncesLeft < 1 || (to.*axis - wall) * outwards <= 0 || (from.*axis - wall) * outwards > 0) return;
            --bouncesLeft;
            to.*axis = 2 * wall - to.*axis;
            shot.setPosition(to);
            turnTo(shot, mirror - shot.angle());
        };
        reflect(&Vec2::x, 0, -1, 180);
        reflect(&Vec2::x, size.width, 1, 180);
        reflect(&Vec2::y, 0, -1, 0);
        if (usesBottom) reflect(&Vec2::y, size.height, 1, 0);
    }

    double bouncesLeft = 0;
    bool usesBottom = false;
};

struct Splitting : Quiet {
    static constexpr double mostPieces = 1000;

    void init(Projectile shot, const Arguments& arguments) {
        ticksLeft = arguments.get(0, 45);
        pieces = static_cast<int>(std::clamp(arguments.get(1, 6), 0.0, mostPieces));
        spread = arguments.get(2, 360);
        graphic = static_cast<int>(std::clamp(arguments.get(3, *shot.graphic()), -1.0, 1e9));
    }

    void move(Projectile shot) {
        if (shot.state() == ShotState::Vanish) return shot.remove();
        shot.advance();
        if (--ticksLeft > 0 || shot.isFading()) return;

        const bool isRing = spread >= 360;
        const double gap = isRing ? 360.0 / pieces : spread / std::max(pieces - 1, 1);
        for (int i = 0; i < pieces; ++i) {
            const double angle = shot.angle() + gap * (isRing ? i : i - (pieces - 1) / 2.0);
            const ObjShot piece = shot.field().fire({shot.side(), shot.position(), shot.speed(), angle, graphic});
            piece.setDamage(*shot.damage());
            piece.setPenetration(shot.multi());
            piece.setHarmful(shot.isHarmful());
            piece.setRenderLevel(shot.renderLevel());
            if (graphic == shot.graphic()) piece.as<Projectile>().detach();  // Or it would split for ever.
        }
        shot.remove();
    }

    double ticksLeft = 0, spread = 0;
    int pieces = 0, graphic = 0;
};

struct Piercing : Quiet {
    static void init(Projectile shot, const Arguments& arguments) {
        shot.setRehitInterval(static_cast<int>(std::clamp(arguments.get(0, 8), 1.0, 1e9)));
    }
    static void decrease(Projectile /*shot*/) {}
};

/// Brakes to a stop, and then flies to its owner, or else back through where it started.
struct Boomerang : Quiet {
    void init(Projectile shot, const Arguments& arguments) {
        ticksToStop = std::max(arguments.get(0, 45), 1.0);
        shot.setRehitInterval(8);
    }

    /// Once it has a speed, which a script may give it late.
    void setOff(Projectile shot) {
        speed = topSpeed = std::abs(shot.speed());
        turnTo(shot, shot.speed() < 0 ? shot.angle() + 180 : shot.angle());
        shot.setAutoDelete(false);
    }

    void move(Projectile shot) {
        if (shot.state() == ShotState::Vanish) return shot.remove();
        if (topSpeed == 0 && shot.speed() != 0) setOff(shot);
        if (topSpeed == 0) return shot.advance();

        const double heading = shot.angle(), braking = topSpeed / ticksToStop;
        speed = returning ? std::min(speed + braking, topSpeed) : std::max(speed - braking, 0.0);
        shot.setSpeed(speed);
        shot.setAngle(heading);
        shot.setAcceleration(0);
        if (!returning && speed < braking / 2) {
            returning = true;
            shot.setAngle(heading + 180);
        }
        const ObjBody owner(shot.world(), shot.owner());
        if (returning && !owner.isDeleted()) {
            const Vec2 way = owner.position() - shot.position();
            if (math::length(way) <= shot.speed()) return shot.remove();
            shot.setAngle(math::angleOf(way));
        }
        shot.advance();

        // It may have turned far outside, so it can go only once it is as far back as it came.
        if (returning && speed == topSpeed && owner.isDeleted()) shot.setAutoDelete(true);
    }

    static void decrease(Projectile /*shot*/) {}

    double ticksToStop = 0, topSpeed = 0, speed = 0;
    bool returning = false;
};

/// Circles its owner, or else where it started, from its own angle on. Its speed widens the circle.
struct Orbiting : Quiet {
    void init(Projectile shot, const Arguments& arguments) {
        turn = arguments.get(0, 2);
        widest = arguments.get(1, 1e9);
        centre = shot.position();
        bearing = shot.angle();
        growth = shot.speed();
    }

    void move(Projectile shot) {
        if (shot.state() == ShotState::Vanish) return shot.remove();
        const ObjBody owner(shot.world(), shot.owner());
        if (!owner.isDeleted()) centre = owner.position();
        radius = std::min(radius + growth, widest);
        bearing += turn;
        const Vec2 to = centre + math::direction(bearing) * radius;
        turnTo(shot, math::angleOf(to - shot.position()));
        shot.setPosition(to);
    }

    void backScroll(Projectile shot, Vec2 by) {
        centre = centre + by;
        shot.setPosition(shot.position() + by);
    }

    Vec2 centre;
    double turn = 0, widest = 0, bearing = 0, growth = 0, radius = 0;
};

}  // namespace

Handlers withStockHandlers(const Handlers& own) {
    Handlers all;
    all.add<Homing>("homing").add<Bouncing>("bouncing").add<Splitting>("splitting");
    all.add<Piercing>("piercing").add<Boomerang>("boomerang").add<Orbiting>("orbiting");
    for (const auto& [name, type] : own.entries()) all.add(name, *type);
    return all;
}

}  // namespace tamakaze
