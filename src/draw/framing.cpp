#include "draw/framing.hpp"

#include "base/math.hpp"

namespace tamakaze {

Framings::Framings(const View& view, bool showsStage)
    : frame(showsStage ? view.frame : view.screenRect()),
      framePriorities(showsStage ? view.framePriorities : View::defaultFramePriorities),
      view_(view),
      fog_(showsStage ? view.stageFog : view.packageFog),
      camera3D_(view.camera3D.toCameraSpace()),
      corner_{1.0 * frame.left, 1.0 * frame.top},
      half_(View::halfSizeOf(frame)) {}

Lens Framings::lens(const IntRect& shape, float nearClip, float farClip) const {
    const Vec3f zoom = toVec3f(Camera3D::zoomFor(shape));
    return {zoom.x, zoom.y, nearClip, farClip, fog_.enabled, fog_.color, fog_.start, fog_.end};
}

Framing Framings::beforeFrame() const {
    const IntRect screen = view_.screenRect();
    const Camera3D atRest;
    // ph3 quirk: out here, shots and items are placed as if the frame were in the middle of the screen.
    return {.viewport = screen,
            .shotCamera = Transform::moving(toVec3f(View::halfSizeOf(screen) - half_)),
            .camera3D = camera3D_,
            .lens = lens(screen, atRest.nearClip, atRest.farClip)};
}

Framing Framings::inFrame() const {
    const Camera2D& camera = view_.camera2D;
    // ph3 quirk: outside a stage, the focus is put back before each picture.
    const Vec2 focus = view_.inStage ? camera.focus : half_;
    const Vec2 shift = math::truncated(focus - half_) + half_;
    const Vec2 origin = corner_ + half_ - Vec2{shift.x * camera.ratio.x, shift.y * camera.ratio.y};
    // ph3 quirk: it turns about where the focus would be with the camera at rest, not about the frame's centre.
    const Vec2 pivot = corner_ + focus;

    Framing framing = afterCamera();
    framing.camera2D = framing.shotCamera =
        Transform::placing(toVec3f(camera.ratio, 1), {}, toVec3f(origin - pivot))
            .then(Transform::placing({1, 1, 1}, {0, 0, static_cast<float>(camera.angle)}, toVec3f(pivot)));
    return framing;
}

Framing Framings::afterCamera() const {
    const Transform toCorner = Transform::moving(toVec3f(corner_));
    return {frame, toCorner, toCorner, camera3D_, lens(frame, view_.camera3D.nearClip, view_.camera3D.farClip)};
}

Framing Framings::afterFrame() const {
    Framing framing = beforeFrame();
    framing.lens = afterCamera().lens;  // ph3 quirk: the frame's projection is stretched over the screen.
    return framing;
}

}  // namespace tamakaze
