#include <fmt/core.h>

#include "builtins/areas.hpp"
#include "builtins/drawing.hpp"
#include "world/world.hpp"

namespace tamakaze::builtins {
namespace {

template <Vec3f (ObjRender::*getter)() const, float Vec3f::*axis>
float along(ObjRender object) {
    return (object.*getter)().*axis;
}

template <Vec3f (ObjRender::*getter)() const>
void bindAxes(const Binder& api, std::string_view x, std::string_view y, std::string_view z) {
    api.bind<along<getter, &Vec3f::x>>(x);
    api.bind<along<getter, &Vec3f::y>>(y);
    api.bind<along<getter, &Vec3f::z>>(z);
}

bool isRenderable(Obj object) { return object.world().find<Renderable>(object.id()) != nullptr; }

/// ph3 quirk: the step along each axis is truncated first.
double distance(World& world, ObjectId first, ObjectId second) {
    const Renderable *a = world.find<Renderable>(first), *b = world.find<Renderable>(second);
    if (!a || !b) return -1;
    const Vec3f step = world.renderPosition(*a) - world.renderPosition(*b);
    const double x = math::toInt(step.x), y = math::toInt(step.y), z = math::toInt(step.z);
    return std::sqrt(x * x + y * y + z * z);
}

Vec2 projectObject(View& view, ObjRender object) {
    if (!isRenderable(object)) throw Fault(fmt::format("{} is not the id of an object that is drawn", object.id()));
    return view.project(object.renderPosition());
}

void bindConstants(const Binder& api) {
    api.constant("BLEND_NONE", Blend::None);
    api.constant("BLEND_ALPHA", Blend::Alpha);
    api.constant("BLEND_ADD_RGB", Blend::AddRgb);
    api.constant("BLEND_ADD_ARGB", Blend::AddArgb);
    api.constant("BLEND_MULTIPLY", Blend::Multiply);
    api.constant("BLEND_SUBTRACT", Blend::Subtract);
    api.constant("BLEND_SHADOW", Blend::Shadow);
    api.constant("BLEND_INV_DESTRGB", Blend::InvDestRgb);
    api.constant("CULL_NONE", 1);
    api.constant("CULL_CW", 2);
    api.constant("CULL_CCW", 3);
}

}  // namespace

void bindRenderObjects(const Binder& api) {
    bindConstants(api);

    api.bind<&ObjRender::setRenderX>("ObjRender_SetX(object, x)");
    api.bind<&ObjRender::setRenderY>("ObjRender_SetY(object, y)");
    api.bind<&ObjRender::setRenderZ>("ObjRender_SetZ(object, z)");
    api.bind<&ObjRender::setRenderPosition>("ObjRender_SetPosition(object, x, y, z)");
    bindAxes<&ObjRender::renderPosition>(api, "ObjRender_GetX(object)", "ObjRender_GetY(object)",
                                         "ObjRender_GetZ(object)");

    api.bind<&ObjRender::setRotationX>("ObjRender_SetAngleX(object, angle)");
    api.bind<&ObjRender::setRotationY>("ObjRender_SetAngleY(object, angle)");
    api.bind<&ObjRender::setRotationZ>("ObjRender_SetAngleZ(object, angle)");
    api.bind<&ObjRender::setRotation>("ObjRender_SetAngleXYZ(object, x, y, z)");
    bindAxes<&ObjRender::rotation>(api, "ObjRender_GetAngleX(object)", "ObjRender_GetAngleY(object)",
                                   "ObjRender_GetAngleZ(object)");

    api.bind<&ObjRender::setScaleX>("ObjRender_SetScaleX(object, scale)");
    api.bind<&ObjRender::setScaleY>("ObjRender_SetScaleY(object, scale)");
    api.bind<&ObjRender::setScaleZ>("ObjRender_SetScaleZ(object, scale)");
    api.bind<&ObjRender::setScale>("ObjRender_SetScaleXYZ(object, x, y, z)");
    bindAxes<&ObjRender::scale>(api, "ObjRender_GetScaleX(object)", "ObjRender_GetScaleY(object)",
                                "ObjRender_GetScaleZ(object)");

    api.bind<&ObjRender::setColor>("ObjRender_SetColor(object, red, green, blue)");
    api.bind<&ObjRender::setColorHsv>("ObjRender_SetColorHSV(object, hue, saturation, value)");
    api.bind<&ObjRender::setAlpha>("ObjRender_SetAlpha(object, alpha)");
    api.bind<&ObjRender::setBlend>("ObjRender_SetBlendType(object, blend)");
    api.bind<&ObjRender::blend>("ObjRender_GetBlendType(object)");

    api.bind<&ObjRender::setDepthWrite>("ObjRender_SetZWrite(object, on)");
    api.bind<&ObjRender::setDepthTest>("ObjRender_SetZTest(object, on)");
    api.bind<&ObjRender::setFog>("ObjRender_SetFogEnable(object, on)");
    api.bind<&ObjRender::setFollowsCamera>("ObjRender_SetPermitCamera(object, on)");
    // ph3 quirk: it never culls, whatever the mode.
    api.bind<[](ObjRender, int) {}>("ObjRender_SetCullingMode(object, mode)");

    api.bind<distance>("GetObjectDistance(object, other)");
    api.bind<projectObject>("GetObject2dPosition(object)");
    api.bind<&View::project>("Get2dPosition(x, y, z)");
}

}  // namespace tamakaze::builtins
