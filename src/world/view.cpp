#include "world/view.hpp"

#include "base/math.hpp"

namespace tamakaze {

Vec3f Camera3D::eye() const {
    const Vec2 around = math::direction(azimuth);
    const Vec2 above = math::direction(elevation);
    return {focus.x + static_cast<float>(radius * above.x * around.x), focus.y + static_cast<float>(radius * above.y),
            focus.z + static_cast<float>(radius * above.x * around.y)};
}

View::View(Size screenSize) : screen(screenSize) { endStage(); }

void View::startStage() {
    View fresh(screen);
    fresh.inStage = true;
    fresh.invalidPriorities = invalidPriorities;
    fresh.packageFog = packageFog;
    fresh.setFrame(defaultFrame, fresh.framePriorities);
    *this = fresh;
}

void View::endStage() {
    // ph3 quirk: the 2D camera keeps the stage's ratio and angle.
    const Camera2D left = camera2D;
    inStage = false;
    setFrame(screenRect(), {20, 80});
    camera2D.ratio = left.ratio;
    camera2D.angle = left.angle;
}

void View::setFrame(IntRect rect, PriorityRange priorities) {
    frame = rect;
    framePriorities = priorities;
    resetCamera2D();
}

void View::resetCamera2D() {
    camera2D = {.focus = math::truncated({(1.0 * frame.right - frame.left) / 2, (1.0 * frame.bottom - frame.top) / 2})};
}

}  // namespace tamakaze
