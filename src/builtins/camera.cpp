#include <algorithm>

#include "builtins/areas.hpp"
#include "builtins/drawing.hpp"

namespace tamakaze::builtins {

template <>
struct Supplied<Camera2D> {
    static Camera2D& from(script::Host& host) { return Supplied<View>::from(host).camera2D; }
};

template <>
struct Supplied<Camera3D> {
    static Camera3D& from(script::Host& host) { return Supplied<View>::from(host).camera3D; }
};

namespace {

/// Binds the setter and the getter of the number that a path of members leads to. ph3 keeps each as a 32-bit float.
template <class Camera, auto... path>
void bindNumber(const Binder& api, std::string_view setter, std::string_view getter) {
    api.bind<[](Camera& camera, float value) { (camera.*....*path) = value; }>(setter);
    api.bind<[](Camera& camera) { return (camera.*....*path); }>(getter);
}

void setClip(Camera3D& camera, float nearClip, float farClip) {
    camera.nearClip = nearClip;
    camera.farClip = farClip;
}

void bind3D(const Binder& api) {
    using C = Camera3D;
    bindNumber<C, &C::focus, &Vec3f::x>(api, "SetCameraFocusX(x)", "GetCameraFocusX()");
    bindNumber<C, &C::focus, &Vec3f::y>(api, "SetCameraFocusY(y)", "GetCameraFocusY()");
    bindNumber<C, &C::focus, &Vec3f::z>(api, "SetCameraFocusZ(z)", "GetCameraFocusZ()");
    bindNumber<C, &C::radius>(api, "SetCameraRadius(radius)", "GetCameraRadius()");
    bindNumber<C, &C::azimuth>(api, "SetCameraAzimuthAngle(angle)", "GetCameraAzimuthAngle()");
    bindNumber<C, &C::elevation>(api, "SetCameraElevationAngle(angle)", "GetCameraElevationAngle()");
    bindNumber<C, &C::yaw>(api, "SetCameraYaw(angle)", "GetCameraYaw()");
    bindNumber<C, &C::pitch>(api, "SetCameraPitch(angle)", "GetCameraPitch()");
    bindNumber<C, &C::roll>(api, "SetCameraRoll(angle)", "GetCameraRoll()");
    api.bind<[](C& camera, Vec3f focus) { camera.focus = focus; }>("SetCameraFocusXYZ(x, y, z)");
    api.bind<[](C& camera) { return camera.eye().x; }>("GetCameraX()");
    api.bind<[](C& camera) { return camera.eye().y; }>("GetCameraY()");
    api.bind<[](C& camera) { return camera.eye().z; }>("GetCameraZ()");
    api.bind<setClip>("SetCameraPerspectiveClip(near, far)");
}

void bind2D(const Binder& api) {
    using C = Camera2D;
    bindNumber<C, &C::focus, &Vec2::x>(api, "Set2DCameraFocusX(x)", "Get2DCameraX()");
    bindNumber<C, &C::focus, &Vec2::y>(api, "Set2DCameraFocusY(y)", "Get2DCameraY()");
    bindNumber<C, &C::angle>(api, "Set2DCameraAngleZ(angle)", "Get2DCameraAngleZ()");
    bindNumber<C, &C::ratio, &Vec2::x>(api, "Set2DCameraRatioX(ratio)", "Get2DCameraRatioX()");
    bindNumber<C, &C::ratio, &Vec2::y>(api, "Set2DCameraRatioY(ratio)", "Get2DCameraRatioY()");
    api.bind<[](C& camera, float ratio) { camera.ratio = {ratio, ratio}; }>("Set2DCameraRatio(ratio)");
    api.bind<[](C& camera) { return std::max(camera.ratio.x, camera.ratio.y); }>("Get2DCameraRatio()");
    api.bind<&View::resetCamera2D>("Reset2DCamera()");
}

}  // namespace

void bindCameras(const Binder& api) {
    bind3D(api);
    bind2D(api);
}

}  // namespace tamakaze::builtins
