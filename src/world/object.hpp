#pragma once

#include <memory>

#include "tamakaze/obj.hpp"

namespace tamakaze {

class ValueMap;

constexpr std::int32_t noRig = -1;

/// The record of anything that has an id. Each derived record says by `holds` which kinds are stored as it.
/// A record stays where it is until the end of the tick in which it is deleted.
struct Object {
    Object() = default;
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    virtual ~Object() = default;

    static constexpr bool holds(ObjectKind /*kind*/) { return true; }

    /// Called in each tick in which the alarm of the object's row is due, perhaps before earlier rows have moved.
    /// If all that is due concerns this object alone, it does that and returns true, and the bulk move follows.
    virtual bool prepareForMove(World& /*world*/) { return false; }

    /// Otherwise this is called in place of the bulk move, when all earlier rows have moved and no later one has.
    virtual void update(World& /*world*/) {}

    /// Called after each bulk move, if the row has `flag::follows`. Returns whether to delete the object.
    virtual bool follow(World& /*world*/) { return false; }

    /// Called once, just before the id dies.
    virtual void onRemove(World& /*world*/) {}

    void setPriority(int level) {
        priority = static_cast<std::uint8_t>(level < 0 ? 0 : level > 100 ? 100 : level);
        priorityFraction = priority / 100.0;
    }

    struct DeleteValues {
        void operator()(ValueMap* map) const;
    };

    std::unique_ptr<ValueMap, DeleteValues> values;  ///< What scripts keep on the object; made on first use.
    double priorityFraction = 0.5;                   ///< As the script gave it, since it can read it back.
    ScriptId owner = noScript;                       ///< The script that made it, for SetAutoDeleteObject.
    ObjectId id = noObject;
    std::int32_t sceneIndex = -1;
    std::int32_t rig = noRig;  ///< See world/scenery/scenery.hpp.
    ObjectKind kind{};
    std::uint8_t priority = 50;
    bool visible = true;
    bool active = true;  ///< Enemies, spells, shots and items are neither updated nor drawn until registered.
    bool deleted = false;
};

struct Renderable : Object {
    static constexpr bool holds(ObjectKind kind) {
        using enum ObjectKind;
        return kind != Sound && kind != TextFile && kind != BinaryFile && kind != BossScene && kind != SpellManager;
    }

    /// Called after `color` is set, for records that keep a colour in each vertex.
    virtual void onRgbSet() {}
    virtual void onAlphaSet() {}

    Vec3f position;  ///< For an object that moves, x and y are in its row: ask `World::renderPosition`.
    Vec3f rotation;  ///< In degrees. A shot's spin is added by `Shot::rotationAt`.
    Vec3f scale{1, 1, 1};
    Color color;
    Blend blend = Blend::Alpha;
    bool depthWrite = false;
    bool depthTest = false;
    bool fog = false;
    bool followsCamera = true;
};

}  // namespace tamakaze
