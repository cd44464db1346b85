#include "tamakaze/playfield.hpp"

#include "world/field.hpp"

namespace tamakaze {
namespace {

Field& fieldOf(const Playfield& handle) { return fieldOf(handle.world()); }

/// Only a stage has bodies.
Hits* hitsOf(const ObjBody& handle) {
    auto* const field = dynamic_cast<Field*>(&handle.world());
    return field && field->find<Renderable>(handle.id()) ? &field->hits : nullptr;
}

const Body* findBody(const ObjBody& handle) {
    const Hits* const hits = hitsOf(handle);
    return hits ? hits->findBody(handle.id()) : nullptr;
}

Body* makeBody(const ObjBody& handle) {
    Hits* const hits = hitsOf(handle);
    return hits ? &hits->bodyOf(*handle.world().find<Renderable>(handle.id())) : nullptr;
}

std::optional<Side> ownSideOf(const ObjBody& handle) {
    if (handle.world().find<Player>(handle.id())) return Side::Player;
    return handle.world().find<Enemy>(handle.id()) ? std::optional(Side::Enemy) : std::nullopt;
}

}  // namespace

void ObjBody::receiveIn(Side side, const Rect& box) const {
    Body* const body = makeBody(*this);
    if (!body) return;
    body->side = ownSideOf(*this).value_or(side);
    body->box = box;
}

std::optional<Rect> ObjBody::box() const {
    const Body* const body = findBody(*this);
    return body && body->box ? std::optional(moved(*body->box, position())) : std::nullopt;
}

std::optional<Side> ObjBody::side() const { return box() ? findBody(*this)->side : ownSideOf(*this); }

Vec2 ObjBody::position() const { return hitsOf(*this) ? hitsOf(*this)->positionOf(*find<Renderable>()) : Vec2{}; }

bool ObjBody::isGuarding() const { return findBody(*this) && findBody(*this)->guarding; }

void ObjBody::setGuarding(bool guards) const {
    if (Body* const body = makeBody(*this)) body->guarding = guards;
}

double ObjBody::life() const {
    if (const auto* const enemy = find<Enemy>()) return enemy->life;
    return findBody(*this) ? findBody(*this)->life : 0;
}

void ObjBody::setLife(double life) const {
    as<ObjEnemy>().setLife(life);
    if (Body* const body = makeBody(*this)) body->life = life;
}

std::span<const BodyHit> ObjBody::hits() const {
    return findBody(*this) ? findBody(*this)->hits : std::span<const BodyHit>();
}

Size Playfield::size() const { return {fieldOf(*this).view.frame.width(), fieldOf(*this).view.frame.height()}; }

ObjShot Playfield::fire(const Spawn& spawn) const {
    Field& field = fieldOf(*this);
    const ObjShot shot(field, field.shots.fire({.side = spawn.side}, spawn.position, spawn.graphic, spawn.delay).id);
    shot.addPattern(0, AngleMotion{spawn.speed, spawn.angle});
    return shot;
}

Projectile Playfield::spawn(std::string_view handler, const Spawn& spawn) const {
    Field& field = fieldOf(*this);
    HandlerKind& kind = field.projectiles.kindNamed(handler);
    const auto shot = fire(spawn).as<Projectile>();
    shot.setMulti(1);
    field.projectiles.attach(*field.find<Shot>(shot.id()), kind, spawn);
    return shot;
}

ObjEnemy Playfield::createEnemy(Vec2 position) const {
    const ObjEnemy enemy(world(), fieldOf(*this).prepareEnemy(ObjectKind::Enemy, noScript).id);
    enemy.setPosition(position);
    enemy.launch();
    return enemy;
}

ObjPlayer Playfield::player() const { return {world(), fieldOf(*this).player ? fieldOf(*this).player->id : noObject}; }

std::vector<ObjEnemy> Playfield::enemies() const {
    std::vector<ObjEnemy> found;
    for (const Enemy* const enemy : fieldOf(*this).enemies()) {
        if (!enemy->deleted) found.emplace_back(world(), enemy->id);
    }
    return found;
}

std::vector<ObjShot> Playfield::shots(Side side) const { return shotsWithin(side, {.radius = unbounded}); }

std::vector<ObjShot> Playfield::shotsWithin(Side side, const Circle& area) const {
    std::vector<ObjShot> found;
    for (const ObjectId id : fieldOf(*this).shots.within(flagOf(side), area)) found.emplace_back(world(), id);
    return found;
}

std::optional<ObjBody> Playfield::nearestTarget(Side side, Vec2 from) const {
    Field& field = fieldOf(*this);
    std::optional<ObjBody> nearest;
    double least = unbounded;
    const auto consider = [&](ObjectId id) {
        const auto* const object = field.find<Renderable>(id);
        if (!object) return;
        const double distance = math::squaredLength(field.hits.positionOf(*object) - from);
        if (distance >= least) return;
        least = distance;
        nearest.emplace(field, id);
    };
    if (side == Side::Enemy) {
        if (field.player && !field.player->hitCircles.empty()) consider(field.player->id);
    } else {
        for (const Contacts::TargetPoint& point : field.contacts.targetPoints()) consider(point.enemy);
    }
    for (const auto& [id, body] : field.hits.bodies()) {
        if (body.box && body.side != side) consider(id);
    }
    return nearest;
}

int Playfield::liveCount(ObjectId owner, std::string_view handler) const {
    return fieldOf(*this).projectiles.liveCount(owner, handler);
}

void Playfield::freeze(int ticks) const { fieldOf(*this).projectiles.freezeLeft = std::max(ticks, 0); }
int Playfield::freezeLeft() const { return fieldOf(*this).projectiles.freezeLeft; }

void Playfield::scroll(Vec2 by) const {
    Vec2& total = fieldOf(*this).projectiles.scroll;
    total = total + by;
}

void Playfield::showMark(Vec2 position, HitMark::Kind kind) const {
    fieldOf(*this).projectiles.marks.push_back({position, kind});
}
std::span<const HitMark> Playfield::marks() const { return fieldOf(*this).projectiles.marks; }

void Playfield::playSound(std::string_view path) const {
    Projectiles& projectiles = fieldOf(*this).projectiles;
    if (path.empty() || std::ranges::count(projectiles.soundsWanted, path) > 0) return;
    const auto known = projectiles.soundPaths.find(path);
    projectiles.soundsWanted.emplace_back(
        known != projectiles.soundPaths.end() ? *known : *projectiles.soundPaths.emplace(path).first);
}

std::span<const std::string_view> Playfield::sounds() const { return fieldOf(*this).projectiles.soundsPlayed; }
double Playfield::random(double low, double high) const { return world().ownRandom.between(low, high); }
std::int64_t Playfield::score() const { return fieldOf(*this).tally.score; }
std::int64_t Playfield::graze() const { return fieldOf(*this).tally.graze; }

}  // namespace tamakaze
