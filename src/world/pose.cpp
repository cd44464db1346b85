#include "world/pose.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/math.hpp"

namespace tamakaze {
namespace {

using Quaternion = std::array<float, 4>;

/// Along the shorter arc, at an even pace.
Quaternion slerp(const Quaternion& from, const Quaternion& to, float share) {
    constexpr double nearlyAlike = 0.999;
    const double alike = std::inner_product(from.begin(), from.end(), to.begin(), 0.0), cosine = std::abs(alike);
    double ofFrom = 1 - share, ofTo = share;
    if (cosine < nearlyAlike) {
        const double sine = std::sqrt(1 - cosine * cosine), angle = math::atan2(sine, cosine);
        ofFrom = math::direction(angle * ofFrom).y / sine;
        ofTo = math::direction(angle * ofTo).y / sine;
    }
    if (alike < 0) ofTo = -ofTo;
    Quaternion result;
    for (std::size_t i = 0; i < result.size(); ++i) result[i] = static_cast<float>(from[i] * ofFrom + to[i] * ofTo);
    return result;
}

Vec3f turned(Vec3f point, const Quaternion& turn) {
    const Vec3f axis{turn[0], turn[1], turn[2]};
    return point + cross(axis, cross(axis, point) + point * turn[3]) * 2;
}

/// ph3 quirk: past the last key, the motion between the last two goes on.
Transform motionAt(const std::vector<BoneKey>& keys, float length, float time) {
    const auto next = std::find_if(keys.begin(), keys.end() - 1,
                                   [&](const BoneKey& key) { return std::trunc(key.time * length) >= time; });
    const BoneKey &to = *next, &from = next == keys.begin() ? to : next[-1];
    const float span = (to.time - from.time) * length, share = span == 0 ? 0 : (time - from.time * length) / span;
    const Vec3f scale = from.scale + (to.scale - from.scale) * share;
    const Quaternion turn = slerp(from.rotation, to.rotation, share);
    return {turned({scale.x, 0, 0}, turn), turned({0, scale.y, 0}, turn), turned({0, 0, scale.z}, turn),
            from.translation + (to.translation - from.translation) * share};
}

}  // namespace

void pose(const Skeleton& skeleton, const BoneAnimation& animation, int frame, std::vector<Transform>& bones) {
    const int elapsed = math::toInt(1000.0 / animation.framesPerSecond * frame), length = animation.milliseconds;
    const int time = animation.loops ? elapsed % length : std::min(elapsed, length);
    bones.assign(skeleton.bones.size(), {});
    for (const auto& [bone, keys] : animation.keys) bones[bone] = motionAt(keys, length, time);
    for (const std::size_t i : skeleton.order) {
        const Bone& bone = skeleton.bones[i];
        bones[i] = bones[i].then(toTransform(bone.posture));
        if (bone.parent) bones[i] = bones[i].then(bones[*bone.parent]);
    }
}

}  // namespace tamakaze
