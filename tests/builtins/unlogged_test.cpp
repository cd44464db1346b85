// Built-ins whose effect neither ph3's log nor its snapshots can pin down.
#include "game/stage.hpp"
#include "support/game_rig.hpp"

namespace tamakaze {
namespace {

class UnloggedBuiltins : public GameRig {
protected:
    void startStage(const std::string& code) {
        disk.write("nothing.dnh", "");
        disk.write("main.dnh", "#TouhouDanmakufu[Stage]\n#System[\"./nothing.dnh\"]\n" + code);
        start({.mainScript = "main.dnh", .isPackage = false});
    }
};

TEST_F(UnloggedBuiltins, InvalidPrioritiesAreCleared) {
    startStage("@Initialize { SetInvalidRenderPriorityA1(5, 9); } @MainLoop { ClearInvalidRenderPriority(); }");
    EXPECT_TRUE(game->view.invalidPriorities);
    tick();
    EXPECT_FALSE(game->view.invalidPriorities);
}

TEST_F(UnloggedBuiltins, ABossScenesAttacksLoadBeforeItIsRegistered) {
    disk.write("attack.dnh", R"(@Loading { WriteLog("loaded"); })");
    startStage(R"(@Initialize {
        let scene = ObjEnemyBossScene_Create();
        ObjEnemyBossScene_Add(scene, 0, "attack.dnh");
        ObjEnemyBossScene_LoadInThread(scene);
    })");
    tick();
    EXPECT_EQ(reporter.logged, "loaded;");
}

TEST_F(UnloggedBuiltins, ATakenItemLeavesItsScoreUnlessToldNotTo) {
    const auto rowsAfter = [&](const std::string& statement) {
        startStage("@Initialize { let item = CreateItemA1(ITEM_POINT, GetPlayerX(), GetPlayerY(), 10);" + statement +
                   "}");
        tick({}, 3);
        const Field& field = game->package.stage()->field;
        EXPECT_EQ(field.tally.score, 10);
        return field.rows.size();
    };
    EXPECT_EQ(rowsAfter(""), rowsAfter("ObjItem_SetRenderScoreEnable(item, false);") + 1);
}

}  // namespace
}  // namespace tamakaze
