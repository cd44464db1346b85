#include "tamakaze/obj.hpp"

#include <algorithm>

#include "base/math.hpp"
#include "tamakaze/obj_anim.hpp"
#include "world/motion.hpp"
#include "world/shot.hpp"

namespace tamakaze {
namespace {

std::uint8_t toByte(int value) { return static_cast<std::uint8_t>(std::clamp(value, 0, 255)); }

/// The object, if it is drawn, about to have a property set by hand.
[[gnu::always_inline]] inline Renderable* toSet(const Obj& handle, TrackTarget property) {
    auto* object = handle.world().find<Renderable>(handle.id());
    if (object) handle.world().noteSet(*object, property);
    return object;
}

}  // namespace

std::optional<ObjectKind> Obj::kind() const {
    const auto* object = find<Object>();
    return object ? std::optional(object->kind) : std::nullopt;
}

bool Obj::isDeleted() const { return !world_->contains(id_); }

void Obj::remove() const {
    // The rules of a stage need a player, so it cannot be deleted.
    if (auto* object = find<Object>(); object && object->kind != ObjectKind::Player) world_->remove(*object);
}

bool Obj::isVisible() const {
    const auto* object = find<Object>();
    return object && object->visible;
}

void Obj::setVisible(bool visible) const {
    if (auto* object = find<Object>()) object->visible = visible;
}

double Obj::renderPriority() const {
    const auto* object = find<Object>();
    return object ? object->priorityFraction : 0;
}

void Obj::setRenderPriority(double fraction) const {
    if (auto* object = find<Object>()) {
        fraction = std::clamp(fraction, 0.0, 1.0);
        object->setPriority(math::toInt(fraction * 100 + 0.5));
        object->priorityFraction = fraction;
        world_->noteSet(*object, TrackTarget::Depth);
    }
}

int Obj::renderLevel() const {
    const auto* object = find<Object>();
    return object ? object->priority : 0;
}

void Obj::setRenderLevel(double level) const {
    if (auto* object = find<Object>()) {
        object->setPriority(math::toInt(level + 0.5));
        world_->noteSet(*object, TrackTarget::Depth);
    }
}

Vec3f ObjRender::renderPosition() const {
    const auto* object = find<Renderable>();
    return object ? world().renderPosition(*object) : Vec3f{};
}

void ObjRender::setRenderPosition(double x, double y, double z) const {
    if (auto* object = toSet(*this, TrackTarget::Position)) {
        if (object->position.z != static_cast<float>(z)) world().noteSet(*object, TrackTarget::Depth);
        object->position = {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
        if (world().rowOf(id()) != noRow) as<ObjMove>().setPosition({x, y});
    }
}

void ObjRender::setRenderX(double x) const {
    if (auto* object = toSet(*this, TrackTarget::Position)) object->position.x = static_cast<float>(x);
    as<ObjMove>().setX(x);
}

void ObjRender::setRenderY(double y) const {
    if (auto* object = toSet(*this, TrackTarget::Position)) object->position.y = static_cast<float>(y);
    as<ObjMove>().setY(y);
}

void ObjRender::setRenderZ(double z) const {
    if (auto* object = toSet(*this, TrackTarget::Depth)) object->position.z = static_cast<float>(z);
}

Vec3f ObjRender::rotation() const {
    if (const auto* shot = find<Shot>()) return shot->rotationAt(world().rows.age[world().rowOf(*shot)]);
    const auto* object = find<Renderable>();
    return object ? object->rotation : Vec3f{};
}

[[gnu::flatten]] void ObjRender::setRotation(const Vec3f& degrees) const {
    setRotationX(degrees.x);
    setRotationY(degrees.y);
    setRotationZ(degrees.z);
}

void ObjRender::setRotationX(float degrees) const {
    if (auto* object = find<Renderable>()) object->rotation.x = degrees;
}

void ObjRender::setRotationY(float degrees) const {
    if (auto* object = find<Renderable>()) object->rotation.y = degrees;
}

void ObjRender::setRotationZ(float degrees) const {
    auto* object = toSet(*this, TrackTarget::Angle);
    if (!object) return;
    object->rotation.z = degrees;
    if (Shot::holds(object->kind)) static_cast<Shot*>(object)->spinSince = world().rows.age[world().rowOf(*object)];
}

Vec3f ObjRender::scale() const {
    const auto* object = find<Renderable>();
    return object ? object->scale : Vec3f{};
}

void ObjRender::setScale(const Vec3f& scale) const {
    if (auto* object = toSet(*this, TrackTarget::Scale)) object->scale = {scale.x, scale.y, scale.z};
}

void ObjRender::setScaleX(float scale) const {
    if (auto* object = toSet(*this, TrackTarget::Scale)) object->scale.x = scale;
}

void ObjRender::setScaleY(float scale) const {
    if (auto* object = toSet(*this, TrackTarget::Scale)) object->scale.y = scale;
}

void ObjRender::setScaleZ(float scale) const {
    if (auto* object = find<Renderable>()) object->scale.z = scale;
}

void ObjRender::setColor(int red, int green, int blue) const {
    if (auto* object = toSet(*this, TrackTarget::Color)) {
        object->color = {toByte(red), toByte(green), toByte(blue), object->color.a};
        object->onRgbSet();
    }
}

void ObjRender::setColorHsv(int hue, int saturation, int value) const {
    const double sector = hue / 60.0 - 6 * std::floor(hue / 360.0);
    if (hue < 0 && sector >= 1) return setColor(0, 0, 0);  // ph3 quirk: a negative hue does not wrap around.
    const auto channel = [&](double offset) {
        const double around = std::fmod(sector + offset, 6);
        const double missing = std::clamp(std::min(around, 4 - around), 0.0, 1.0);
        return math::toInt(std::floor(value * (1 - saturation / 255.0 * missing) + 0.5));
    };
    setColor(channel(5), channel(3), channel(1));
}

void ObjRender::setAlpha(int alpha) const {
    if (auto* object = toSet(*this, TrackTarget::Alpha)) {
        object->color.a = toByte(alpha);
        object->onAlphaSet();
    }
}

Blend ObjRender::blend() const {
    const auto* object = find<Renderable>();
    return object ? object->blend : Blend::None;
}

void ObjRender::setBlend(Blend blend) const {
    if (auto* object = find<Renderable>()) object->blend = blend;
}

void ObjRender::setDepthWrite(bool on) const {
    if (auto* object = find<Renderable>()) object->depthWrite = on;
}

void ObjRender::setDepthTest(bool on) const {
    if (auto* object = find<Renderable>()) object->depthTest = on;
}

void ObjRender::setFog(bool on) const {
    if (auto* object = find<Renderable>()) object->fog = on;
}

void ObjRender::setFollowsCamera(bool on) const {
    if (auto* object = find<Renderable>()) object->followsCamera = on;
}

}  // namespace tamakaze
