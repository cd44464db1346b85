#pragma once

#include <memory>

#include "world/object.hpp"

namespace tamakaze {

class Shader;

/// The part of a record that lets it have a pixel shader. Shots and items go without.
struct Shaded {
    std::shared_ptr<Shader> shader;
};

/// An object that only holds a shader.
struct ShaderHolder : Renderable, Shaded {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::Shader; }
};

}  // namespace tamakaze
