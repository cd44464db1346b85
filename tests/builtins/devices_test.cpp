// Built-ins that need a player's hands or a clock, and so have no case recorded from ph3.
#include "support/game_rig.hpp"

namespace tamakaze {
namespace {

class DeviceBuiltins : public GameRig {
protected:
    void startStage(const std::string& code) {
        disk.write("main.dnh", "#TouhouDanmakufu[Stage]\nfunction Say(x) { WriteLog(itoa(x)); }\n" + code);
        start({.mainScript = "main.dnh", .isPackage = false});
    }

    void writeMenu(const std::string& name, const std::string& result) {
        disk.write(name, "@MainLoop { if (GetVirtualKeyState(VK_PAUSE) == KEY_PUSH) { return; } WriteLog(\"" + name +
                             "\"); SetScriptResult(" + result + "); CloseScript(GetOwnScriptID()); }");
    }
};

TEST_F(DeviceBuiltins, AKeyIsPushedHeldPulledAndFree) {
    startStage("@MainLoop { Say(GetKeyState(KEY_A)); }");
    tick(holding("A"), 2);
    tick({}, 2);
    EXPECT_EQ(reporter.logged, "1;3;2;0;");
}

TEST_F(DeviceBuiltins, APackageAsksForTheSettingsAndReadsTheFrameCost) {
    disk.write("main.dnh", "#TouhouDanmakufu[Package]\n@MainLoop { OpenSettings(); WriteLog(itoa(GetFrameCost())); }");
    start({.mainScript = "main.dnh"});
    EXPECT_FALSE(game->wantsSettings);
    game->frameCost = 7;
    tick();
    EXPECT_TRUE(game->wantsSettings);
    EXPECT_EQ(reporter.logged, "7;");
}

TEST_F(DeviceBuiltins, TheMouseIsRead) {
    startStage(
        "@MainLoop { Say(GetMouseState(MOUSE_RIGHT)); Say(GetMouseX()); Say(GetMouseY()); Say(GetMouseMoveZ()); }");
    tick({.mouseButtons = 0b010, .mouse = {30, 40}, .wheel = -120});
    EXPECT_EQ(reporter.logged, "1;30;40;-120;");
}

TEST_F(DeviceBuiltins, AScriptsKeyAndButtonStandAgainstThePlayers) {
    startStage(R"(@Initialize { AddVirtualKey(VK_SHOT, KEY_Q, 20); }
                  @MainLoop { Say(GetVirtualKeyState(VK_SHOT)); Say(GetVirtualKeyState(VK_BOMB)); })");
    Bindings bindings = defaultBindings();
    bindings[vk::Shot] = bindings[vk::Bomb] = {scanCodeNamed("W"), 30};
    game->input.usePlayersBindings(bindings);
    for (const RawInput& raw : {holding("W"), RawInput{.pad = 1 << 30}, holding("Q"), RawInput{.pad = 1 << 20}})
        tick(raw);
    EXPECT_EQ(reporter.logged, "0;1;0;3;1;2;3;0;");
}

TEST_F(DeviceBuiltins, AScriptSetsThePace) {
    startStage(R"(@Initialize { StartSlow(TARGET_ALL, 20); SetSkipModeKey(KEY_TAB); }
                  @MainLoop { StopSlow(TARGET_ALL); })");
    EXPECT_EQ(game->skipKey, 15);
    EXPECT_EQ(game->tickRate(), 20);
    tick();
    EXPECT_EQ(game->tickRate(), 60);
}

TEST_F(DeviceBuiltins, TimeFollowsTheClock) {
    startStage("@MainLoop { if (GetStageTimeF() == 30) { Say(GetStageTime()); Say(GetCurrentFps()); } }");
    tick({}, 40);
    EXPECT_EQ(reporter.logged, "500;60;");

    disk.write("package.dnh", "@MainLoop { WriteLog(itoa(GetPackageTime())); }");
    start({.mainScript = "package.dnh"});
    tick({}, 3);
    EXPECT_EQ(reporter.logged, "500;60;0;17;34;");
}

TEST_F(DeviceBuiltins, AStageNamesItsOwnMenus) {
    writeMenu("pause", "RESULT_CANCEL");
    writeMenu("end", "RESULT_SAVE_REPLAY");
    writeMenu("save", "RESULT_END");
    startStage(
        R"(@Initialize { SetPauseScriptPath("pause"); SetEndSceneScriptPath("end"); SetReplaySaveSceneScriptPath("save"); }
                  @MainLoop { if (GetStageTimeF() == 5) { CloseStgScene(); } })");
    tap("ESCAPE");
    tick({}, 20);
    EXPECT_EQ(reporter.logged, "pause;end;save;");
    EXPECT_TRUE(game->isOver());
    EXPECT_FALSE(game->wantsRestart());
}

TEST_F(DeviceBuiltins, BackspaceAsksForARestart) {
    startStage("");
    tap("BACK");
    EXPECT_TRUE(game->wantsRestart());
}

}  // namespace
}  // namespace tamakaze
