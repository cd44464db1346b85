#pragma once

#include "world/figure.hpp"

namespace tamakaze {

/// A ribbon that fades behind a line fixed to a bone. Its vertices are in the world's space.
class Trajectory : public Figure {
public:
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::Trajectory3D; }

    using Ends = std::array<Vec3f, 2>;

    bool prepareForMove(World& /*world*/) override { return false; }
    void update(World& world) override;

    /// The colour goes into the vertices as they are made.
    void onRgbSet() override {}
    void onAlphaSet() override {}

    Ends line;  ///< In the bone's space.
    int fading = 20;
    int stepsPerTick = 8;

private:
    struct Rung {
        Ends ends;
        int alpha;
    };

    void extendTo(const Ends& ends);
    void makeVertices();

    std::vector<Rung> rungs_;  // Oldest first.
    Ends last_, beforeLast_;
};

}  // namespace tamakaze
