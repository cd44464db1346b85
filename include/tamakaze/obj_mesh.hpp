#pragma once

#include <string>
#include <string_view>

#include "tamakaze/obj.hpp"

namespace tamakaze {

class Assets;

class ObjMesh : public ObjRender {
public:
    using ObjRender::ObjRender;

    static ObjMesh create(World& world, ScriptId owner = noScript);

    /// Loads an `.mqo` or `.elem` file. If that fails, the object keeps the mesh that it had.
    bool load(Assets& assets, std::string_view path) const;
    std::string path() const;

    /// An `.elem` mesh is drawn only while it is given one of its animations.
    void setAnimation(std::string_view name, int frame) const;

    /// Places the mesh in pixels, as a 2D object is, and not in the 3D camera's space.
    void setFlat(bool on) const;
};

}  // namespace tamakaze
