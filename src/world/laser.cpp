#include "world/laser.hpp"

#include "base/limits.hpp"
#include "world/field.hpp"
#include "world/motion.hpp"

namespace tamakaze {
namespace {

bool arePastOneEdge(Vec2 a, Vec2 b, const Rect& box) {
    return std::max(a.x, b.x) < box.left || std::min(a.x, b.x) > box.right || std::max(a.y, b.y) < box.top ||
           std::min(a.y, b.y) > box.bottom;
}

/// One move of a laser's head, which also asks for the next.
void moveHead(Field& field, Row row) {
    Motion(field, row).update();
    field.rows.wake(row);
}

}  // namespace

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

bool LooseLaser::move(Field& field, Row row) {
    const Age age = field.rows.age[row];
    if (age == 0) tail = field.rows.position(row);
    moveHead(field, row);
    const Vec2 head = field.rows.position(row);
    if (age >= delayEnd && math::length(head - tail) > length) tail = tail + Motion(field, row).velocity();
    return arePastOneEdge(head, tail, field.rows.bounds.shots);
}

void LooseLaser::addShapes(const Field& field, Row row, const Rect& near, std::vector<Shape>& shapes) const {
    const Vec2 head = field.rows.position(row);
    const int stretch = math::toInt(math::length(head - tail));
    const double margin = std::abs(static_cast<double>(hitHalfWidth)) + stretch + 2;
    if (isOutside(head,
                  {near.left - 2 * margin, near.top - 2 * margin, near.right + 2 * margin, near.bottom + 2 * margin})) {
        return;
    }
    const Vec2 forward = math::direction(field.rows.heading(row));
    shapes.emplace_back(Line{math::truncated(head - forward * std::min(stretch, harmlessStart)),
                             math::truncated(tail + forward * std::min(stretch, harmlessEnd)),
                             static_cast<double>(hitHalfWidth)});
}

void LooseLaser::addItemSpots(const Field& field, Row row, std::vector<Vec2>& spots) const {
    const Vec2 head = field.rows.position(row);
    addSpotsAlong(head, math::direction(field.rows.heading(row)) * -1, math::toInt(math::length(head - tail)), spots);
}

bool StraightLaser::move(Field& field, Row row) {
    moveHead(field, row);
    if (field.rows.age[row] >= delayEnd) widthScale = std::min(1.0, widthScale + 0.1);

    const Vec2 base = field.rows.position(row);
    const Rect& bounds = field.rows.bounds.shots;
    if (!isOutside(base, bounds)) return false;
    return arePastOneEdge(base, math::truncated(base + math::truncated(math::direction(beamAngle) * length)), bounds);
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
    if (size_ > 0) {
        const Vec2 step = node - (*this)[0];
        longestStep_ = std::max({longestStep_, std::abs(step.x), std::abs(step.y)});
    }
    const bool grows = size_ < length || length < 0;  // ph3 quirk: a negative length is no limit.
    if (grows && size_ == static_cast<int>(ring_.size())) {
        std::vector<Vec2> larger(ring_.size() * 2);
        for (int i = 0; i < size_; ++i) larger[size_ - 1 - i] = (*this)[i];
        ring_ = std::move(larger);
        newest_ = size_ - 1;
    }
    ring_[++newest_ & (ring_.size() - 1)] = node;
    if (grows) ++size_;
}

bool CurvedLaser::move(Field& field, Row row) {
    moveHead(field, row);
    trail->push(field.rows.position(row), length);

    const Rect& bounds = field.rows.bounds.shots;
    if (trail->size() == 0 || !isOutside((*trail)[0], bounds)) return false;
    for (int i = trail->size() - 1; i > 0; --i) {
        if (!isOutside((*trail)[i], bounds)) return false;
    }
    return true;
}

void CurvedLaser::addShapes(const Field& /*field*/, Row /*row*/, const Rect& near, std::vector<Shape>& shapes) const {
    const Trail& nodes = *trail;
    const double halfWidth = hitHalfWidth;
    const double perPixel = 1 / (nodes.longestStep() + 1e-6);
    for (int i = 0; i + 1 < nodes.size();) {
        // A node that is n steps away clears the next n segments, so a far laser costs one look.
        const Vec2 node = nodes[i];
        const double gap = std::max({near.left - node.x, node.x - near.right, near.top - node.y, node.y - near.bottom});
        const double clear = (gap - std::abs(halfWidth)) * perPixel;
        if (clear >= 1) {
            i += static_cast<int>(std::min<double>(clear, nodes.size()));
        } else {
            shapes.emplace_back(Line{node, nodes[++i], halfWidth});
        }
    }
}

void CurvedLaser::addItemSpots(const Field& /*field*/, Row /*row*/, std::vector<Vec2>& spots) const {
    for (int i = 0; i < trail->size(); ++i) spots.push_back((*trail)[i]);
}

}  // namespace tamakaze
