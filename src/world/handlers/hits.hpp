#pragma once

#include <map>
#include <variant>
#include <vector>

#include "base/box_index.hpp"
#include "base/shapes.hpp"
#include "tamakaze/obj_body.hpp"
#include "world/object.hpp"
#include "world/rows.hpp"

namespace tamakaze {

class Field;
struct Shot;

/// What projectiles need to know of an object that they can hit.
struct Body {
    Side side = Side::Enemy;
    std::optional<Rect> box;
    std::optional<Vec2> start;  ///< Where it was at the last pass.
    bool guarding = false;
    double life = 0;
    std::vector<BodyHit> hits;
};

/// The collisions of projectiles with one another and with bodies.
class Hits {
public:
    explicit Hits(Field& field) : field_(field) {}

    /// Makes it a body, if it is not one yet.
    Body& bodyOf(const Renderable& object);
    const Body* findBody(ObjectId id) const;
    const std::map<ObjectId, Body>& bodies() const { return bodies_; }
    Vec2 positionOf(const Renderable& object) const;
    /// The player cannot be hit while down or invincible.
    bool isOpen(const Renderable& object) const;

    /// For a projectile that touches a circle of the player's or an enemy's. It is hit in the next `resolve`.
    void addTouch(const Shot& shot, const Object& body);
    /// Shots against shots, then shots against bodies.
    void resolve();

private:
    struct Collider {
        std::variant<Shape, SweptBox> shape;
        ObjectId id;
        Row order;
    };
    struct Touch {
        Row order, otherOrder;
        ObjectId shot, other;

        friend auto operator<=>(const Touch&, const Touch&) = default;
    };

    void gatherShots(Side side);
    void gatherBodies(Side side);
    template <class Found>
    void forEachTouch(std::span<const Collider> many, std::span<const Collider> few, Found found);
    Shot* colliding(ObjectId id) const;
    void clash(const Touch& touch);
    void strike(const Touch& touch);
    void harm(Renderable& victim, const Shot& shot, const BodyHit& hit);

    Field& field_;
    std::map<ObjectId, Body> bodies_;
    Age tick_ = 0;

    // Scratch, kept for its memory.
    std::array<std::vector<Collider>, 2> shots_;  ///< By side.
    std::vector<Collider> targets_;
    std::vector<Touch> clashes_, strikes_;
    std::vector<Shape> shapes_;
    std::vector<Rect> bounds_;
    BoxIndex index_;
};

}  // namespace tamakaze
