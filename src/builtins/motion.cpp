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

}  // namespace

void bindMotion(const Binder& api) {
    const Binder inStage = api.only(audience::inStage);
    inStage.bind<&ObjMove::x>("ObjMove_GetX(object)");
    inStage.bind<&ObjMove::y>("ObjMove_GetY(object)");
    inStage.bind<&ObjMove::speed>("ObjMove_GetSpeed(object)");
    inStage.bind<&ObjMove::angle>("ObjMove_GetAngle(object)");
    inStage.bind<&ObjMove::setX>("ObjMove_SetX(object, x)");
    inStage.bind<&ObjMove::setY>("ObjMove_SetY(object, y)");
    inStage.bind<&ObjMove::setPosition>("ObjMove_SetPosition(object, x, y)");
    inStage.bind<&ObjMove::setSpeed>("ObjMove_SetSpeed(object, speed)");
    inStage.bind<&ObjMove::setAngle>("ObjMove_SetAngle(object, angle)");
    inStage.bind<&ObjMove::setAcceleration>("ObjMove_SetAcceleration(object, acceleration)");
    inStage.bind<&ObjMove::setMaxSpeed>("ObjMove_SetMaxSpeed(object, maxSpeed)");
    inStage.bind<&ObjMove::setAngularVelocity>("ObjMove_SetAngularVelocity(object, turn)");

    inStage.bind<&ObjMove::moveAtSpeed>("ObjMove_SetDestAtSpeed(object, x, y, speed)");
    inStage.bind<&ObjMove::moveInFrames>("ObjMove_SetDestAtFrame(object, x, y, frames)");
    inStage.bind<&ObjMove::moveByWeight>("ObjMove_SetDestAtWeight(object, x, y, weight, maxSpeed)");

    inStage.constant("NO_CHANGE", noChange);
    inStage.bind<addPatternA1>("ObjMove_AddPatternA1(object, frames, speed, angle)");
    inStage.bind<addPattern<AngleMotion>>(
        "ObjMove_AddPatternA2(object, frames, speed, angle, acceleration, turn, maxSpeed)");
    inStage.bind<addPatternWithGraphic<AngleMotion>>(
        "ObjMove_AddPatternA3(object, frames, speed, angle, acceleration, turn, maxSpeed, graphic)");
    inStage.bind<addPatternA4>(
        "ObjMove_AddPatternA4(object, frames, speed, angle, acceleration, turn, maxSpeed, target, graphic)");
    inStage.bind<addPatternB1>("ObjMove_AddPatternB1(object, frames, speedX, speedY)");
    inStage.bind<addPattern<XyMotion>>(
        "ObjMove_AddPatternB2(object, frames, speedX, speedY, accelerationX, accelerationY, maxX, maxY)");
    inStage.bind<addPatternWithGraphic<XyMotion>>(
        "ObjMove_AddPatternB3(object, frames, speedX, speedY, accelerationX, accelerationY, maxX, maxY, graphic)");
}

}  // namespace tamakaze::builtins
