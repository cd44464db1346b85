#pragma once

#include "draw/draw_list.hpp"
#include "world/view.hpp"

namespace tamakaze {

/// How one priority is seen: the viewport, and what the cameras do there.
struct Framing {
    IntRect viewport;
    Transform camera2D;    ///< To the screen, for 2D objects that follow the camera.
    Transform shotCamera;  ///< The same for shots and items. It differs only outside the frame.
    Transform camera3D;    ///< From the world's space to the camera's.
    Lens lens;
};

/// The framings that a pass goes through, as its priority rises.
class Framings {
public:
    /// With no stage to show, the frame is the whole screen.
    Framings(const View& view, bool showsStage);

    Framing beforeFrame() const;
    Framing inFrame() const;
    /// Still in the frame, but past the priorities that follow the 2D camera.
    Framing afterCamera() const;
    Framing afterFrame() const;

    IntRect frame;
    PriorityRange framePriorities;

private:
    Lens lens(const IntRect& shape, float nearClip, float farClip) const;

    const View& view_;
    const Fog& fog_;
    Transform camera3D_;
    Vec2 corner_, half_;
};

}  // namespace tamakaze
