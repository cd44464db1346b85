#include "world/world.hpp"

#include <fmt/core.h>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/prefetch.hpp"
#include "base/value_map.hpp"
#include "world/motion.hpp"
#include "world/shot.hpp"

namespace tamakaze {
namespace {

/// As many as ph3 starts with, so that a stage's first ids are the same as there.
constexpr ObjectId initialSlots = 65536;

bool isDue(const Rows& rows, Row row) { return rows.has(row, flag::active) && rows.age[row] >= rows.alarm[row]; }

/// Shots that were fired together fall due together. Each then needs its record, its itinerary and its next pattern,
/// and asking for those of the whole volley, step by step, overlaps the waits.
void prefetchDue(const World& world, Row start, RowBits due) {
    std::array<const Shot*, Rows::span> shots;
    std::size_t count = 0;
    forEachBit(due, [&](Row offset) {
        if (world.rows.has(start + offset, flag::blank)) return;
        const auto& object = world.at(start + offset);
        prefetch(&object, sizeof(Shot));
        if (world.rows.has(start + offset, flag::anyShot)) shots[count++] = static_cast<const Shot*>(&object);
    });
    const std::span<const Shot* const> volley(shots.data(), count);
    for (const Shot* shot : volley) {
        if (shot->itinerary) prefetch(shot->itinerary.get());
    }
    for (const Shot* shot : volley) {
        if (shot->itinerary && !shot->itinerary->queue.empty()) prefetch(&shot->itinerary->queue.back());
    }
}

}  // namespace

void Object::DeleteValues::operator()(ValueMap* map) const { delete map; }

World::World(std::uint32_t seed) : ownRandom(~seed) { resizeSlots(initialSlots); }

World::~World() { destroyObjects(); }

void World::destroyObjects() {
    for (Object*& record : records_) {
        if (!record) continue;
        slotOf(record->id) = Slot::vacantFor(record->id);
        std::exchange(record, nullptr)->~Object();
    }
    for (Object* object : deleted_) object->~Object();
    deleted_.clear();
}

void World::enrol(Object& object, ObjectKind kind, ScriptId owner) {
    if (liveCount_ + deleted_.size() >= limits::objects) {
        object.~Object();
        throw Fault(fmt::format("more than {} objects at once", limits::objects));
    }
    if (++liveCount_ > slots_.size() / 2) resizeSlots(slots_.size() * 2);
    do {
        object.id = nextId_;
        nextId_ = nextId_ == INT32_MAX ? 0 : nextId_ + 1;
    } while (recordOf(object.id));

    slotOf(object.id) = {object.id, noRow};
    records_[object.id & slotMask_] = &object;
    object.kind = kind;
    object.owner = owner;
    if (kind < ObjectKind::Shot) {
        object.sceneIndex = static_cast<std::int32_t>(scene_.size());
        scene_.push_back(&object);
    }
}

void World::resizeSlots(std::size_t count) {
    const std::vector<Slot> oldSlots = std::exchange(slots_, std::vector<Slot>(count));
    const std::vector<Object*> oldRecords = std::exchange(records_, std::vector<Object*>(count));
    slotMask_ = static_cast<ObjectId>(count - 1);
    for (ObjectId id = 0; id <= slotMask_; ++id) slots_[id] = Slot::vacantFor(id);
    for (std::size_t i = 0; i < oldSlots.size(); ++i) {
        if (!oldRecords[i]) continue;
        slotOf(oldSlots[i].id) = oldSlots[i];
        records_[oldSlots[i].id & slotMask_] = oldRecords[i];
    }
}

void World::prefetchRecord(Row row) const { prefetch(recordOf(rows.id[row]), sizeof(Shot)); }

void World::remove(Object& object) {
    if (object.deleted) return;
    object.deleted = true;
    object.onRemove(*this);
    if (object.rig != noRig) dropRig(object);

    Slot& slot = slotOf(object.id);
    if (slot.row != noRow) rows.vacate(slot.row);
    slot = Slot::vacantFor(object.id);
    records_[object.id & slotMask_] = nullptr;
    if (object.sceneIndex >= 0) {
        scene_[object.sceneIndex] = nullptr;
        ++sceneGaps_;
    }
    --liveCount_;
    deleted_.push_back(&object);
}

void World::removeOwnedBy(ScriptId script) {
    for (Object* object : scene_) {
        if (object && object->owner == script) remove(*object);
    }
    for (Row row = 0; row < rows.size(); ++row) {
        if (rows.id[row] != noObject && at(row).owner == script) remove(at(row));
    }
}

Row World::activate(Object& object) {
    Row& row = slotOf(object.id).row;
    if (object.active) return row;
    object.active = true;
    row = rows.moveToEnd(row);
    rows.set(row, flag::active, true);
    rows.wake(row);  // Its own update sets the flags that an inactive row must not have.
    return row;
}

void World::deactivate(Object& object) {
    object.active = false;
    rows.set(rowOf(object), flag::active | flag::moving | flag::ready | flag::shotClip | flag::itemClip, false);
}

void World::update() {
    for (Row row = 0, prefetched = 0; row < rows.size();) {
        strays_.clear();
        const auto [first, due] = rows.advanceUntilDue(row, strays_);
        const Row start = Rows::startOfSpan(first), end = std::min(start + Rows::span, rows.size());
        if (std::exchange(prefetched, end) != end) prefetchDue(*this, start, due);
        row = prepareForMoves(start, due, end);
        rows.advance(first, row, strays_);
        removeStrays();
        if (row == end) continue;
        if (rows.has(row, flag::active)) at(row).update(*this);  // A stray's handler may have deleted it.
        ++row;
    }
}

/// Returns the first of the rows that needs an update of its own, or else `end`.
Row World::prepareForMoves(Row start, RowBits due, Row end) {
    for (; due != 0; due &= due - 1) {
        const Row row = start + std::countr_zero(due);
        if (!isDue(rows, row)) continue;
        rows.alarm[row] = never;
        if (!at(row).prepareForMove(*this)) return row;
    }
    return end;
}

[[gnu::flatten]] void World::removeStrays() {
    forEachAhead(strays_, [&](Row stray) {
        if (!rows.has(stray, flag::active)) return;
        if (!rows.has(stray, flag::follows) || at(stray).follow(*this)) remove(at(stray));
    });
}

void World::reclaim() {
    for (Object* object : deleted_) {
        BlockPool& pool = pools_[static_cast<std::size_t>(object->kind)];
        object->~Object();
        pool.give(object);
    }
    deleted_.clear();
    if (sceneGaps_ > scene_.size() / 4) compactScene();
    if (rows.isSparse()) {
        rows.compact();
        for (Row row = 0; row < rows.size(); ++row) slotOf(rows.id[row]).row = row;
    }
}

void World::compactScene() {
    std::erase(scene_, nullptr);
    for (std::size_t i = 0; i < scene_.size(); ++i) scene_[i]->sceneIndex = static_cast<std::int32_t>(i);
    sceneGaps_ = 0;
}

}  // namespace tamakaze
