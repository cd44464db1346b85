#include <algorithm>

#include "world/field.hpp"
#include "world/item.hpp"

namespace tamakaze {
namespace {

constexpr std::int32_t inPlay = flag::active | flag::item;

}  // namespace

[[gnu::flatten]] Item& Items::make(ItemKind kind, ItemPath path, std::int32_t flags, ScriptId owner) {
    auto& item = field_.create<Item>(ObjectKind::Item, owner);
    item.itemKind = kind;
    item.type = static_cast<int>(kind);
    item.setPriority(field_.view.itemPriority);
    const Row row = field_.addRow(item, flags | flag::movable);
    field_.rows.setReach(row, Player::itemRadius);
    item.setPath(field_, row, path);
    return item;
}

Item& Items::prepare(ScriptId owner) { return make(ItemKind::User, ItemPath::Down, 0, owner); }

void Items::launch(Item& item) { field_.rows.set(field_.activate(item), flag::item, true); }

Item& Items::toss(ItemKind kind, Vec2 position, Vec2 goal, std::int64_t score, ScriptId owner) {
    Item& item = make(kind, ItemPath::ToGoal, inPlay, owner);
    const Row row = field_.rowOf(item);
    field_.rows.placeUnseen(row, position);
    field_.rows.limitA[row] = goal.x;
    field_.rows.limitB[row] = goal.y;
    item.score = score;
    return item;
}

Item& Items::createScoreNumber(Vec2 position, std::int64_t score, ScriptId owner) {
    Item& item = make(ItemKind::ScoreNumber, ItemPath::Rising, inPlay, owner);
    field_.rows.place(field_.rowOf(item), position);
    item.score = score;
    item.autoCollect = false;
    return item;
}

void Items::createBonus(Vec2 position) {
    Item& item = make(ItemKind::Bonus, ItemPath::ToPlayer, inPlay, noScript);
    field_.rows.placeUnseen(field_.rowOf(item), position);
    item.score = 300 + 10 * (field_.tally.graze / 40);
}

void Items::take(Item& item) {
    if (item.itemKind == ItemKind::ScoreNumber) return;
    const bool isBonus = item.itemKind == ItemKind::Bonus;
    if (item.itemKind >= ItemKind::Power) {
        if (item.showsScore || isBonus) createScoreNumber(field_.rows.position(field_.rowOf(item)), item.score);
        addTo(field_.tally.score, item.score);
    }
    if (!isBonus) field_.events.itemTaken(item.type, item.id, item.itemKind == ItemKind::User);
    field_.remove(item);
}

void Items::collect() {
    if (const Player* player = field_.player) {
        const Vec2 at = field_.playerPosition();
        const bool marks = attractsAll_ || cancels_ || !attractedTypes_.empty() || !attractedAreas_.empty() ||
                           player->isAboveCollectLine(at.y);
        if (player->state == PlayerState::Normal) {
            field_.forEachRow(flag::item, marks ? everywhere : boundsOf(at, at), [&](Row row) { collect(row); });
        } else {
            field_.forEachRow(flag::marked, everywhere, [&](Row row) { setMarked(row, false); });
        }
    }
    attractsAll_ = cancels_ = false;
    attractedTypes_.clear();
    attractedAreas_.clear();
}

void Items::collect(Row row) {
    auto& item = field_.at<Item>(row);
    if (math::length(field_.rows.position(row) - field_.playerPosition()) <= Player::itemRadius) take(item);
    if (item.deleted) return;
    if (cancels_) {
        setMarked(row, false);
    } else if (item.autoCollect && isAttracted(item, row)) {
        setMarked(row, true);
    }
}

bool Items::isAttracted(const Item& item, Row row) const {
    const auto covers = [&](const Circle& area) {
        return math::length(field_.rows.position(row) - area.centre) <= area.radius;
    };
    return attractsAll_ || field_.player->isAboveCollectLine(field_.playerPosition().y) ||
           std::ranges::count(attractedTypes_, item.type) > 0 || std::ranges::any_of(attractedAreas_, covers);
}

void Items::setMarked(Row row, bool marked) {
    if (field_.rows.has(row, flag::marked) == marked) return;
    field_.rows.set(row, flag::marked, marked);
    field_.rows.wake(row);
}

}  // namespace tamakaze
