#pragma once

#include <algorithm>

#include "base/recycler.hpp"
#include "world/object.hpp"
#include "world/rows.hpp"

namespace tamakaze {

struct Itinerary;

/// A record that can have a motion, if it is given a row. The motion itself is in the row: see world/motion.hpp.
struct Mover : Renderable {
    bool prepareForMove(World& world) override;
    void update(World& world) override;

    /// Called before each move that the object makes by itself, while its pattern names a graphic.
    virtual void onPatternGraphic(World& /*world*/, int /*graphic*/) {}

    /// Called after x or y is set from outside, if the row has `flag::trailing` or `flag::unseen`.
    virtual void onPlaced(double Vec2::*axis, double value) {
        (axis == &Vec2::x ? position.x : position.y) = static_cast<float>(value);
    }

    /// The age less the updates spent in a delay. It stands still during one.
    Age runningAge(Age age) const { return std::max(age, delayEnd) - delayTotal; }

    Recycler<Itinerary>::Loan itinerary;  ///< Queued patterns and a destination; taken on first use.
    Age delayEnd = 0;
    Age delayTotal = 0;  ///< Including what is still to come.
};

}  // namespace tamakaze
