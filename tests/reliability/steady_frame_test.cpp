#include <gtest/gtest.h>

#include "support/temp_folder.hpp"
#include "tamakaze/engine.hpp"

namespace {

std::size_t allocations = 0;

}  // namespace

// The sanitizers have their own, and would see these as a mismatch.
#ifndef TAMAKAZE_SANITIZE
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    if (void* block = std::malloc(size)) return block;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
#endif

namespace tamakaze {
namespace {

constexpr std::string_view busyStage = R"(#TouhouDanmakufu[Stage]
#ScriptVersion[3]
#System["resource/script/System_BareFrame.dnh"]
@Initialize { LoadEnemyShotData("script/default_system/Default_ShotData.txt"); }
@MainLoop {
    ascent (i in 0..12) { ObjMove_AddPatternA2(CreateShotA1(320, 100, 5, 30 * i, 1, 3), 10, 6, NO_CHANGE, 0, 1, 0); }
    ObjShot_SetHandler(CreateShotA1(320, 100, 6, 0, 1, 0), "bouncing", ID_INVALID, [1]);
    CreateCurveLaserA1(320, 100, 9, 45, 20, 9, 1, 0);
    CreateItemA1(ITEM_POINT, 100, 400, 1);
    Steer(CreateShotA1(320, 100, 8, 0, 1, 0));
    yield;
}
task Steer(shot) {
    while (!Obj_IsDeleted(shot)) {
        let place = [ObjMove_GetX(shot), ObjMove_GetY(shot)];
        ObjMove_SetAngle(shot, 20 * sin(place[0]));
        yield;
    }
})";

TEST(SteadyFrame, AllocatesNothing) {
    const TempFolder folder;
    Engine engine({.game = folder.write("stage.dnh", busyStage)});
    if (allocations == 0) GTEST_SKIP() << "allocations are not counted under the sanitizers";
    while (engine.frame() < 2000) engine.step();
    const std::size_t before = allocations;
    for (int tick = 0; tick < 30; ++tick) engine.step();
    EXPECT_EQ(allocations, before);
    EXPECT_GT(engine.field().shots(Side::Enemy).size(), 500U);
}

}  // namespace
}  // namespace tamakaze
