#pragma once

#include <array>
#include <vector>

#include "world/laser.hpp"
#include "world/look_table.hpp"

namespace tamakaze {

constexpr std::int32_t flagOf(Side side) { return side == Side::Enemy ? flag::enemyShot : flag::playerShot; }

/// Unlike a sheet's other faults, this stops the game: its shots would be wrong, not missing.
struct UnknownHandler : Fault {
    using Fault::Fault;
};

/// A stage's shots as a whole: their sheets, their making, and what is done to many at once.
class Shots {
public:
    explicit Shots(Field& field) : field_(field) {}

    const LookTable<ShotData>& looks(Side side) const { return looks_[static_cast<int>(side)]; }
    /// Live shots take the new looks at once.
    void addSheet(Side side, const ShotSheet& sheet, const TextureRef& texture);

    struct Order {
        ObjectKind kind = ObjectKind::Shot;
        Side side = Side::Enemy;
        ScriptId owner = noScript;
        std::optional<Side> spinsAs;  ///< Whose sheet gives its first spin, if not its own side's.
    };
    /// A shot that waits for `launch`.
    Shot& prepare(const Order& order);
    /// A shot that is in play, with no motion yet.
    Shot& fire(const Order& order, Vec2 position, int graphic, int delay);

    void launch(Shot& shot);
    /// Takes a shot out of play, to be a child.
    void holdBack(Shot& shot);
    /// For a shot that is being deleted.
    void forget(const Shot& shot);

    /// Unlists the shots that were held back, and deletes the children of deleted ones.
    /// ph3 quirk: until this step of the tick, scripts still find both.
    void sweep();

    int count(Side side) const { return counts_[static_cast<int>(side)]; }
    /// The shots with one of the flags whose centre is in the circle, in order.
    std::vector<ObjectId> within(std::int32_t sides, const Circle& area) const;
    /// Ends or fades the enemy's shots whose centre is in the circle.
    void clear(const Circle& area, ShotEnd how, bool spareResistant);

    /// How far a shot may go past each edge of the frame.
    IntRect margins{64, 64, 64, 64};

    Recycler<Children> childLists;

private:
    Shot& make(const Order& order, std::int32_t flags);
    void setListed(const Shot& shot, Row row, bool listed);

    Field& field_;
    std::array<LookTable<ShotData>, 2> looks_;
    std::array<int, 2> counts_{};
    Recycler<Trail> trails_;
    std::vector<ObjectId> heldBack_;
    std::vector<ObjectId> orphans_;
};

}  // namespace tamakaze
