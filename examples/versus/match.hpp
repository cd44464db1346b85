#pragma once

#include <array>

#include "fighter.hpp"

namespace versus {

/// Two fighters on a stage that scrolls to keep them in the middle.
class Match {
public:
    explicit Match(Engine& engine);

    void restart();
    /// One tick. A fighter with no orders is played by the computer. Returns false once the window is closed.
    bool step(const std::array<std::optional<Orders>, 2>& orders);
    /// 1 or 2, or 0 while both stand.
    int winner() const;

private:
    struct Bars {
        ObjSprite2D life, gauge;
    };

    Bars makeBars(Side side);
    ObjSprite2D makePanel(const Rect& area, Color color, int level);
    void scroll();
    void showStatus();

    Engine& engine_;
    Playfield field_;
    ObjSprite2D sky_, ground_, shade_;
    std::array<Fighter, 2> fighters_;
    std::array<Bars, 2> bars_;
    ObjText banner_;
    double scrolled_ = 0;
};

}  // namespace versus
