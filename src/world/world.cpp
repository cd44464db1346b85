#include "world/world.hpp"

#include <fmt/core.h>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/value_map.hpp"
#include "world/motion.hpp"

namespace tamakaze {
namespace {

/// As many as ph3 starts with, so that a stage's first ids are the same as there.
constexpr ObjectId initialSlots = 65536;

}  // namespace

void Object::DeleteValues::operator()(ValueMap* values) const { delete values; }

World::World(std::uint32_t seed) : ownRandom(~seed), slots_(initialSlots), slotMask_(initialSlots - 1) {}

World::~World() { destroyObjects(); }

void World::destroyObjects() {
    for (Slot& slot : slots_) {
        if (slot.object) slot.object->~Object();
        slot = {};
    }
    for (Object* object : deleted_) object->~Object();
    deleted_.clear();
}

void World::enrol(Object& object, ObjectKind kind, ScriptId owner) {
    if (liveCount_ + deleted_.size() >= limits::objects) {
        object.~Object();
        throw Fault(fmt::format("more than {} objects at once", limits::objects));
    }
    if (++liveCount_ > slots_.size() / 2) growSlots();
    do {
        object.id = nextId_;
        nextId_ = nextId_ == INT32_MAX ? 0 : nextId_ + 1;
    } while (slotOf(object.id).object);

    slotOf(object.id) = {.object = &object, .id = object.id};
    object.kind = kind;
    object.owner = owner;
    if (kind < ObjectKind::Shot) {
        object.sceneIndex = static_cast<std::int32_t>(scene_.size());
        scene_.push_back(&object);
    }
}

void World::growSlots() {
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 2));
    slotMask_ = static_cast<ObjectId>(slots_.size() - 1);
    for (const Slot& slot : old) {
        if (slot.object) slotOf(slot.id) = slot;
    }
}

void World::remove(Object& object) {
    if (object.deleted) return;
    object.deleted = true;
    object.onRemove(*this);
    if (object.rig != noRig) dropRig(object);

    Slot& slot = slotOf(object.id);
    if (slot.row != noRow) rows.vacate(slot.row);
    slot = {};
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
    const auto isDue = [&](Row row) { return rows.has(row, flag::active) && rows.age[row] >= rows.alarm[row]; };
    for (Row row = 0; row < rows.size(); ++row) {
        if (!isDue(row)) {
            strays_.clear();
            row = rows.advanceUntilDue(row, strays_);
            for (const Row stray : strays_) {
                if (!rows.has(stray, flag::active)) continue;
                if (!rows.has(stray, flag::follows) || at(stray).follow(*this)) remove(at(stray));
            }
            if (row == rows.size()) break;
        }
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
