#pragma once

#include <memory>
#include <string>

#include "world/object.hpp"

namespace tamakaze {

struct Mesh;

/// A mesh object.
struct Model : Renderable {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::Mesh; }

    std::shared_ptr<const Mesh> mesh;
    std::string path;
    bool flat = false;
};

}  // namespace tamakaze
