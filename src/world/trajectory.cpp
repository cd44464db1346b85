#include "world/trajectory.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "world/world.hpp"

namespace tamakaze {
namespace {

/// A Hermite curve. ph3 quirk: it arrives heading back the way it came.
Vec3f between(Vec3f before, Vec3f from, Vec3f to, float t) {
    const float rest = 1 - t;
    return from + (to - from) * (t * t * (3 - 2 * t)) + (from - before) * (t * rest * rest) -
           (from - to) * (t * t * rest);
}

}  // namespace

void Trajectory::update(World& world) {
    world.rows.wake(world.rowOf(*this));
    if (const std::optional<Transform> bone = anchor ? anchor->find(world) : std::nullopt) {
        extendTo({bone->of(line[0]), bone->of(line[1])});
    }
    for (Rung& rung : rungs_) rung.alpha = std::clamp(rung.alpha - fading, -1, 255);
    std::erase_if(rungs_, [](const Rung& rung) { return rung.alpha < 0; });
    makeVertices();
}

void Trajectory::extendTo(const Ends& ends) {
    if (rungs_.size() < 2) {
        rungs_.push_back({ends, 255});
    } else {
        // ph3 quirk: from here on it keeps only the steps between two ticks, and so stops short of the bone.
        for (int step = 1; step < stepsPerTick; ++step) {
            const float t = static_cast<float>(step) / static_cast<float>(stepsPerTick);
            rungs_.push_back(
                {{between(beforeLast_[0], last_[0], ends[0], t), between(beforeLast_[1], last_[1], ends[1], t)},
                 255 - fading / stepsPerTick * (stepsPerTick - step)});
        }
    }
    beforeLast_ = std::exchange(last_, ends);
}

void Trajectory::makeVertices() {
    vertices.reset(2 * rungs_.size());
    // ph3 quirk: the whole ribbon spans one pixel of its texture's width.
    const float width = texture ? texture->size().width : 1;
    for (std::size_t i = 0; i < 2 * rungs_.size(); ++i) {
        const std::size_t rung = i / 2, end = i % 2;
        const auto faded = [&](int channel) { return static_cast<std::uint8_t>(channel * rungs_[rung].alpha / 255); };
        vertices.all()[i] = {rungs_[rung].ends[end] - Vec3f{halfPixel, halfPixel, 0},
                             rung / width / rungs_.size(),
                             static_cast<float>(end),
                             {faded(color.r), faded(color.g), faded(color.b), faded(255)}};
    }
}

void ObjTrajectory3D::setLine(Vec3f first, Vec3f second) const {
    if (auto* trajectory = find<Trajectory>()) trajectory->line = {first, second};
}

void ObjTrajectory3D::setFading(int alphaPerTick) const {
    if (auto* trajectory = find<Trajectory>()) trajectory->fading = std::clamp(alphaPerTick, -256, 256);
}

void ObjTrajectory3D::setStepsPerTick(int count) const {
    if (count > limits::trajectorySteps) {
        throw Fault(fmt::format("a trajectory may take {} steps in a frame at most", limits::trajectorySteps));
    }
    if (auto* trajectory = find<Trajectory>()) trajectory->stepsPerTick = count;
}

}  // namespace tamakaze
