#pragma once

#include <cstdint>
#include <optional>

#include "tamakaze/color.hpp"
#include "tamakaze/geometry.hpp"

namespace tamakaze {

class World;

using ObjectId = std::int32_t;
constexpr ObjectId noObject = -1;

using ScriptId = std::int32_t;
constexpr ScriptId noScript = -1;

/// The values are those of ph3's OBJ_ constants.
enum class ObjectKind : std::uint8_t {
    Primitive2D = 1,
    Sprite2D,
    SpriteList2D,
    Primitive3D,
    Sprite3D,
    Trajectory3D,
    Shader,
    Mesh,
    Text,
    Sound,
    TextFile,
    BinaryFile,
    Sprite = 50,  ///< This and the next are our own.
    TileMap,
    Player = 100,
    SpellManager,
    Spell,
    Enemy,
    Boss,
    BossScene,
    Shot,
    LooseLaser,
    StraightLaser,
    CurvedLaser,
    Item,
};

/// A handle: a world and an id. It is always safe to use. If the object is deleted, or is not of the handle's kind,
/// setters do nothing and getters give zero or no value.
class Obj {
public:
    Obj(World& world, ObjectId id) : world_(&world), id_(id) {}

    World& world() const { return *world_; }
    ObjectId id() const { return id_; }

    /// The same object through another kind of handle.
    template <class Handle>
    Handle as() const {
        return Handle(*world_, id_);
    }

    std::optional<ObjectKind> kind() const;
    bool isDeleted() const;
    void remove() const;

    bool isVisible() const;
    void setVisible(bool visible) const;

    /// From 0 to 1; higher is drawn later.
    double renderPriority() const;
    void setRenderPriority(double fraction) const;
    /// The same from 0 to 100.
    int renderLevel() const;
    void setRenderLevel(double level) const;

protected:
    /// The object's record if it is a live `Record`. Defined in world/world.hpp.
    template <class Record>
    Record* find() const;

private:
    World* world_;
    ObjectId id_;
};

/// Anything that is drawn. Angles are in degrees.
class ObjRender : public Obj {
public:
    using Obj::Obj;

    Vec3f renderPosition() const;
    void setRenderPosition(double x, double y, double z) const;
    void setRenderX(double x) const;
    void setRenderY(double y) const;
    void setRenderZ(double z) const;

    Vec3f rotation() const;
    void setRotation(const Vec3f& degrees) const;
    void setRotationX(float degrees) const;
    void setRotationY(float degrees) const;
    void setRotationZ(float degrees) const;

    Vec3f scale() const;
    void setScale(const Vec3f& scale) const;
    void setScaleX(float scale) const;
    void setScaleY(float scale) const;
    void setScaleZ(float scale) const;

    /// Each part is clamped to 0..255.
    void setColor(int red, int green, int blue) const;
    /// The hue is in degrees, and the others go up to 255.
    void setColorHsv(int hue, int saturation, int value) const;
    void setAlpha(int alpha) const;

    Blend blend() const;
    void setBlend(Blend blend) const;

    void setDepthWrite(bool on) const;
    void setDepthTest(bool on) const;
    void setFog(bool on) const;
    void setFollowsCamera(bool on) const;
};

}  // namespace tamakaze
