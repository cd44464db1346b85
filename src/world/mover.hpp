#pragma once

#include <memory>

#include "world/object.hpp"
#include "world/rows.hpp"

namespace tamakaze {

struct Itinerary;

/// A record that can have a motion, if it is given a row. The motion itself is in the row: see world/motion.hpp.
struct Mover : Renderable {
    void update(World& world) override;

    struct DeleteItinerary {
        void operator()(Itinerary* itinerary) const;
    };

    std::unique_ptr<Itinerary, DeleteItinerary> itinerary;  ///< Queued patterns and a destination; made on first use.
    Age heldUntil = 0;                                      ///< It does not move before this age.
};

}  // namespace tamakaze
