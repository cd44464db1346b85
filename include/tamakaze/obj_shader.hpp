#pragma once

#include <span>
#include <string_view>

#include "tamakaze/obj.hpp"

namespace tamakaze {

class Assets;
class Shader;

/// The pixel shader of a primitive, sprite, text or mesh, or of an object that exists only to hold one.
/// Names that the effect lacks are ignored.
class ObjShader : public ObjRender {
public:
    using ObjRender::ObjRender;

    static ObjShader create(World& world, ScriptId owner = noScript);

    /// Compiles an HLSL effect file, and throws a Fault if it cannot. False if this is no drawn object.
    bool load(Assets& assets, std::string_view path) const;
    /// Uses another object's shader, with its technique and values, later ones too. False if that has none.
    bool share(ObjShader other) const;
    void reset() const;

    /// Also runs this shader on all that is drawn at these priorities and has none of its own.
    void shadePriorities(int first, int last) const;
    static void resetPriorities(World& world, int first, int last);

    void setTechnique(std::string_view name) const;
    void setFloat(std::string_view name, float value) const;
    void setVector(std::string_view name, float x, float y, float z, float w) const;
    void setFloats(std::string_view name, std::span<const float> values) const;
    /// One or more matrices of 4 by 4, row by row.
    void setMatrices(std::string_view name, std::span<const float> values) const;
    /// An image file, or the name of a render target.
    void setTexture(Assets& assets, std::string_view name, std::string_view path) const;

private:
    Shader* shader() const;
};

}  // namespace tamakaze
