#pragma once

#include <optional>

#include "tamakaze/color.hpp"
#include "tamakaze/geometry.hpp"
#include "world/transform.hpp"

namespace tamakaze {

/// Render priorities from `first` to `last`, both included.
struct PriorityRange {
    int first = 0, last = 100;
};

struct Camera2D {
    Vec2 focus;  ///< In the frame's coordinates.
    Vec2 ratio{1, 1};
    double angle = 0;
};

/// Orbits its focus. Left-handed, with y up.
struct Camera3D {
    Vec3f focus;
    float radius = 500, azimuth = 15, elevation = 45;
    float yaw = 0, pitch = 0, roll = 0;
    float nearClip = 10, farClip = 2000;

    Vec3f eye() const;

    /// From the world's space to the camera's, in which z points ahead.
    Transform toCameraSpace() const;

    /// What x / z and y / z are multiplied by, to span -1 to 1 across a viewport of that shape.
    static Vec2 zoomFor(const IntRect& viewport);
};

struct Fog {
    bool enabled = false;
    Color color;
    float start = 0, end = 0;
};

/// How the worlds are shown. The package and its stage share one.
struct View {
    static constexpr IntRect defaultFrame{32, 16, 416, 464};
    static constexpr PriorityRange defaultFramePriorities{20, 80};

    /// Rounded down: where the 2D camera's focus rests in a frame.
    static Vec2 halfSizeOf(const IntRect& rect);

    explicit View(Size screenSize);

    /// Puts the frame, the priorities, both cameras and the stage's fog as a stage finds them.
    void startStage();
    /// Gives the frame back to the package, as the whole screen.
    void endStage();

    /// Also puts the 2D camera at rest in it.
    void setFrame(IntRect rect, PriorityRange priorities);
    void resetCamera2D();

    /// Where a point of the 3D world appears. ph3 quirk: as if the frame were stretched over the whole screen.
    Vec2 project(Vec3f point) const;

    IntRect screenRect() const { return {0, 0, screen.width, screen.height}; }

    Size screen;
    bool inStage = false;
    IntRect frame;
    PriorityRange framePriorities;
    int shotPriority = 50;
    int itemPriority = 60;
    int lastCameraPriority = 69;                     ///< Later priorities in the frame ignore the 2D camera.
    std::optional<PriorityRange> invalidPriorities;  ///< Left out of the screen, but not of render targets.
    Camera2D camera2D;
    Camera3D camera3D;
    Fog packageFog, stageFog;  ///< The stage's applies to everything while the stage is drawn.
};

}  // namespace tamakaze
