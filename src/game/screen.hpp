#pragma once

#include "assets/image.hpp"

namespace tamakaze {

class Texture;
struct DrawList;

/// Where draw lists become pixels. A null target is the screen itself. Calls may come at any time in a tick.
class Screen {
public:
    virtual ~Screen() = default;

    /// A target must be a render target.
    virtual void draw(const DrawList& list, const Texture* target) = 0;

    /// The pixels of the part of `area` that the source has. The screen's are opaque.
    virtual Image read(const Texture* source, IntRect area) = 0;
};

}  // namespace tamakaze
