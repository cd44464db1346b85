#pragma once

#include <vector>

#include "tamakaze/obj_item.hpp"
#include "world/look_table.hpp"
#include "world/mover.hpp"

namespace tamakaze {

class Field;

/// The first nine have the values of ph3's ITEM_ constants.
enum class ItemKind : int {
    Life = -65536,
    SmallLife,
    Spell,
    SmallSpell,
    Power,
    SmallPower,
    Point,
    SmallPoint,
    User = 0,
    Bonus,        ///< What a cancelled shot leaves.
    ScoreNumber,  ///< The digits that float up from an item that was taken.
};

struct Item : Mover {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::Item; }

    /// A score number goes in the update that starts at this age.
    static constexpr Age scoreNumberLife = 31;

    bool prepareForMove(World& world) override;
    void update(World& world) override;

    /// A goal is set in the row: see `Columns`.
    void setPath(Field& field, Row row, ItemPath newPath);
    void setGraphic(const Field& field, int newGraphic);

    std::int64_t score = 0;
    ItemKind itemKind = ItemKind::User;
    int type = 0;      ///< What EV_GET_ITEM reports.
    int graphic = -1;  ///< A user item's id in the item sheet.
    Age pathSince = 0;
    ItemPath path = ItemPath::Still;
    bool showsScore = true;
    bool autoCollect = true;

private:
    void setCourse(Field& field, Row row);
    bool paysAtOnce(const Field& field) const;
    void followPath(Field& field, Row row);
    bool wasChasing_ = false;
};

/// A stage's items as a whole: their sheet, their making, and their collection by the player.
class Items {
public:
    explicit Items(Field& field) : field_(field) {}

    /// A user item that waits for `launch`.
    Item& prepare(ScriptId owner);
    void launch(Item& item);

    /// An item that eases toward `goal` for a second, and then falls.
    Item& toss(ItemKind kind, Vec2 position, Vec2 goal, std::int64_t score, ScriptId owner);
    Item& createScoreNumber(Vec2 position, std::int64_t score, ScriptId owner = noScript);
    void createBonus(Vec2 position);

    /// These four take effect in this tick's `collect`.
    void attractAll() { attractsAll_ = true; }
    void attractType(int type) { attractedTypes_.push_back(type); }
    void attractWithin(const Circle& area) { attractedAreas_.push_back(area); }
    void cancelAttraction() { cancels_ = true; }

    /// Gives the player the items in reach, and marks those that are to fly there.
    void collect();
    /// Adds its score, tells the scripts and deletes it.
    void take(Item& item);

    LookTable<ItemData> looks;
    bool leavesBonuses = true;

private:
    Item& make(ItemKind kind, ItemPath path, std::int32_t flags, ScriptId owner);
    bool isAttracted(const Item& item, Row row) const;
    void collect(Row row);
    void setMarked(Row row, bool marked);

    Field& field_;
    bool attractsAll_ = false;
    bool cancels_ = false;
    std::vector<int> attractedTypes_;
    std::vector<Circle> attractedAreas_;
};

}  // namespace tamakaze
