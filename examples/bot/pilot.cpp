#include "pilot.hpp"

#include <algorithm>
#include <limits>

using namespace tamakaze;

namespace {

constexpr int horizon = 32;      // Ticks that it looks ahead.
constexpr double sight = 170;    // Pixels.
constexpr double hitRadius = 3;  // A little more than the player's.
constexpr double comfort = 16;   // A wider gap is no safer.
constexpr double hitDanger = 1000;
constexpr double homeHeight = 70;  // Above the foot of the field.

double gapBetween(Vec2 point, const Line& shape) {
    const Vec2 along = shape.to - shape.from, away = point - shape.from;
    const double share = (away.x * along.x + away.y * along.y) / std::max(math::squaredLength(along), 1e-9);
    return math::length(away - along * std::clamp(share, 0.0, 1.0)) - shape.halfWidth - hitRadius;
}

Vec2 placeAfter(const Playfield& field, const Move& move, int ticks) {
    const double step = field.player().topSpeed(move.focused) / (move.dx != 0 && move.dy != 0 ? std::sqrt(2) : 1);
    const Vec2 to = field.player().position() + Vec2{move.dx * step, move.dy * step} * ticks;
    return {std::clamp(to.x, 8.0, field.size().width - 8.0), std::clamp(to.y, 20.0, field.size().height - 16.0)};
}

/// Low in the field, under the strongest enemy.
Vec2 homeIn(const Playfield& field) {
    const std::vector<ObjEnemy> enemies = field.enemies();
    const auto target = std::ranges::max_element(enemies, {}, &ObjEnemy::life);
    const double width = field.size().width;
    return {target == enemies.end() ? width / 2 : std::clamp(target->x(), 50.0, width - 50),
            field.size().height - homeHeight};
}

/// A shot that is still a warning has no shape, so this guesses the one to come.
std::vector<Line> shapesOf(ObjShot shot) {
    if (std::vector<Line> shapes = shot.shapes(); !shapes.empty() || shot.isFading()) return shapes;
    if (shot.kind() != ObjectKind::StraightLaser) return {{shot.position(), shot.position(), 4}};
    const auto laser = shot.as<ObjStLaser>();
    const Vec2 end = laser.position() + math::direction(laser.beamAngle()) * laser.length();
    return {{laser.position(), end, static_cast<double>(laser.hitHalfWidth())}};
}

}  // namespace

void Pilot::look(const Playfield& field) {
    const Vec2 player = field.player().position();
    std::unordered_map<ObjectId, Vec2> seenAt;
    const auto velocityOf = [&](ObjMove object) {
        seenAt[object.id()] = object.position();
        const auto before = lastSeenAt_.find(object.id());
        if (before == lastSeenAt_.end()) return math::direction(object.angle()) * object.speed();
        return (object.position() - before->second) * (1.0 / ticksPerDecision);
    };
    const auto note = [&](const Line& shape, Vec2 velocity, int delay = 0) {
        if (gapBetween(player, shape) < sight) threats_.push_back({shape, velocity, delay});
    };

    threats_.clear();
    for (const ObjShot shot : field.shots(Side::Enemy)) {
        const Vec2 velocity = velocityOf(shot);
        // Only the head of a curved laser moves.
        const bool isCurved = shot.kind() == ObjectKind::CurvedLaser;
        if (isCurved) note({shot.position(), shot.position() + velocity * horizon, 4}, {});
        for (const Line& shape : shapesOf(shot)) note(shape, isCurved ? Vec2{} : velocity, shot.delay().value_or(0));
    }
    for (const ObjEnemy enemy : field.enemies()) note({enemy.position(), enemy.position(), 20}, velocityOf(enemy));
    lastSeenAt_ = std::move(seenAt);
}

double Pilot::dangerOf(const Playfield& field, const Move& move, int ticks) const {
    double danger = 0;
    for (int tick = 1; tick <= horizon; tick += tick < 8 ? 1 : 2) {
        const Vec2 place = placeAfter(field, move, std::min(tick, ticks));
        double gap = comfort;
        for (const auto& [shape, velocity, delay] : threats_) {
            if (tick >= delay) gap = std::min(gap, gapBetween(place - velocity * (tick - delay), shape));
        }
        const double closeness = 1 - gap / comfort;
        danger += (gap < 0 ? hitDanger : 60 * closeness * closeness * closeness) / (tick + 2);
    }
    return danger;
}

Move Pilot::decide(const Playfield& field) {
    look(field);
    const Vec2 home = homeIn(field);
    Move best;
    double least = std::numeric_limits<double>::infinity();
    const auto consider = [&](const Move& move, int ticks) {
        const double cost = dangerOf(field, move, ticks) + 0.02 * math::length(placeAfter(field, move, ticks) - home) +
                            (move == last_ ? 0 : 0.25);
        if (cost >= least) return;
        least = cost;
        best = move;
    };

    consider({.focused = true}, 0);
    for (const int dx : {-1, 0, 1}) {
        for (const int dy : {-1, 0, 1}) {
            if (dx == 0 && dy == 0) continue;
            for (const int ticks : {ticksPerDecision, 3 * ticksPerDecision, 6 * ticksPerDecision}) {
                consider({dx, dy, true}, ticks);
                consider({dx, dy, false}, ticks);
            }
        }
    }
    last_ = best;
    best.castsSpell = least > hitDanger / 4;
    return best;
}
