#include <fmt/core.h>

#include "builtins/areas.hpp"
#include "builtins/stage_context.hpp"

namespace tamakaze::builtins {
namespace {

constexpr int infoItemScore = 132;

/// Where an item is tossed to if the script names no goal.
Vec2 above(Vec2 position) { return math::truncated(position) - Vec2{0, 128}; }

ObjItem createA2(Script& script, ItemKind kind, Vec2 position, Vec2 goal, int score) {
    if ((kind < ItemKind::Life || kind > ItemKind::SmallPoint) && kind != ItemKind::User) {
        throw Fault(fmt::format("{} is no type of item: use an ITEM_ constant", static_cast<int>(kind)));
    }
    Field& field = fieldOf(script.world);
    Item& item = field.items.toss(kind, math::truncated(position), math::truncated(goal), score, script.id);
    return {field, item.id};
}

ObjItem createA1(Script& script, ItemKind kind, Vec2 position, int score) {
    return createA2(script, kind, position, above(position), score);
}

ObjItem createU2(Script& script, int graphic, Vec2 position, Vec2 goal, int score) {
    const ObjItem item = createA2(script, ItemKind::User, position, goal, score);
    item.setGraphic(graphic);
    return item;
}

ObjItem createU1(Script& script, int graphic, Vec2 position, int score) {
    return createU2(script, graphic, position, above(position), score);
}

ObjectId createScore(Script& script, Items& items, std::int64_t score, Vec2 position) {
    return items.createScoreNumber(math::truncated(position), score, script.id).id;
}

ObjectId prepare(Script& script, Items& items, ItemKind kind) {
    return kind == ItemKind::User ? items.prepare(script.id).id : noObject;
}

std::optional<std::int64_t> info(ObjItem item, int which) {
    return which == infoItemScore ? std::optional(item.score()) : std::nullopt;
}

void bindItemConstants(const Binder& api) {
    api.constant("ITEM_1UP", ItemKind::Life);
    api.constant("ITEM_1UP_S", ItemKind::SmallLife);
    api.constant("ITEM_SPELL", ItemKind::Spell);
    api.constant("ITEM_SPELL_S", ItemKind::SmallSpell);
    api.constant("ITEM_POWER", ItemKind::Power);
    api.constant("ITEM_POWER_S", ItemKind::SmallPower);
    api.constant("ITEM_POINT", ItemKind::Point);
    api.constant("ITEM_POINT_S", ItemKind::SmallPoint);
    api.constant("ITEM_USER", ItemKind::User);
    api.constant("ITEM_MOVE_DOWN", ItemPath::Down);
    api.constant("ITEM_MOVE_TOPLAYER", ItemPath::ToPlayer);
    api.constant("INFO_ITEM_SCORE", infoItemScore);
}

}  // namespace

void bindItems(const Binder& api) {
    const Binder inStage = api.only(audience::inStage);
    inStage.bind<[](Stage& stage, std::string_view path) { return stage.sheets.loadItems(path, false); }>(
        "LoadItemData(path)");
    inStage.bind<[](Stage& stage, std::string_view path) { return stage.sheets.loadItems(path, true); }>(
        "ReloadItemData(path)");
    inStage.bind<[](Stage& stage, std::string_view path) { stage.startSpecialScript(ScriptKind::Item, path); }>(
        "StartItemScript(path)");
    inStage.bind<[](Items& items, bool on) { items.leavesBonuses = on; }>("SetDefaultBonusItemEnable(on)");

    inStage.bind<createA1>("CreateItemA1(type, x, y, score)");
    inStage.bind<createA2>("CreateItemA2(type, x, y, goalX, goalY, score)");
    inStage.bind<createU1>("CreateItemU1(graphic, x, y, score)");
    inStage.bind<createU2>("CreateItemU2(graphic, x, y, goalX, goalY, score)");
    inStage.bind<createScore>("CreateItemScore(score, x, y)");

    inStage.bind<&Items::attractAll>("CollectAllItems()");
    inStage.bind<&Items::attractType>("CollectItemsByType(type)");
    inStage.bind<[](Items& items, const Circle& area) { items.attractWithin(truncated(area)); }>(
        "CollectItemsInCircle(x, y, radius)");
    inStage.bind<&Items::cancelAttraction>("CancelCollectItems()");

    inStage.bind<prepare>("ObjItem_Create(type)");
    inStage.bind<&ObjItem::launch>("ObjItem_Regist(item)");
    inStage.bind<&ObjItem::setGraphic>("ObjItem_SetItemID(item, graphic)");
    inStage.bind<&ObjItem::setShowsScore>("ObjItem_SetRenderScoreEnable(item, on)");
    inStage.bind<&ObjItem::setAutoCollect>("ObjItem_SetAutoCollectEnable(item, on)");
    inStage.bind<&ObjItem::setPath>("ObjItem_SetDefinedMovePatternA1(item, motion)");
    inStage.bind<info>("ObjItem_GetInfo(item, info)");
    bindItemConstants(inStage);
}

}  // namespace tamakaze::builtins
