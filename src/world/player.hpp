#pragma once

#include <vector>

#include "tamakaze/obj_player.hpp"
#include "world/figure.hpp"
#include "world/stage_events.hpp"

namespace tamakaze {

class Field;

/// What the player takes from one stage to the next, and what a replay stores of it.
struct PlayerStock {
    double life = 2;
    double spells = 3;
    double power = 1;
    int rebirthFrames = 15;  ///< The time after a hit in which a spell still saves the player.
};

struct PlayerControls {
    bool left = false, right = false, up = false, down = false, slow = false;
};

struct Player : Figure {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::Player; }
    static constexpr double itemRadius = 24;
    static constexpr int defaultPriority = 30;

    /// How far from it, on either axis, its shapes reach.
    double reach() const;

    bool prepareForMove(World& /*world*/) override { return false; }
    void update(World& world) override;

    void move(Field& field, const PlayerControls& controls) const;
    void goToStart(Field& field) const;

    bool mayCastSpell(const Field& field) const;
    /// Asks the player's script for a spell, if one may be cast now.
    void castSpell(Field& field);

    bool isAboveCollectLine(double y) const { return collectLine >= 0 && y <= collectLine; }

    PlayerStock stock;
    PlayerState state = PlayerState::Normal;
    double fastSpeed = 4, slowSpeed = 1.6;
    IntRect clip;
    int rebirthLoss = 3;
    int downFrames = 120;
    int invincibility = 0;
    int collectLine = -1;
    bool shotForbidden = false;
    bool spellForbidden = false;
    ObjectId spellManager = noObject;  ///< A spell lasts until the script deletes this object.
    std::vector<Circle> hitCircles, grazeCircles;

    /// What the last pass of contacts found.
    ObjectId hitBy = noObject;
    std::vector<Graze> grazes;

private:
    void updateNormal(Field& field);
    void updateHit(Field& field);
    void updateDown(Field& field);

    int stateFrames_ = 0;
};

struct Spell : Figure {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::Spell; }

    bool prepareForMove(World& /*world*/) override { return false; }
    void update(World& world) override;

    double damage = 0;
    double penetration = 16777216;
    bool erasesShots = true;
};

}  // namespace tamakaze
