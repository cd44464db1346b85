#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/block_pool.hpp"
#include "base/random.hpp"
#include "base/recycler.hpp"
#include "world/object.hpp"
#include "world/rows.hpp"

namespace tamakaze {

class Scenery;
class Shader;
enum class TrackTarget : std::uint8_t;
struct Itinerary;

/// The objects of a package or a stage, under one space of ids.
///
/// Scripts run in the middle of an update and may create or delete anything. So a deletion is visible at once, but
/// records and rows are only reclaimed between ticks. A record outlives a callback; its row number may not.
class World {
public:
    explicit World(std::uint32_t seed = 0);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    virtual ~World();

    /// Each kind must always be made as the same `Record`.
    template <class Record>
    Record& create(ObjectKind kind, ScriptId owner = noScript) {
        auto* record = new (pools_[static_cast<std::size_t>(kind)].take(sizeof(Record))) Record;
        enrol(*record, kind, owner);
        return *record;
    }

    /// Null unless the id is that of a live object stored as a `Record`.
    template <class Record = Object>
    Record* find(ObjectId id) const {
        return contains(id) && Record::holds(recordOf(id)->kind) ? static_cast<Record*>(recordOf(id)) : nullptr;
    }

    bool contains(ObjectId id) const { return slotOf(id).id == id; }

    void remove(Object& object);
    void removeOwnedBy(ScriptId script);

    /// All objects but shots and items, in order of creation. Deleted ones leave nulls.
    std::span<Object* const> scene() const { return scene_; }

    /// `noRow` for a dead id, and for an object that is never updated.
    Row rowOf(ObjectId id) const { return slotOf(id).id == id ? slotOf(id).row : noRow; }
    /// The object must be alive.
    Row rowOf(const Object& object) const { return slotOf(object.id).row; }

    /// The row must hold a `Record`.
    template <class Record = Object>
    Record& at(Row row) const {
        return static_cast<Record&>(*recordOf(rows.id[row]));
    }

    Row addRow(Object& object, std::int32_t flags) {
        object.active = (flags & flag::active) != 0;
        return slotOf(object.id).row = rows.append(object.id, flags);
    }

    /// Makes an inactive object the last to be updated, and returns its row.
    Row activate(Object& object);
    void deactivate(Object& object);

    /// ph3 quirk: this is a 32-bit copy of the true position, and some built-ins aim with it.
    Vec3f renderPosition(const Renderable& object) const {
        const Row row = rowOf(object);
        const auto [x, y, z] = object.position;
        if (row == noRow || !rows.has(row, flag::movable)) return {x, y, z};
        if (rows.has(row, flag::unseen) && rows.age[row] == 0) return {x, y, z};
        return {static_cast<float>(rows.x[row]), static_cast<float>(rows.y[row]), z};
    }

    /// Updates every active object, in order of activation.
    void update();

    /// The scenery's share of a tick, which goes around all that proposes moves.
    void beforeMoves() const;
    void afterMoves() const;

    /// Call after a property was set by hand, which ends its track.
    void noteSet(Object& object, TrackTarget property) const {
        if (object.rig != noRig) [[unlikely]] {
            tellScenery(object, property);
        }
    }

    /// Frees what was deleted. No record or row may be in use.
    void reclaim();

    /// Calls `visit(row)`, in order, for the rows that `Rows::select` finds. It may run scripts: rows that they
    /// delete are skipped, and rows that they add are reached.
    template <class Visit>
    void forEachRow(std::int32_t anyOf, const Rect& box, Visit visit) const {
        const auto found = rowLists_.take();
        for (Row first = 0; first < rows.size(); found->clear()) {
            rows.select(first, anyOf, box, *found);
            first = rows.size();
            forEachAhead(*found, [&](Row row) {
                if (rows.has(row, anyOf)) visit(row);
            });
        }
    }

    /// The same for rows whose position is in the circle or on its edge.
    template <class Visit>
    void forEachRowWithin(std::int32_t anyOf, const Circle& area, Visit visit) const {
        const auto [x, y] = area.centre;
        forEachRow(anyOf, {x - area.radius, y - area.radius, x + area.radius, y + area.radius}, [&](Row row) {
            if (math::length(rows.position(row) - area.centre) <= area.radius) visit(row);
        });
    }

    /// For all that ph3 lacks, so that none of it disturbs a replay of ph3's.
    Random ownRandom;
    Size viewSize{640, 480};  ///< Of the screen, or of a stage's frame.
    Rows rows;
    Recycler<Itinerary> itineraries;
    std::array<std::shared_ptr<Shader>, 101> priorityShaders;  ///< For what has no shader of its own.

    struct DeleteScenery {
        void operator()(Scenery* unwanted) const;
    };
    std::unique_ptr<Scenery, DeleteScenery> scenery;  ///< Made on first use, by `sceneryOf`.

protected:
    /// For a derived world whose records borrow from it.
    void destroyObjects();

private:
    /// Ids count up, and an id's slot is its low bits. So a stale id finds another id there, and stays dead.
    struct Slot {
        /// An id that has other low bits, so that none is found there.
        static Slot vacantFor(ObjectId id) { return {~id, noRow}; }

        ObjectId id;
        Row row;
    };

    Slot& slotOf(ObjectId id) { return slots_[id & slotMask_]; }
    const Slot& slotOf(ObjectId id) const { return slots_[id & slotMask_]; }

    Object* recordOf(ObjectId id) const { return records_[id & slotMask_]; }

    /// Records are scattered, so this asks for each some rows before it is visited, and for its address before that.
    template <class Visit>
    void forEachAhead(std::span<const Row> some, Visit visit) const {
        constexpr std::size_t lead = 8;
        for (std::size_t i = 0; i < some.size() + 2 * lead && !some.empty(); ++i) {
            if (i < some.size()) __builtin_prefetch(&records_[rows.id[some[i]] & slotMask_]);
            if (i - lead < some.size()) prefetchRecord(some[i - lead]);
            if (i >= 2 * lead) visit(some[i - 2 * lead]);
        }
    }
    void prefetchRecord(Row row) const;

    Row prepareForMoves(Row start, RowBits due, Row end);
    void removeStrays();

    void enrol(Object& object, ObjectKind kind, ScriptId owner);
    void tellScenery(Object& object, TrackTarget property) const;
    void dropRig(Object& object) const;
    void resizeSlots(std::size_t count);
    void compactScene();

    std::vector<Slot> slots_;
    std::vector<Object*> records_;  ///< By slot. Kept apart, since the commonest calls need only a row.
    ObjectId slotMask_ = 0;
    ObjectId nextId_ = 0;
    std::size_t liveCount_ = 0;
    std::array<BlockPool, static_cast<std::size_t>(ObjectKind::Item) + 1> pools_;
    std::vector<Object*> scene_;
    std::size_t sceneGaps_ = 0;
    std::vector<Object*> deleted_;
    std::vector<Row> strays_;
    mutable Recycler<std::vector<Row>> rowLists_;
};

template <class Record>
Record* Obj::find() const {
    return world_->find<Record>(id_);
}

}  // namespace tamakaze
