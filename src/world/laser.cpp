#include "world/laser.hpp"

#include "base/limits.hpp"
#include "world/field.hpp"
#include "world/motion.hpp"

namespace tamakaze {

void Laser::setLength(int newLength) {
    length = newLength;
    if (harmlessStart < 0) harmlessStart = length / 10;
    if (harmlessEnd < 0) harmlessEnd = length / 10;
}

void Laser::setRenderWidth(int width) {
    renderWidth = width;
    if (hitHalfWidth < 0) hitHalfWidth = width / 4;
}

void Laser::addSpotsAlong(Vec2 start, Vec2 direction, int distance, std::vector<Vec2>& spots) const {
    for (double along = 0; along < distance && spots.size() < limits::itemsFromOneLaser; along += itemDistance) {
        spots.push_back(math::truncated(start) + direction * along);
        if (!(itemDistance > 0)) break;
    }
}

void LooseLaser::update(World& world) {
    const Row row = world.rowOf(*this);
    if (world.rows.age[row] == 0) tail = world.rows.position(row);
    Laser::update(world);
}

[[gnu::flatten]] bool LooseLaser::follow(World& world) {
    const Row row = world.rowOf(*this);
    const Vec2 head = world.rows.position(row);
    if (world.rows.age[row] > delayEnd && math::length(head - tail) > length) {
        tail = tail + Motion(world, row).velocity();
    }
    return autoDelete && !overlap(boundsOf(head, tail), world.rows.bounds.shots);
}

void LooseLaser::addShapes(const Field& field, Row row, const Rect& near, std::vector<Shape>& shapes) const {
    const Vec2 head = field.rows.position(row);
    const double margin =
        std::abs(1.0 * hitHalfWidth) + std::abs(1.0 * harmlessStart) + std::abs(1.0 * harmlessEnd) + 2;
    if (!overlap(boundsOf(head, tail), widened(near, margin))) return;
    const int stretch = math::toInt(math::length(head - tail));
    const Vec2 forward = math::direction(field.rows.heading(row));
    shapes.emplace_back(Line{math::truncated(head - forward * std::min(stretch, harmlessStart)),
                             math::truncated(tail + forward * std::min(stretch, harmlessEnd)),
                             static_cast<double>(hitHalfWidth)});
}

void LooseLaser::addItemSpots(const Field& field, Row row, std::vector<Vec2>& spots) const {
    const Vec2 head = field.rows.position(row);
    addSpotsAlong(head, math::direction(field.rows.heading(row)) * -1, math::toInt(math::length(head - tail)), spots);
}

bool StraightLaser::follow(World& world) {
    const Row row = world.rowOf(*this);
    if (world.rows.age[row] >= delayEnd) widthScale = std::min(1.0, widthScale + 0.1);

    const Vec2 base = world.rows.position(row);
    const Rect& bounds = world.rows.bounds.shots;
    if (!autoDelete || !isOutside(base, bounds)) return false;
    const Vec2 end = math::truncated(base + math::truncated(math::direction(beamAngle) * length));
    return !overlap(boundsOf(base, end), bounds);
}

void StraightLaser::addShapes(const Field& field, Row row, const Rect& /*near*/, std::vector<Shape>& shapes) const {
    if (widthScale < 1 && side == Side::Enemy) return;
    const Vec2 base = field.rows.position(row);
    const Vec2 forward = math::direction(beamAngle);
    const double harmfulLength = std::max(static_cast<double>(length) - harmlessEnd, 0.0);
    shapes.emplace_back(Line{math::truncated(base + forward * harmlessStart),
                             math::truncated(base + math::truncated(forward * harmfulLength)),
                             static_cast<double>(hitHalfWidth)});
}

void StraightLaser::addItemSpots(const Field& field, Row row, std::vector<Vec2>& spots) const {
    addSpotsAlong(field.rows.position(row), math::direction(beamAngle), length, spots);
}

void Trail::push(Vec2 node, int length) {
    const bool grows = size_ < length || length < 0;  // ph3 quirk: a negative length is no limit.
    // The newest stretch must not reach the oldest nodes, whose box it would take over.
    if (grows && size_ + stretch >= ring_.size()) grow();
    append(node);
    if (grows) ++size_;
}

[[gnu::noinline]] void Trail::grow() {
    const Trail old = *this;
    ring_.resize(2 * ring_.size());
    bounds_.resize(2 * bounds_.size());
    for (size_ = 0; size_ < old.size_; ++size_) append(old[old.size_ - 1 - size_]);
}

void Trail::append(Vec2 node) {
    const Rect segment = boundsOf(node, size_ > 0 ? head_ : node);
    head_ = node;
    newest_ = (newest_ + 1) & (ring_.size() - 1);
    ring_[newest_] = node;
    Rect& bounds = bounds_[newest_ / stretch];
    if (size_ > 0 && newest_ % stretch != 0) {
        bounds = united(bounds, segment);
        whole_ = united(whole_, segment);
        return;
    }
    whole_ = bounds = segment;
    for (int back = 1; back < size_; back += stretch) {
        whole_ = united(whole_, bounds_[((newest_ - back) & (ring_.size() - 1)) / stretch]);
    }
}

[[gnu::flatten]] bool CurvedLaser::follow(World& world) {
    const Vec2 head = world.rows.position(world.rowOf(*this));
    trail->push(head, length);

    const Rect& bounds = world.rows.bounds.shots;
    if (!autoDelete || trail->size() == 0 || !isOutside(head, bounds)) return false;
    for (int i = trail->size() - 1; i > 0; --i) {
        if (!isOutside((*trail)[i], bounds)) return false;
    }
    return true;
}

[[gnu::flatten]] void CurvedLaser::addShapes(const Field& /*field*/, Row /*row*/, const Rect& near,
                                             std::vector<Shape>& shapes) const {
    const double halfWidth = hitHalfWidth;
    trail->forEachSegmentNear(widened(near, std::abs(halfWidth)), [&](Vec2 from, Vec2 to) {
        shapes.emplace_back(Line{from, to, halfWidth});
    });
}

void CurvedLaser::addItemSpots(const Field& /*field*/, Row /*row*/, std::vector<Vec2>& spots) const {
    for (int i = 0; i < trail->size(); ++i) spots.push_back((*trail)[i]);
}

}  // namespace tamakaze
