#pragma once

#include <span>
#include <vector>

#include "base/box_index.hpp"
#include "base/shapes.hpp"
#include "world/object.hpp"
#include "world/rows.hpp"

namespace tamakaze {

class Field;
struct Player;
struct Shot;

/// Gathers one tick's shapes, finds the pairs that touch and applies their effects.
/// Shots' own shapes are not gathered: they are derived from the rows, and only near something that they could touch.
class Contacts {
public:
    explicit Contacts(Field& field) : field_(field) {}

    void addPlayer(Player& player, Vec2 position);
    /// A shape that hurts the player.
    void addHazard(Object& source, const auto& shape) { hazards_.emplace_back(shape, &source); }
    /// A circle in which an enemy can be shot.
    void addTarget(Object& enemy, const Circle& circle) { targets_.emplace_back(circle, &enemy); }
    /// A shape of a player's shot or spell.
    void addAttack(Object& source, const Shape& shape, bool erasesShots);
    /// A shape that a script gave to a shot of either side.
    void addShotShape(Shot& shot, const Shape& shape);

    /// Acts on every touching pair of shapes, even if one side is used up meanwhile. Then drops all shapes.
    void resolve();

    struct Touch {
        ObjectId object, other;
    };
    /// What an object touched in the last pass, once for each pair of shapes.
    std::span<const Touch> touchesOf(ObjectId object);

    struct TargetPoint {
        ObjectId enemy;
        Vec2 centre;
    };
    /// The circles in which enemies could be shot in the last pass.
    std::span<const TargetPoint> targetPoints() const { return targetPoints_; }

    enum class Role { PlayerHit, PlayerGraze, Hazard, Target, Attack };
    struct Outline {
        Role role;
        ObjectId source;
        Shape shape;
    };
    /// If set, each pass fills it with all the shapes that take part.
    std::vector<Outline>* outlines = nullptr;

    /// Set along with `flag::eraser`. While it is not, no time goes on looking for those.
    bool mayHaveErasers = false;

private:
    struct Collider {
        Shape shape;
        Object* source;
    };
    enum class Effect { Hit, Graze, Damage, Erase };
    struct Pair {
        Effect effect;
        Object* friendly;  ///< The player, or a shot or spell of the player's.
        Object* hostile;
        Vec2 position;  ///< Of a grazed shot.
    };

    void dropFrozenShapes();
    void addEnemyCircles();
    void recordOutlines();
    void index(std::span<const Collider> colliders);
    template <class Visit>
    void forEachOwnShape(std::int32_t side, const Rect& near, Visit visit);
    bool isOffScreen(const Shot& shot) const;

    void findPlayerPairs();
    void findDamagePairs();
    void findErasePairs();
    void recordTouches();

    void apply(const Pair& pair);
    bool canBeGrazed(const Object& object) const;
    void spendGraze(Shot& shot) const;
    void wear(Object& attacker);

    Field& field_;
    std::vector<Collider> hitCircles_, grazeCircles_, hazards_, targets_, attacks_, erasers_;
    std::vector<Pair> pairs_;
    std::vector<Touch> touches_;
    std::vector<TargetPoint> targetPoints_;
    bool touchesSorted_ = true;
    bool someTouchesLast_ = false;  ///< Beyond the next pass.
    Age pass_ = 0;

    // Scratch, kept for its memory.
    BoxIndex index_;
    std::vector<Rect> boxes_;
    std::vector<Shape> shapes_;
};

}  // namespace tamakaze
