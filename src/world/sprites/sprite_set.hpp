#pragma once

#include "world/sprites/sprite.hpp"
#include "world/sprites/sprite_search.hpp"

namespace tamakaze {

class Scenery;

/// A world's sprites: their order, their families, and their ticks.
class SpriteSet {
public:
    explicit SpriteSet(Scenery& scenery) : search(scenery), scenery_(scenery) {}

    /// Oldest first. Deleted ones leave nulls.
    std::span<Sprite* const> all() const { return list_; }

    Sprite& create(Vec2 position, const Cel& cel, const SpriteDefaults& start, ScriptId owner);
    /// `position` is relative to `start.map`.
    void fire(const Burst& burst, Vec2 position, SpriteDefaults start, ScriptId owner);
    void forget(Sprite& sprite);

    void setParent(Sprite& sprite, Renderable* parent);
    /// What its parents add to an object's position.
    Vec2 offsetOf(const Renderable& object) const {
        const bool hasParent = Sprite::holds(object.kind) && static_cast<const Sprite&>(object).parent;
        return hasParent ? sumParents(static_cast<const Sprite&>(object)) : Vec2{};
    }
    const Cel& drawnCel(const Sprite& sprite) const;

    /// Call when an object's place, shape or type has changed; or when any may have.
    void onMoved(Object& object);
    void allMoved() {
        ++epoch_;
        search.forgetAll();
    }

    /// Call when a sprite may have got something to do in its tick: an animation, a spin, a fade or a callback.
    void wake(const Sprite& sprite) { idle_[sprite.index] = noObject; }
    void wakeAll() { idle_.assign(list_.size(), noObject); }

    /// All of the sprites' tick that follows their moves.
    void update();
    void tick(Sprite& sprite, const Rect& bounds);

    static Rect areaAround(Size view) { return widened({0, 0, 1.0 * view.width, 1.0 * view.height}, 128); }
    Rect area() const;
    Vec2 floor() const;

    SpriteDefaults defaults;
    std::optional<Rect> chosenArea;
    std::optional<Vec2> chosenFloor;
    SpriteSearch search;

private:
    Vec2 sumParents(const Sprite& sprite) const;
    bool keepInside(Sprite& sprite, const Rect& bounds);
    bool showNextCel(Sprite& sprite) const;
    void compact();

    Scenery& scenery_;
    std::vector<Sprite*> list_;
    /// Beside the list, the ids of sprites that need only the area test, and so no look at their records.
    std::vector<ObjectId> idle_;
    std::size_t gaps_ = 0;
    std::uint64_t epoch_ = 1;  ///< Counts the times that a parent may have moved.
    mutable std::vector<const Sprite*> lineage_;
};

constexpr bool matches(std::uint32_t mask, std::uint32_t type) { return mask == 0 || (mask & type) != 0; }

}  // namespace tamakaze
