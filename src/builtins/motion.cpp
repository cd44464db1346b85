#include "builtins/areas.hpp"
#include "builtins/context.hpp"
#include "tamakaze/obj_move.hpp"

namespace tamakaze::builtins {

template <>
struct Argument<AngleMotion> {
    static AngleMotion from(script::Host&, double speed, double angle, double acceleration, double angularVelocity,
                            double maxSpeed) {
        return {speed, angle, acceleration, angularVelocity, maxSpeed};
    }
};

template <>
struct Argument<XyMotion> {
    static XyMotion from(script::Host&, double vx, double vy, double ax, double ay, double maxX, double maxY) {
        return {{vx, vy}, {ax, ay}, {maxX, maxY}};
    }
};

namespace {

void addPatternA1(ObjMove object, int frames, double speed, double angle) {
    object.addPattern(frames, AngleMotion{speed, angle});
}

void addPatternA4(ObjMove object, int frames, AngleMotion motion, ObjectId target, int graphic) {
    motion.aimAt = target;
    object.addPattern(frames, motion, graphic);
}

void addPatternB1(ObjMove object, int frames, Vec2 velocity) { object.addPattern(frames, XyMotion{velocity}); }

template <class Motion>
void addPattern(ObjMove object, int frames, const Motion& motion) {
    object.addPattern(frames, motion);
}

template <class Motion>
void addPatternWithGraphic(ObjMove object, int frames, const Motion& motion, int graphic) {
    object.addPattern(frames, motion, graphic);
}

void bindMoves(const Binder& api) {
    api.bind<&ObjMove::x>("ObjMove_GetX(object)");
    api.bind<&ObjMove::y>("ObjMove_GetY(object)");
    api.bind<&ObjMove::speed>("ObjMove_GetSpeed(object)");
    api.bind<&ObjMove::angle>("ObjMove_GetAngle(object)");
    api.bind<&ObjMove::setX>("ObjMove_SetX(object, x)");
    api.bind<&ObjMove::setY>("ObjMove_SetY(object, y)");
    api.bind<&ObjMove::setPosition>("ObjMove_SetPosition(object, x, y)");
    api.bind<&ObjMove::setSpeed>("ObjMove_SetSpeed(object, speed)");
    api.bind<&ObjMove::setAngle>("ObjMove_SetAngle(object, angle)");
    api.bind<&ObjMove::setAcceleration>("ObjMove_SetAcceleration(object, acceleration)");
    api.bind<&ObjMove::setMaxSpeed>("ObjMove_SetMaxSpeed(object, maxSpeed)");
    api.bind<&ObjMove::setAngularVelocity>("ObjMove_SetAngularVelocity(object, turn)");

    api.bind<&ObjMove::moveAtSpeed>("ObjMove_SetDestAtSpeed(object, x, y, speed)");
    api.bind<&ObjMove::moveInFrames>("ObjMove_SetDestAtFrame(object, x, y, frames)");
    api.bind<&ObjMove::moveByWeight>("ObjMove_SetDestAtWeight(object, x, y, weight, maxSpeed)");

    api.constant("NO_CHANGE", noChange);
    api.bind<addPatternA1>("ObjMove_AddPatternA1(object, frames, speed, angle)");
    api.bind<addPattern<AngleMotion>>(
        "ObjMove_AddPatternA2(object, frames, speed, angle, acceleration, turn, maxSpeed)");
    api.bind<addPatternWithGraphic<AngleMotion>>(
        "ObjMove_AddPatternA3(object, frames, speed, angle, acceleration, turn, maxSpeed, graphic)");
    api.bind<addPatternA4>(
        "ObjMove_AddPatternA4(object, frames, speed, angle, acceleration, turn, maxSpeed, target, graphic)");
    api.bind<addPatternB1>("ObjMove_AddPatternB1(object, frames, speedX, speedY)");
    api.bind<addPattern<XyMotion>>(
        "ObjMove_AddPatternB2(object, frames, speedX, speedY, accelerationX, accelerationY, maxX, maxY)");
    api.bind<addPatternWithGraphic<XyMotion>>(
        "ObjMove_AddPatternB3(object, frames, speedX, speedY, accelerationX, accelerationY, maxX, maxY, graphic)");
}

}  // namespace

void bindMotion(const Binder& api) {
    bindMoves(api.only(audience::inStage));
    bindMoves(api.only(audience::package).additions());  // For sprites: nothing of ph3's moves in a package.
}

}  // namespace tamakaze::builtins
