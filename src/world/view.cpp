#include "world/view.hpp"

#include "base/math.hpp"

namespace tamakaze {
namespace {

constexpr double fieldOfView = 45;

Vec3f normalised(Vec3f v) {
    const float length = std::sqrt(dot(v, v));
    return length > 0 ? v * (1 / length) : v;
}

}  // namespace

Vec3f Camera3D::eye() const {
    const Vec2 around = math::direction(azimuth);
    const Vec2 above = math::direction(elevation);
    return {focus.x + static_cast<float>(radius * above.x * around.x), focus.y + static_cast<float>(radius * above.y),
            focus.z + static_cast<float>(radius * above.x * around.y)};
}

Transform Camera3D::toCameraSpace() const {
    const Vec3f from = eye();
    const Vec3f up = Transform::turning({pitch, yaw, roll}).y;
    const Vec3f ahead = normalised(Transform::turning({pitch, yaw, 0}).ofStep(focus - from));
    const Vec3f right = normalised(cross(up, ahead));
    return Transform::moving(from * -1).then(Transform{right, cross(ahead, right), ahead}.transposed());
}

Vec2 Camera3D::zoomFor(const IntRect& viewport) {
    const double zoom = 1 / math::tan(fieldOfView / 2);
    return {zoom * (1.0 * viewport.bottom - viewport.top) / (1.0 * viewport.right - viewport.left), zoom};
}

View::View(Size screenSize) : screen(screenSize) { endStage(); }

void View::startStage() {
    View fresh(screen);
    fresh.inStage = true;
    fresh.invalidPriorities = invalidPriorities;
    fresh.packageFog = packageFog;
    fresh.setFrame(defaultFrame, defaultFramePriorities);
    *this = fresh;
}

void View::endStage() {
    // ph3 quirk: the 2D camera keeps the stage's ratio and angle.
    const Camera2D left = camera2D;
    inStage = false;
    setFrame(screenRect(), defaultFramePriorities);
    camera2D.ratio = left.ratio;
    camera2D.angle = left.angle;
}

void View::setFrame(IntRect rect, PriorityRange priorities) {
    frame = rect;
    framePriorities = priorities;
    resetCamera2D();
}

Vec2 View::project(Vec3f point) const {
    const Vec3f seen = camera3D.toCameraSpace().of(point);
    const Vec2 zoom = Camera3D::zoomFor(frame);
    const Vec2 spread{seen.x * zoom.x, seen.y * zoom.y};
    if (seen.z <= 0) return spread;  // ph3 quirk: a point behind the camera is given half worked out.
    return {screen.width * (1 + spread.x / seen.z) / 2, screen.height * (1 - spread.y / seen.z) / 2};
}

void View::resetCamera2D() { camera2D = {.focus = halfSizeOf(frame)}; }

Vec2 View::halfSizeOf(const IntRect& rect) {
    return math::truncated({(1.0 * rect.right - rect.left) / 2, (1.0 * rect.bottom - rect.top) / 2});
}

}  // namespace tamakaze
