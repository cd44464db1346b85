#pragma once

#include <string_view>

#include "tamakaze/obj.hpp"

namespace tamakaze {

class Assets;

/// How vertices are joined. The values are those of ph3's PRIMITIVE_ constants.
enum class Topology : std::uint8_t { Points = 1, Lines, LineStrip, Triangles, TriangleStrip, TriangleFan };

/// Anything made of vertices: primitives, sprites, enemies, the player and spells.
class ObjPrim : public ObjRender {
public:
    using ObjRender::ObjRender;

    /// Its id is `noObject` unless the kind is a primitive, a sprite, a sprite list or a trajectory.
    static ObjPrim create(World& world, ObjectKind kind, ScriptId owner = noScript);

    /// An image file, or the name of a render target. If there is neither, the vertices' colours are drawn.
    void setTexture(Assets& assets, std::u16string_view path) const;
    void setTopology(Topology topology) const;

    /// Places a 3D object in the space of a bone of an animated mesh object.
    void followBone(ObjectId mesh, std::string_view bone) const;

    int vertexCount() const;
    /// Makes every vertex new: white, at the origin.
    void setVertexCount(int count) const;

    /// An index that is out of range is ignored.
    Vec3f vertexPosition(int index) const;
    void setVertexPosition(int index, const Vec3f& position) const;
    /// In fractions of the texture.
    void setVertexUv(int index, Vec2 uv) const;
    /// In pixels of the present texture.
    void setVertexTexel(int index, Vec2 texel) const;
    void setVertexColor(int index, int red, int green, int blue) const;
    void setVertexAlpha(int index, int alpha) const;
};

/// A source rectangle is kept as fractions of the texture that the sprite has at the call, so set that first.
class ObjSprite2D : public ObjPrim {
public:
    using ObjPrim::ObjPrim;

    void setSourceRect(const Rect& source) const;
    void setDestRect(const Rect& dest) const;
    /// As large as the source, around the position.
    void setDestCenter() const;
};

/// Many copies of parts of one texture.
class ObjSpriteList2D : public ObjPrim {
public:
    using ObjPrim::ObjPrim;

    void setSourceRect(const Rect& source) const;
    void setDestRect(const Rect& dest) const;
    void setDestCenter() const;

    /// Adds a sprite with the present rectangles, position, angles, scale and colour.
    void add() const;
    /// Ends additions. Position, angles and scale are reset, and from now on apply to the whole list.
    void close() const;
    /// Empties the list, and opens it again.
    void clear() const;
};

class ObjSprite3D : public ObjPrim {
public:
    using ObjPrim::ObjPrim;

    void setSourceRect(const Rect& source) const;
    void setDestRect(const Rect& dest) const;
    /// Sets the source, and a destination as large around the position. As y points up, the picture is upside down.
    void setSourceDestRect(const Rect& source) const;
    /// A billboard faces the camera.
    void setBillboard(bool on) const;
};

/// A ribbon that fades behind a line, as that moves with the bone that it follows.
class ObjTrajectory3D : public ObjPrim {
public:
    using ObjPrim::ObjPrim;

    /// In the bone's space.
    void setLine(Vec3f first, Vec3f second) const;
    void setFading(int alphaPerTick) const;
    /// More steps make a smoother curve.
    void setStepsPerTick(int count) const;
};

}  // namespace tamakaze
