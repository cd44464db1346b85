#include "builtins/areas.hpp"
#include "builtins/stage_context.hpp"

namespace tamakaze::builtins {
namespace {

bool canTouch(const Field& field, ObjectId id) {
    return field.find<Shot>(id) || field.find<Enemy>(id) || field.find<Player>(id) || field.find<Spell>(id);
}

std::size_t touchCount(Field& field, ObjectId id) {
    return canTouch(field, id) ? field.contacts.touchesOf(id).size() : 0;
}

std::optional<bool> wasTouched(Field& field, ObjectId id) {
    return canTouch(field, id) ? std::optional(touchCount(field, id) > 0) : std::nullopt;
}

std::optional<std::vector<ObjectId>> touchedEnemies(Field& field, ObjectId id) {
    if (!canTouch(field, id)) return std::nullopt;
    std::vector<ObjectId> enemies;
    for (const Contacts::Touch& touch : field.contacts.touchesOf(id)) {
        if (field.find<Enemy>(touch.other)) enemies.push_back(touch.other);
    }
    return enemies;
}

}  // namespace

void bindContacts(const Binder& api) {
    const Binder inStage = api.only(audience::inStage);
    inStage.bind<[](const Line& line, const Circle& circle) { return touches(circle, line); }>(
        "IsIntersected_Line_Circle(x1, y1, x2, y2, halfWidth, x, y, radius)");
    inStage.bind<&ObjShot::touches>("IsIntersected_Obj_Obj(shot, other)");
    inStage.bind<wasTouched>("ObjCol_IsIntersected(object)");
    inStage.bind<touchCount>("ObjCol_GetIntersectedCount(object)");
    inStage.bind<touchedEnemies>("ObjCol_GetListOfIntersectedEnemyID(object)");

    // ph3 quirk: these shapes have no shot behind them, and so neither hit nor graze.
    inStage.bind<[](const Circle&) {}>("SetShotIntersectionCircle(x, y, radius)");
    inStage.bind<[](const Line&) {}>("SetShotIntersectionLine(x1, y1, x2, y2, halfWidth)");
}

}  // namespace tamakaze::builtins
