#include "world/shots.hpp"

#include "world/field.hpp"

namespace tamakaze {

void Shots::addSheet(Side side, const ShotSheet& sheet, const TextureRef& texture) {
    for (const ShotData& entry : sheet.entries) {
        try {
            if (!entry.handler.empty()) field_.projectiles.kindNamed(entry.handler);
        } catch (const Fault& unknown) {
            throw UnknownHandler({.where = entry.handlerPlace, .message = unknown.what()});
        }
    }
    looks_[static_cast<int>(side)].merge(sheet.entries, texture);
    for (Row row = 0; row < field_.rows.size(); ++row) {
        if (auto* shot = field_.find<Shot>(field_.rows.id[row])) shot->refreshLook(field_, row);
    }
}

Shot& Shots::make(const Order& order, std::int32_t flags) {
    Shot* shot = nullptr;
    if (order.kind == ObjectKind::LooseLaser) {
        shot = &field_.create<LooseLaser>(order.kind, order.owner);
        flags |= flag::trailing;
    } else if (order.kind == ObjectKind::StraightLaser) {
        shot = &field_.create<StraightLaser>(order.kind, order.owner);
    } else if (order.kind == ObjectKind::CurvedLaser) {
        auto& laser = field_.create<CurvedLaser>(order.kind, order.owner);
        laser.trail = trails_.take();
        shot = &laser;
    } else {
        shot = &field_.create<Shot>(ObjectKind::Shot, order.owner);
        if (flags & flag::active) flags |= flag::shotClip;
    }
    shot->side = order.side;
    shot->setPriority(field_.view.shotPriority);
    const Row row = field_.addRow(*shot, flags | flag::movable);
    if (shot->isLaser()) {
        field_.rows.set(row, flag::follows, true);
        field_.rows.setReach(row, static_cast<float>(unbounded));
        field_.rows.wake(row);
    }
    return *shot;
}

Shot& Shots::prepare(const Order& order) {
    Shot& shot = make(order, 0);
    shot.refreshLook(field_, field_.rowOf(shot));
    return shot;
}

[[gnu::flatten]] Shot& Shots::fire(const Order& order, Vec2 position, int graphic, int delay) {
    Shot& shot = make(order, flag::active);
    const Row row = field_.rowOf(shot);
    setListed(shot, row, true);
    field_.rows.place(row, position);
    if (order.kind == ObjectKind::LooseLaser) static_cast<LooseLaser&>(shot).tail = position;
    shot.setGraphic(field_, row, graphic, order.spinsAs.value_or(order.side));
    if (delay != 0) shot.setDelay(field_, row, delay);
    return shot;
}

void Shots::setListed(const Shot& shot, Row row, bool listed) {
    if (field_.rows.has(row, flag::anyShot) == listed) return;
    field_.rows.set(row, flagOf(shot.side), listed);
    counts_[static_cast<int>(shot.side)] += listed ? 1 : -1;
}

void Shots::launch(Shot& shot) {
    const Row row = field_.activate(shot);
    setListed(shot, row, true);
    if (field_.rows.has(row, flag::expectsHandler)) field_.projectiles.expect(shot, row);
}

void Shots::holdBack(Shot& shot) {
    if (!shot.active) return;
    field_.deactivate(shot);
    heldBack_.push_back(shot.id);
}

[[gnu::flatten]] void Shots::forget(const Shot& shot) {
    setListed(shot, field_.rowOf(shot), false);
    if (!shot.children) return;
    for (const Child& child : shot.children->waiting) orphans_.push_back(child.id);
}

void Shots::sweep() {
    for (const ObjectId id : heldBack_) {
        if (const auto* shot = field_.find<Shot>(id); shot && !shot->active) setListed(*shot, field_.rowOf(id), false);
    }
    heldBack_.clear();
    while (!orphans_.empty()) {
        const Obj orphan(field_, orphans_.back());
        orphans_.pop_back();
        orphan.remove();
    }
}

std::vector<ObjectId> Shots::within(std::int32_t sides, const Circle& area) const {
    std::vector<ObjectId> ids;
    field_.forEachRowWithin(sides, area, [&](Row row) { ids.push_back(field_.rows.id[row]); });
    return ids;
}

void Shots::clear(const Circle& area, ShotEnd how, bool spareResistant) {
    field_.forEachRowWithin(flag::enemyShot, area, [&](Row row) {
        auto& shot = field_.at<Shot>(row);
        if (spareResistant && shot.penetration == Shot::resistant) return;
        if (how == ShotEnd::Fade) {
            shot.fade(field_, row);
        } else {
            shot.end(field_, how);
        }
    });
}

}  // namespace tamakaze
