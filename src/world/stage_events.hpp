#pragma once

#include <span>

#include "tamakaze/obj.hpp"

namespace tamakaze {

enum class ShotEnd;

struct Graze {
    ObjectId shot;
    Vec2 position;
};

/// How a field calls up into the game. Any call may run scripts, which may create or delete anything.
class StageEvents {
public:
    virtual ~StageEvents() = default;

    virtual bool isSpellKeyPushed() const = 0;
    /// Whether the boss's attack is a last spell, in which a miss costs no life and spells are barred.
    virtual bool isLastSpell() const = 0;
    /// Whether the player's script casts a spell now.
    virtual bool requestSpell() = 0;

    virtual void playerHit(ObjectId by) = 0;
    virtual void playerGrazed(std::span<const Graze> grazes) = 0;
    virtual void playerCastSpell() = 0;
    virtual void playerShotDown() = 0;
    virtual void playerReborn() = 0;

    /// In these three the object is still alive.
    virtual void itemTaken(int type, ObjectId item, bool isUserItem) = 0;
    virtual void shotLeftItem(ObjectId shot, Vec2 at) = 0;
    virtual void shotEnded(ShotEnd why, ObjectId shot, Vec2 at) = 0;
};

}  // namespace tamakaze
