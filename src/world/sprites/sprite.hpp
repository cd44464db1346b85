#pragma once

#include "world/mover.hpp"
#include "world/scenery/boxes.hpp"
#include "world/shaded.hpp"
#include "world/sprites/catalog.hpp"

namespace tamakaze {

/// A running fade mode.
struct Fading {
    /// One tick. Returns false if the sprite is to be deleted.
    bool advance(std::uint8_t& alpha);
    bool hidesIn(std::int64_t frame) const;

    int left = 0, length = 0;
    Fade mode = Fade::None;
    std::uint8_t fullAlpha = 0;
};

/// Its position and velocity are in its row, as a shot's are. What every tick reads comes first.
struct Sprite : Mover, Shaded {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::Sprite; }
    static constexpr int firstPriority = 40;

    void show(const Cel& picture) {
        cel = &picture;
        framesShown = 0;
    }

    /// One of its cel's boxes, scaled about the middle of the picture.
    Rect scaled(const Rect& box) const {
        if (scale.x == 1 && scale.y == 1) return box;
        const Vec2 pivot = middleOf(cel->picture);
        const double x1 = (box.left - pivot.x) * scale.x, x2 = (box.right - pivot.x) * scale.x;
        const double y1 = (box.top - pivot.y) * scale.y, y2 = (box.bottom - pivot.y) * scale.y;
        return moved({std::min(x1, x2), std::min(y1, y2), std::max(x1, x2), std::max(y1, y2)}, pivot);
    }

    int drawnPriority() const { return held & hold::sorting ? firstPriority : priority; }
    bool isHiddenIn(std::int64_t frame) const { return (held & hold::drawing) || fading.hidesIn(frame); }

    const Cel* cel = nullptr;
    Renderable* parent = nullptr;
    int framesShown = 0;
    Fading fading;
    std::uint8_t held = 0;
    bool autoDelete = true;
    bool spins = false, callsBack = false;
    bool outlined = false;
    bool hasOwnBox = false;      ///< Its solid has a hit box, in place of the cel's.
    bool cutsElsewhere = false;  ///< A track has moved the corner of its source to (`cutX`, `cutY`).

    float cutX = 0, cutY = 0;
    float spin = 0, growthX = 0, growthY = 0;
    std::uint32_t type = 1;
    int directionX = 0, directionY = 0, facingOffset = 0;
    double life = 100, maxLife = 100, power = 1;
    std::shared_ptr<std::function<void(ObjSprite)>> callback;  ///< Shared, since it may replace itself.
    Sprite *nextSibling = nullptr, *previousSibling = nullptr;
    std::uint32_t index = 0;  ///< In the list of sprites.
    std::int32_t walker = -1;

    mutable Vec2 parentOffset;  ///< A cache: see `SpriteSet::offsetOf`.
    mutable std::uint64_t offsetEpoch = 0;
};

}  // namespace tamakaze
