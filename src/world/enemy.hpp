#pragma once

#include <memory>
#include <vector>

#include "tamakaze/obj_enemy.hpp"
#include "world/figure.hpp"

namespace tamakaze {

struct Shot;

/// What a boss scene needs of a boss after the script has deleted it.
struct Remains {
    double life = 0;
    Vec2 position;
};

struct Enemy : Figure {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::Enemy || kind == ObjectKind::Boss; }

    void onRemove(World& world) override;

    /// From a shot or a spell of the player's.
    void takeHit(const Object& attacker);
    void takeHit(const Shot& shot, double damage);

    double life = 0;
    double shotRate = 100, spellRate = 100;
    std::vector<Circle> circles;
    std::shared_ptr<Remains> remains;  ///< Filled in on deletion, if set.
    int shotHits = 0;
    bool listed = false;  ///< A boss moves from the start of its attack, but is listed only once launched.

private:
    void lose(long double damage, double percent);
};

}  // namespace tamakaze
