#include "world/world.hpp"

#include <fmt/core.h>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/value_map.hpp"
#include "world/motion.hpp"
#include "world/shot.hpp"

namespace tamakaze {
namespace {

/// As many as ph3 starts with, so that a stage's first ids are the same as there.
constexpr ObjectId initialSlots = 65536;

bool isDue(const Rows& rows, Row row) { return rows.has(row, flag::active) && rows.age[row] >= rows.alarm[row]; }

void prefetchWhole(const auto* object) {
    constexpr std::size_t cacheLine = 64;
    const auto* const bytes = reinterpret_cast<const std::byte*>(object);
    for (std::size_t offset = 0; offset < sizeof *object; offset += cacheLine) __builtin_prefetch(bytes + offset);
}

/// Shots that were fired together fall due together. Each then needs its record, its itinerary and its next pattern,
/// and asking for those of the whole volley, step by step, overlaps the waits. Returns the row where it stopped.
Row prefetchDue(const World& world, Row first) {
    constexpr Row window = 48;
    const Row end = std::min(first + window, world.rows.size());
    std::array<Row, window> due;
    std::size_t count = 0;
    for (Row row = first; row < end; ++row) {
        due[count] = row;
        count += static_cast<int>(world.rows.age[row] >= world.rows.alarm[row]) &
                 static_cast<int>(world.rows.has(row, flag::anyShot));
    }
    const std::span<const Row> volley(due.data(), count);
    for (const Row row : volley) prefetchWhole(&world.at<Shot>(row));
    for (const Row row : volley) {
        if (const Itinerary* const plan = world.at<Shot>(row).itinerary.get()) prefetchWhole(plan);
    }
    for (const Row row : volley) {
        const Itinerary* const plan = world.at<Shot>(row).itinerary.get();
        if (plan && !plan->queue.empty()) prefetchWhole(&plan->queue.back());
    }
    return end;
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

void World::prefetch(std::span<const Row> some) const {
    constexpr std::size_t most = 256, cacheLine = 64;  // More would push the first out again.
    for (const Row row : some.first(std::min(some.size(), most))) {
        const auto* const record = reinterpret_cast<const std::byte*>(recordOf(rows.id[row]));
        for (std::size_t line = 0; line < 3; ++line) __builtin_prefetch(record + line * cacheLine);
    }
}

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

Vec3f World::renderPosition(const Renderable& object) const {
    const Row row = rowOf(object);
    if (row == noRow || !rows.has(row, flag::movable)) return object.position;
    if (rows.has(row, flag::unseen) && rows.age[row] == 0) return object.position;
    return {static_cast<float>(rows.x[row]), static_cast<float>(rows.y[row]), object.position.z};
}

void World::update() {
    for (Row row = 0, prefetched = 0; row < rows.size(); ++row) {
        if (!isDue(rows, row)) {
            strays_.clear();
            row = rows.advanceUntilDue(row, strays_);
            prefetch(strays_);
            for (const Row stray : strays_) {
                if (!rows.has(stray, flag::active)) continue;
                if (!rows.has(stray, flag::follows) || at(stray).follow(*this)) remove(at(stray));
            }
            if (row == rows.size()) break;
            if (!rows.has(row, flag::active)) continue;  // A stray's handler has deleted it.
        }
        if (row >= prefetched) prefetched = prefetchDue(*this, row);
        rows.alarm[row] = never;
        at(row).update(*this);
    }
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
