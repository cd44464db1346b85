#include "builtins/areas.hpp"
#include "builtins/stage_context.hpp"

namespace tamakaze::builtins {
namespace {

ObjLaser fireLaser(Script& script, ObjectKind kind, Vec2 position, int length, int width, int graphic, int delay) {
    const auto laser = fire(script, kind, position, graphic, delay).as<ObjLaser>();
    laser.setLength(length);
    laser.setRenderWidth(width);
    return laser;
}

template <ObjectKind kind>
ObjLaser createFlying(Script& script, Vec2 position, double speed, double angle, int length, int width, int graphic,
                      int delay) {
    const ObjLaser laser = fireLaser(script, kind, position, length, width, graphic, delay);
    laser.addPattern(0, AngleMotion{speed, angle});
    return laser;
}

ObjLaser createStraight(Script& script, Vec2 position, double angle, int length, int width, int frames, int graphic,
                        int delay) {
    const ObjLaser laser = fireLaser(script, ObjectKind::StraightLaser, position, length, width, graphic, delay);
    laser.as<ObjStLaser>().setBeamAngle(angle);
    laser.setDeleteFrame(frames);
    return laser;
}

}  // namespace

void bindLasers(const Binder& api) {
    const Binder inStage = api.only(audience::inStage);
    inStage.bind<createFlying<ObjectKind::LooseLaser>>(
        "CreateLooseLaserA1(x, y, speed, angle, length, width, graphic, delay)");
    inStage.bind<createFlying<ObjectKind::CurvedLaser>>(
        "CreateCurveLaserA1(x, y, speed, angle, nodes, width, graphic, delay)");
    inStage.bind<createStraight>("CreateStraightLaserA1(x, y, angle, length, width, frames, graphic, delay)");

    inStage.bind<&ObjLaser::length>("ObjLaser_GetLength(laser)");
    inStage.bind<&ObjLaser::setLength>("ObjLaser_SetLength(laser, length)");
    inStage.bind<&ObjLaser::renderWidth>("ObjLaser_GetRenderWidth(laser)");
    inStage.bind<&ObjLaser::setRenderWidth>("ObjLaser_SetRenderWidth(laser, width)");
    inStage.bind<&ObjLaser::hitHalfWidth>("ObjLaser_GetIntersectionWidth(laser)");
    inStage.bind<&ObjLaser::setHitWidth>("ObjLaser_SetIntersectionWidth(laser, width)");
    inStage.bind<&ObjLaser::setHarmlessLengths>("ObjLaser_SetInvalidLength(laser, atStart, atEnd)");
    inStage.bind<&ObjLaser::setGrazeInterval>("ObjLaser_SetGrazeInvalidFrame(laser, frames)");
    inStage.bind<&ObjLaser::setItemDistance>("ObjLaser_SetItemDistance(laser, distance)");
    inStage.bind<&ObjStLaser::beamAngle>("ObjStLaser_GetAngle(laser)");
    inStage.bind<&ObjStLaser::setBeamAngle>("ObjStLaser_SetAngle(laser, angle)");
    inStage.bind<&ObjStLaser::setShowsSource>("ObjStLaser_SetSource(laser, shown)");
    inStage.bind<&ObjCrLaser::setTipFade>("ObjCrLaser_SetTipDecrement(laser, fade)");
}

}  // namespace tamakaze::builtins
