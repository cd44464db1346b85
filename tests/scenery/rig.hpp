#pragma once

#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "assets/image.hpp"
#include "files/game_folder.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"
#include "tamakaze/sprites.hpp"
#include "world/world.hpp"

namespace tamakaze {

inline void PrintTo(Vec2 point, std::ostream* out) { *out << '(' << point.x << ", " << point.y << ')'; }
inline void PrintTo(Cell cell, std::ostream* out) { *out << '(' << cell.x << ", " << cell.y << ')'; }

/// A world seen at 640 by 480, in which patterns 0 to 15 are still squares of 16 pixels.
class SceneryTest : public testing::Test {
protected:
    SceneryTest() {
        folder.write("sheet.png", encodePng(Image({256, 64}, {})));
        define({.count = 16}, 0);
    }

    int define(SpritePattern pattern, int id = Sprites::firstFree) {
        pattern.image = "sheet.png";
        if (pattern.source == IntRect{}) pattern.source = {0, 0, 16, 16};
        return sprites.definePattern(assets, pattern, id);
    }

    ObjSprite make(Vec2 position = {}, int pattern = 0) { return ObjSprite::create(world, position, pattern); }

    void tick(int count = 1) {
        for (int i = 0; i < count; ++i, ++frame) {
            world.beforeMoves();
            world.update();
            world.afterMoves();
            world.reclaim();
        }
    }

    /// What `read` gives in each of these frames.
    template <class Read>
    auto inFrames(std::initializer_list<int> frames, Read read) {
        std::vector<decltype(read())> seen;
        for (const int wanted : frames) {
            tick(wanted - frame);
            seen.push_back(read());
        }
        return seen;
    }

    /// The number of ticks after which it is gone.
    int lifetimeOf(Obj object) {
        int ticks = 0;
        for (; !object.isDeleted() && ticks < 1000; ++ticks) tick();
        return ticks;
    }

    static Vec2 placeOf(ObjMove object) { return {object.x(), object.y()}; }
    double between(double low, double high) { return random.between(low, high); }
    int below(int count) { return static_cast<int>(random.next() % count); }

    TempFolder disk;
    GameFolder folder{disk.path()};
    RecordingReporter warnings;
    Assets assets{folder, warnings, {640, 480}};
    World world;
    Sprites sprites{world};
    Random random{1};
    int frame = 0;
};

}  // namespace tamakaze
