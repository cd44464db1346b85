#pragma once

#include "assets/texture.hpp"
#include "base/math.hpp"
#include "draw/batcher.hpp"
#include "formats/sheet.hpp"
#include "world/rows.hpp"

// Where the picture of a shot or an item lies, in its image and around its position.
namespace tamakaze {

inline FloatRect toFloats(const IntRect& rect) {
    return {1.0F * rect.left, 1.0F * rect.top, 1.0F * rect.right, 1.0F * rect.bottom};
}

inline FloatRect fractionsOf(const Texture& texture, const FloatRect& rect) {
    const float perX = 1.0F / texture.size().width, perY = 1.0F / texture.size().height;
    return {rect.left * perX, rect.top * perY, rect.right * perX, rect.bottom * perY};
}

inline float wholeHalf(float length) { return static_cast<float>(math::toInt(length / 2)); }

/// An odd pixel goes to the right, or below.
inline FloatRect centred(const FloatRect& picture) {
    const float halfWidth = wholeHalf(picture.width()), halfHeight = wholeHalf(picture.height());
    return {-halfWidth, -halfHeight, picture.width() > 0 ? picture.width() - halfWidth : halfWidth,
            picture.height() > 0 ? picture.height() - halfHeight : halfHeight};
}

inline FloatRect pictureAt(const SheetEntry& entry, Age age) {
    std::int64_t length = 0;
    for (const AnimationFrame& frame : entry.animation) length += frame.ticks;
    if (length == 0) return toFloats(entry.rect);
    // ph3 quirk: the first frame lasts a tick longer than it says, and the last a tick less.
    std::int64_t left = age % length;
    for (const AnimationFrame& frame : entry.animation) {
        left -= frame.ticks;
        if (left <= 0) return toFloats(frame.rect);
    }
    return toFloats(entry.rect);
}

}  // namespace tamakaze
