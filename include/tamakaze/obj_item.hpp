#pragma once

#include "tamakaze/obj_move.hpp"

namespace tamakaze {

/// How an item moves by itself. Down and ToPlayer have the values of ph3's ITEM_MOVE_ constants.
enum class ItemPath : std::uint8_t { Still, ToGoal, Down, ToPlayer, Rising };

class ObjItem : public ObjMove {
public:
    using ObjMove::ObjMove;

    /// Puts into play an item that was made inactive.
    void launch() const;

    std::int64_t score() const;
    /// Chooses a user item's entry in the item sheet, and with it its type.
    void setGraphic(int graphic) const;
    /// Whether its score floats up when it is taken.
    void setShowsScore(bool shows) const;
    /// Whether it flies to the player when items are collected.
    void setAutoCollect(bool on) const;
    void setPath(ItemPath path) const;
};

}  // namespace tamakaze
