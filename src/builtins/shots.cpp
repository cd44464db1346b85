#include <fmt/core.h>

#include "builtins/areas.hpp"
#include "builtins/stage_context.hpp"

namespace tamakaze::builtins {
namespace {

enum class Target { All = 21, Enemy, Player };
enum class DeleteWhich { All = 4, Unresisting, Children };
enum class DeleteHow { ToItem = 3, Immediate = 7, Fade };
enum class ShotInfo { Rect = 133, DelayColor, Blend, Collision, CollisionList };

template <class Motion>
ObjShot fireWith(Script& script, Vec2 position, const Motion& motion, int graphic, int delay) {
    const ObjShot shot = fire(script, ObjectKind::Shot, position, graphic, delay);
    shot.addPattern(0, motion);
    return shot;
}

ObjShot createA1(Script& script, Vec2 position, double speed, double angle, int graphic, int delay) {
    return fireWith(script, position, AngleMotion{speed, angle}, graphic, delay);
}

ObjShot createA2(Script& script, Vec2 position, double speed, double angle, double acceleration, double maxSpeed,
                 int graphic, int delay) {
    const AngleMotion motion{.speed = speed, .angle = angle, .acceleration = acceleration, .maxSpeed = maxSpeed};
    return fireWith(script, position, motion, graphic, delay);
}

ObjShot createB1(Script& script, Vec2 position, double speedX, double speedY, int graphic, int delay) {
    return fireWith(script, position, XyMotion{{speedX, speedY}}, graphic, delay);
}

ObjShot createB2(Script& script, Vec2 position, Vec2 velocity, Vec2 acceleration, Vec2 limit, int graphic, int delay) {
    return fireWith(script, position, XyMotion{velocity, acceleration, limit}, graphic, delay);
}

template <auto create>
ObjShot createAtObject(Script& script, ObjectId origin, double first, double second, int graphic, int delay) {
    const auto* object = script.world.find<Renderable>(origin);
    if (!object) return {script.world, noObject};
    const Vec3f position = script.world.renderPosition(*object);
    return create(script, {position.x, position.y}, first, second, graphic, delay);
}

bool isForbiddenToShoot(Script& script) {
    return script.kind == ScriptKind::Player && fieldOf(script.world).player->shotForbidden;
}

std::optional<ObjShot> createPlayerShot(Script& script, Vec2 position, double speed, double angle, double damage,
                                        double penetration, int graphic) {
    if (isForbiddenToShoot(script)) return std::nullopt;
    const ObjShot shot = fire(script, ObjectKind::Shot, position, graphic, 0, Side::Player);
    shot.addPattern(0, AngleMotion{speed, angle});
    shot.setDamage(damage);
    shot.setPenetration(penetration);
    return shot;
}

ObjectId prepare(Script& script, int type) {
    const auto kind = static_cast<ObjectKind>(type);
    if (type != static_cast<int>(kind) || !Shot::holds(kind)) return noObject;
    return fieldOf(script.world).shots.prepare({kind, sideOf(script), script.id}).id;
}

void launch(Script& script, ObjShot shot) {
    if (!isForbiddenToShoot(script)) shot.launch();
}

void deleteInCircle(Field& field, DeleteWhich which, DeleteHow how, Circle area) {
    area.centre = math::truncated(area.centre);
    const bool sparesResistant = which == DeleteWhich::Unresisting;
    if (how == DeleteHow::Immediate) field.shots.clear(area, ShotEnd::Immediate, sparesResistant);
    if (how == DeleteHow::Fade) field.shots.clear(area, ShotEnd::Fade, sparesResistant);
    if (how == DeleteHow::ToItem) field.shots.clear(area, ShotEnd::ToItem, sparesResistant);
}

/// ph3 quirk: "all" is a large circle.
void deleteAll(Field& field, DeleteWhich which, DeleteHow how) { deleteInCircle(field, which, how, {{}, 65536}); }

std::vector<ObjectId> within(Field& field, const Circle& area, Target target) {
    const std::int32_t sides = target == Target::Enemy    ? flag::enemyShot
                               : target == Target::Player ? flag::playerShot
                                                          : flag::anyShot;
    return field.shots.within(sides, truncated(area));
}

std::vector<ObjectId> opposingWithin(Script& script, const Circle& area) {
    return within(fieldOf(script.world), area, sideOf(script) == Side::Player ? Target::Enemy : Target::Player);
}

int count(Field& field, Target target) {
    return (target != Target::Player ? field.shots.count(Side::Enemy) : 0) +
           (target != Target::Enemy ? field.shots.count(Side::Player) : 0);
}

void setMargins(Field& field, IntRect margins) {
    field.shots.margins = margins;
    field.updateBounds();
}

template <class... Numbers>
Value listOf(Numbers... numbers) {
    const double all[] = {static_cast<double>(numbers)...};
    return Value::reals(all);
}

Value dataInfo(Field& field, int graphic, Target target, ShotInfo info) {
    const bool ofPlayer = target == Target::Player;
    const ShotLook* look = field.shots.looks(ofPlayer ? Side::Player : Side::Enemy).find(graphic);
    if (!look) throw Fault(fmt::format("no {} shot sheet defines the id {}", ofPlayer ? "player" : "enemy", graphic));

    const IntRect rect = look->firstRect();
    Value circles = Value::string(u"");
    switch (info) {
        case ShotInfo::Rect: return listOf(rect.left, rect.top, rect.right, rect.bottom);
        case ShotInfo::DelayColor: return listOf(look->delayColor.r, look->delayColor.g, look->delayColor.b);
        case ShotInfo::Blend: return Result<Blend>::from(look->render);
        case ShotInfo::Collision: return Value(look->collision.front().radius);
        case ShotInfo::CollisionList:
            for (const Circle& each : look->collision)
                circles.append(listOf(each.radius, each.centre.x, each.centre.y));
            return circles;
    }
    return {};
}

template <Side side, bool again>
bool loadSheet(Stage& stage, std::string_view path) {
    return stage.sheets.loadShots(side, path, again);
}

void setEndReported(Stage& stage, ShotEnd end, bool reported) {
    if (reported) {
        stage.reportedShotEnds.insert(end);
    } else {
        stage.reportedShotEnds.erase(end);
    }
}

/// ph3 quirk: it gives these two without their fractions.
template <auto getter>
std::optional<int> truncatedResult(ObjShot shot) {
    const std::optional<double> number = (shot.*getter)();
    return number ? std::optional(math::toInt(*number)) : std::nullopt;
}

void bindShotConstants(const Binder& api) {
    api.constant("TARGET_ALL", Target::All);
    api.constant("TARGET_ENEMY", Target::Enemy);
    api.constant("TARGET_PLAYER", Target::Player);
    api.constant("TYPE_ALL", DeleteWhich::All);
    api.constant("TYPE_SHOT", DeleteWhich::Unresisting);
    api.constant("TYPE_CHILD", DeleteWhich::Children);
    api.constant("TYPE_ITEM", DeleteHow::ToItem);
    api.constant("TYPE_IMMEDIATE", DeleteHow::Immediate);
    api.constant("TYPE_FADE", DeleteHow::Fade);
    api.constant("INFO_RECT", ShotInfo::Rect);
    api.constant("INFO_DELAY_COLOR", ShotInfo::DelayColor);
    api.constant("INFO_BLEND", ShotInfo::Blend);
    api.constant("INFO_COLLISION", ShotInfo::Collision);
    api.constant("INFO_COLLISION_LIST", ShotInfo::CollisionList);
}

void bindShotObjects(const Binder& api) {
    api.bind<prepare>("ObjShot_Create(type)");
    api.bind<launch>("ObjShot_Regist(shot)");
    api.bind<&ObjShot::graphic>("ObjShot_GetImageID(shot)");
    api.bind<&ObjShot::setGraphic>("ObjShot_SetGraphic(shot, graphic)");
    api.bind<&ObjShot::setSourceBlend>("ObjShot_SetSourceBlendType(shot, blend)");
    api.bind<&ObjShot::delay>("ObjShot_GetDelay(shot)");
    api.bind<&ObjShot::setDelay>("ObjShot_SetDelay(shot, frames)");
    api.bind<truncatedResult<&ObjShot::damage>>("ObjShot_GetDamage(shot)");
    api.bind<&ObjShot::setDamage>("ObjShot_SetDamage(shot, damage)");
    api.bind<truncatedResult<&ObjShot::penetration>>("ObjShot_GetPenetration(shot)");
    api.bind<&ObjShot::setPenetration>("ObjShot_SetPenetration(shot, hits)");
    api.bind<&ObjShot::resistsSpells>("ObjShot_IsSpellResist(shot)");
    api.bind<&ObjShot::setResistsSpells>("ObjShot_SetSpellResist(shot, resists)");
    api.bind<&ObjShot::setErasesShots>("ObjShot_SetEraseShot(shot, erases)");
    api.bind<&ObjShot::setCountsAsSpell>("ObjShot_SetSpellFactor(shot, countsAsSpell)");
    api.bind<&ObjShot::setAutoDelete>("ObjShot_SetAutoDelete(shot, on)");
    api.bind<&ObjShot::setDeleteFrame>("ObjShot_SetDeleteFrame(shot, frames)");
    api.bind<&ObjShot::fade>("ObjShot_FadeDelete(shot)");
    api.bind<&ObjShot::turnToItems>("ObjShot_ToItem(shot)");
    api.bind<&ObjShot::setLeavesItems>("ObjShot_SetItemChange(shot, leavesItems)");
    api.bind<[](ObjShot shot, ObjShot child, int frame) { shot.addChild(child, frame); }>(
        "ObjShot_AddShotA1(shot, child, frame)");
    api.bind<&ObjShot::addChild>("ObjShot_AddShotA2(shot, child, frame, distance, angle)");
    api.bind<&ObjShot::setHarmful>("ObjShot_SetIntersectionEnable(shot, on)");
    api.bind<[](ObjShot shot, double radius) {
        shot.hitWithCircle({{shot.x(), shot.y()}, radius});
    }>("ObjShot_SetIntersectionCircleA1(shot, radius)");
    api.bind<&ObjShot::hitWithCircle>("ObjShot_SetIntersectionCircleA2(shot, x, y, radius)");
    api.bind<&ObjShot::hitWithLine>("ObjShot_SetIntersectionLine(shot, x1, y1, x2, y2, halfWidth)");
}

}  // namespace

void bindShots(const Binder& api) {
    const Binder inStage = api.only(audience::inStage);
    inStage.bind<loadSheet<Side::Enemy, false>>("LoadEnemyShotData(path)");
    inStage.bind<loadSheet<Side::Enemy, true>>("ReloadEnemyShotData(path)");
    inStage.bind<dataInfo>("GetShotDataInfoA1(graphic, target, info)");

    inStage.bind<createA1>("CreateShotA1(x, y, speed, angle, graphic, delay)");
    inStage.bind<createA2>("CreateShotA2(x, y, speed, angle, acceleration, maxSpeed, graphic, delay)");
    inStage.bind<createB1>("CreateShotB1(x, y, speedX, speedY, graphic, delay)");
    inStage.bind<createB2>(
        "CreateShotB2(x, y, speedX, speedY, accelerationX, accelerationY, maxX, maxY, graphic, delay)");
    inStage.bind<createAtObject<createA1>>("CreateShotOA1(object, speed, angle, graphic, delay)");
    inStage.bind<createAtObject<createB1>>("CreateShotOB1(object, speedX, speedY, graphic, delay)");

    inStage.bind<deleteAll>("DeleteShotAll(which, how)");
    inStage.bind<deleteInCircle>("DeleteShotInCircle(which, how, x, y, radius)");
    inStage.bind<opposingWithin>("GetShotIdInCircleA1(x, y, radius)");
    inStage.bind<within>("GetShotIdInCircleA2(x, y, radius, target)");
    inStage.bind<count>("GetShotCount(target)");
    inStage.bind<setMargins>("SetShotAutoDeleteClip(left, top, right, bottom)");
    inStage.bind<[](Stage& stage, std::string_view path) { stage.startSpecialScript(ScriptKind::Shot, path); }>(
        "StartShotScript(path)");
    inStage.only(audience::shot).bind<setEndReported>("SetShotDeleteEventEnable(event, on)");

    const Binder player = inStage.only(audience::player);
    player.bind<loadSheet<Side::Player, false>>("LoadPlayerShotData(path)");
    player.bind<loadSheet<Side::Player, true>>("ReloadPlayerShotData(path)");
    player.bind<createPlayerShot>("CreatePlayerShotA1(x, y, speed, angle, damage, penetration, graphic)");

    bindShotObjects(inStage);
    bindShotConstants(inStage);
}

}  // namespace tamakaze::builtins
