#pragma once

#include "formats/elem.hpp"
#include "world/transform.hpp"

namespace tamakaze {

constexpr Transform toTransform(const Basis& rows) { return {rows[0], rows[1], rows[2], rows[3]}; }

/// Gives each bone's map from its own space to the mesh's, at a frame of an animation.
void pose(const Skeleton& skeleton, const BoneAnimation& animation, int frame, std::vector<Transform>& bones);

}  // namespace tamakaze
