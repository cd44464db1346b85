#include "tamakaze/obj_shot.hpp"

#include "tamakaze/obj_anim.hpp"
#include "world/field.hpp"
#include "world/motion.hpp"

namespace tamakaze {
namespace {

template <class Record, class T>
std::optional<T> read(const Record* record, T Record::*member) {
    return record ? std::optional(record->*member) : std::nullopt;
}

/// ph3 quirk: a script's shape is ignored in a delay, but works while the shot fades or is set harmless.
void hitWith(Field& field, Shot& shot, const Shape& shape) {
    if (shot.delayAt(field.rows.age[field.rowOf(shot)]) > 0) return;
    shot.customShape = true;
    field.contacts.addShotShape(shot, shape);
}

std::vector<Shape> ownShapes(const Field& field, const Shot& shot) {
    std::vector<Shape> shapes;
    const Row row = field.rowOf(shot);
    if (shot.hasOwnShape(field.rows.age[row])) shot.addShapes(field, row, everywhere, shapes);
    return shapes;
}

}  // namespace

void ObjShot::launch() const {
    if (auto* shot = find<Shot>()) fieldOf(world()).shots.launch(*shot);
}

std::optional<int> ObjShot::graphic() const { return read(find<Shot>(), &Shot::graphic); }

void ObjShot::setGraphic(int graphic) const {
    if (auto* shot = find<Shot>()) world().noteSet(*shot, TrackTarget::Pattern);
    if (auto* shot = find<Shot>()) {
        const Row row = world().rowOf(*shot);
        shot->setGraphic(fieldOf(world()), row, graphic);
        // ph3 quirk: a pattern's graphic is written back in the next update.
        if (shot->itinerary && shot->itinerary->graphic != noChange) world().rows.wake(row);
    }
}

void ObjShot::setSourceBlend(Blend blend) const {
    if (auto* shot = find<Shot>()) shot->sourceBlend = blend;
}

std::optional<int> ObjShot::delay() const {
    const auto* shot = find<Shot>();
    if (!shot) return std::nullopt;
    const int left = shot->delayAt(world().rows.age[world().rowOf(*shot)]);
    return left > 0 && shot->negativeDelay < 0 ? shot->negativeDelay : left;
}

void ObjShot::setDelay(int frames) const {
    if (auto* shot = find<Shot>()) shot->setDelay(fieldOf(world()), world().rowOf(*shot), frames);
}

std::optional<double> ObjShot::damage() const { return read(find<Shot>(), &Shot::damage); }

void ObjShot::setDamage(double damage) const {
    if (auto* shot = find<Shot>()) shot->damage = damage;
}

std::optional<double> ObjShot::penetration() const { return read(find<Shot>(), &Shot::penetration); }

void ObjShot::setPenetration(double hits) const {
    if (auto* shot = find<Shot>()) shot->setPenetration(fieldOf(world()), hits);
}

std::optional<bool> ObjShot::resistsSpells() const {
    const auto hits = penetration();
    return hits ? std::optional(*hits == Shot::resistant) : std::nullopt;
}

void ObjShot::setResistsSpells(bool resists) const {
    if (const auto hits = penetration()) {
        setPenetration(resists ? Shot::resistant : std::min(*hits, Shot::normalPenetration));
    }
}

void ObjShot::setErasesShots(bool erases) const {
    if (auto* shot = find<Shot>(); shot && shot->side == Side::Player) {
        world().rows.set(world().rowOf(*shot), flag::eraser, erases);
        fieldOf(world()).contacts.mayHaveErasers |= erases;
    }
}

void ObjShot::setCountsAsSpell(bool counts) const {
    if (auto* shot = find<Shot>()) shot->countsAsSpell = counts;
}

void ObjShot::setAutoDelete(bool on) const {
    if (auto* shot = find<Shot>()) {
        shot->autoDelete = on;
        world().rows.set(world().rowOf(*shot), flag::shotClip, on && shot->active && !shot->isLaser());
    }
}

void ObjShot::setDeleteFrame(int frames) const {
    if (auto* shot = find<Shot>()) shot->setDeleteFrame(fieldOf(world()), world().rowOf(*shot), frames);
}

void ObjShot::fade() const {
    if (auto* shot = find<Shot>()) shot->fade(fieldOf(world()), world().rowOf(*shot));
}

bool ObjShot::isFading() const { return find<Shot>() && find<Shot>()->isFading(); }

void ObjShot::turnToItems() const {
    if (auto* shot = find<Shot>()) shot->end(fieldOf(world()), ShotEnd::ToItem);
}

void ObjShot::setLeavesItems(bool leaves) const {
    if (auto* shot = find<Shot>()) shot->leavesItems = leaves;
}

void ObjShot::addChild(ObjShot child, int frame, int distance, int angle) const {
    auto* parent = find<Shot>();
    auto* held = world().find<Shot>(child.id());
    if (!parent || !held) return;
    Field& field = fieldOf(world());
    field.shots.holdBack(*held);
    parent->addChild(field, field.rowOf(*parent), held->id, frame, distance, angle);
}

bool ObjShot::isHarmful() const { return read(find<Shot>(), &Shot::harmful).value_or(false); }

void ObjShot::setHarmful(bool harmful) const {
    if (auto* shot = find<Shot>()) shot->harmful = harmful;
}

void ObjShot::hitWithCircle(const Circle& circle) const {
    if (auto* shot = find<Shot>()) hitWith(fieldOf(world()), *shot, truncated(circle));
}

void ObjShot::hitWithLine(const Line& line) const {
    if (auto* shot = find<Shot>()) hitWith(fieldOf(world()), *shot, truncated(line));
}

std::vector<Line> ObjShot::shapes() const {
    std::vector<Line> lines;
    if (const auto* shot = find<Shot>()) {
        for (const Shape& shape : ownShapes(fieldOf(world()), *shot)) lines.push_back(shape.line());
    }
    return lines;
}

bool ObjShot::touches(ObjShot other) const {
    const auto* a = find<Shot>();
    const auto* b = world().find<Shot>(other.id());
    if (!a || !b) return false;
    const std::vector<Shape> theirs = ownShapes(fieldOf(world()), *b);
    for (const Shape& own : ownShapes(fieldOf(world()), *a)) {
        for (const Shape& shape : theirs) {
            if (tamakaze::touches(own, shape)) return true;
        }
    }
    return false;
}

int ObjLaser::length() const { return read(find<Laser>(), &Laser::length).value_or(0); }

void ObjLaser::setLength(int length) const {
    if (auto* laser = find<Laser>()) laser->setLength(length);
}

int ObjLaser::renderWidth() const { return read(find<Laser>(), &Laser::renderWidth).value_or(0); }

void ObjLaser::setRenderWidth(int width) const {
    if (auto* laser = find<Laser>()) laser->setRenderWidth(width);
}

int ObjLaser::hitHalfWidth() const { return read(find<Laser>(), &Laser::hitHalfWidth).value_or(0); }

void ObjLaser::setHitWidth(int width) const {
    if (auto* laser = find<Laser>()) laser->hitHalfWidth = width / 2;
}

void ObjLaser::setHarmlessLengths(int atStart, int atEnd) const {
    if (auto* laser = find<Laser>()) {
        laser->harmlessStart = atStart;
        laser->harmlessEnd = atEnd;
    }
}

void ObjLaser::setGrazeInterval(int frames) const {
    if (auto* laser = find<Laser>()) laser->grazeInterval = frames;
}

void ObjLaser::setItemDistance(double distance) const {
    if (auto* laser = find<Laser>()) laser->itemDistance = distance;
}

double ObjStLaser::beamAngle() const { return read(find<StraightLaser>(), &StraightLaser::beamAngle).value_or(0); }

void ObjStLaser::setBeamAngle(double degrees) const {
    if (auto* laser = find<StraightLaser>()) laser->beamAngle = degrees;
}

void ObjStLaser::setShowsSource(bool shows) const {
    if (auto* laser = find<StraightLaser>()) laser->showsSource = shows;
}

void ObjCrLaser::setTipFade(double fade) const {
    if (auto* laser = find<CurvedLaser>()) laser->tipFade = std::clamp(fade, 0.0, 1.0);
}

}  // namespace tamakaze
