#pragma once

#include <vector>

#include "base/random.hpp"
#include "world/contacts.hpp"
#include "world/enemy.hpp"
#include "world/handlers/hits.hpp"
#include "world/handlers/projectiles.hpp"
#include "world/item.hpp"
#include "world/player.hpp"
#include "world/shots.hpp"
#include "world/view.hpp"
#include "world/world.hpp"

namespace tamakaze {

struct Tally {
    std::int64_t score = 0, graze = 0, points = 0;
};

/// Wraps around on overflow, as ph3's counters do.
inline void addTo(std::int64_t& counter, std::int64_t amount) {
    counter = static_cast<std::int64_t>(static_cast<std::uint64_t>(counter) + static_cast<std::uint64_t>(amount));
}

/// The world of a stage: what is played in, and by whom.
class Field : public World {
public:
    Field(StageEvents& stageEvents, const View& sharedView, std::uint32_t seed);
    ~Field() override;

    Player& createPlayer();
    /// The origin until there is a player.
    Vec2 playerPosition() const { return player ? rows.position(rowOf(*player)) : Vec2{}; }

    /// Each of these two waits to be launched.
    Enemy& prepareEnemy(ObjectKind kind, ScriptId owner);
    Spell& prepareSpell(ScriptId owner);
    void launch(Enemy& enemy);
    /// In the order launched. Those deleted in this tick are still among them.
    std::span<Enemy* const> enemies() const { return enemies_; }

    /// Call when the frame or the shots' margins have changed.
    void updateBounds();

    /// All of a tick that follows the scripts: objects, items and contacts.
    void simulate();

    /// A digest of the generator, the player, the tally, and the shots, enemies and items in order.
    std::uint64_t stateHash(std::uint64_t chainedTo) const;

    StageEvents& events;
    const View& view;
    Random random;
    Tally tally;
    Player* player = nullptr;
    Shots shots{*this};
    Items items{*this};
    Contacts contacts{*this};
    Projectiles projectiles{*this};
    Hits hits{*this};
    Recycler<std::vector<Vec2>> pointLists;

private:
    std::vector<Enemy*> enemies_;
};

/// For the world of a shot, an item, an enemy, the player or a spell, which exist only in a field.
inline Field& fieldOf(World& world) { return static_cast<Field&>(world); }
inline const Field& fieldOf(const World& world) { return static_cast<const Field&>(world); }

}  // namespace tamakaze
