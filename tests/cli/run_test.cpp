#include "tamakaze/run.hpp"

#include <gmock/gmock.h>

#include <csignal>

#include "formats/replay.hpp"
#include "support/temp_folder.hpp"

namespace tamakaze {
namespace {

using testing::HasSubstr;

class Command : public testing::Test {
protected:
    /// Gives the status, and leaves all that was printed in `output`.
    int runHeadless(const std::string& game, std::vector<std::string> options = {}, const Handlers& handlers = {}) {
        options.insert(options.begin(), {"tamakaze", "run", disk.path(game), "--headless"});
        std::vector<const char*> arguments;
        arguments.reserve(options.size());
        for (const std::string& option : options) arguments.push_back(option.c_str());
        testing::internal::CaptureStdout();
        testing::internal::CaptureStderr();
        const int status = run(static_cast<int>(arguments.size()), arguments.data(), handlers, TAMAKAZE_SOURCE_DIR);
        output = testing::internal::GetCapturedStderr() + testing::internal::GetCapturedStdout();
        return status;
    }

    TempFolder disk;
    std::string output;
};

TEST_F(Command, AFolderWithNoPackageListsItsScripts) {
    EXPECT_EQ(runHeadless(""), 1);
    EXPECT_THAT(output, HasSubstr("there is nothing to play here"));
    disk.write("script/boss.dnh", "#TouhouDanmakufu[Single]");
    disk.write("th_dnh.def", "window.title = A");
    EXPECT_EQ(runHeadless(""), 1);
    EXPECT_THAT(output, HasSubstr("the script menu needs a window: name a script\n  note: script/boss.dnh\n"));
}

TEST_F(Command, AScriptGetsItsGamesScreenAndOurPlayerIfItsOwnIsMissing) {
    disk.write("th_dnh.def", "screen.width = 800");
    disk.write("script/a.dnh", "#TouhouDanmakufu[Stage]\n#Player[\"./gone.dnh\"]\nWriteLog(itoa(GetScreenWidth()));");
    EXPECT_EQ(runHeadless("script/a.dnh", {"--frames", "1"}), 0);
    EXPECT_THAT(output, HasSubstr("log: 800\n"));
}

TEST_F(Command, APlayerFromOutsideTheGameCanReadItsOwnFolder) {
    disk.write("game/a.dnh", "#TouhouDanmakufu[Stage]");
    disk.write("guest/parts/hello.dnh", "WriteLog(\"hello\");");
    const std::string player = disk.write("guest/p.dnh", "#TouhouDanmakufu[Player]\n#include \"./parts/hello.dnh\"");
    EXPECT_EQ(runHeadless("game/a.dnh", {"--frames", "1", "--player", player}), 0);
    EXPECT_THAT(output, HasSubstr("log: hello"));
}

TEST_F(Command, AFaultyPlayerIsReportedAndPassedOver) {
    disk.write("player.dnh", "#TouhouDanmakufu[Player]\n#Text[\"open]");
    disk.write("a.dnh", "#TouhouDanmakufu[Stage]\n#Player[\"./player.dnh\"]");
    EXPECT_EQ(runHeadless("a.dnh", {"--frames", "1"}), 0);
    EXPECT_THAT(output, HasSubstr("player.dnh:2:7: warning:"));
}

TEST_F(Command, AMissingSystemIsBlamedOnTheScriptThatNamesIt) {
    disk.write("a.dnh", "#TouhouDanmakufu[Stage]\n#System[\"./gone.dnh\"]");
    EXPECT_EQ(runHeadless("a.dnh"), 1);
    EXPECT_THAT(output, HasSubstr("a.dnh:1:1: error: cannot find the script gone.dnh"));
}

TEST_F(Command, PlayingAgainStartsWithNoCommonData) {
    disk.write("again.dnh", "@Initialize { SetScriptResult(RESULT_RETRY); CloseScript(GetOwnScriptID()); }");
    disk.write("a.dnh", R"(#TouhouDanmakufu[Stage]
        @Initialize { WriteLog(GetCommonData("a", "new")); SetCommonData("a", "old"); SetPauseScriptPath("again.dnh"); })");
    EXPECT_EQ(runHeadless("a.dnh", {"--frames", "20", "--input", disk.write("keys", "5 PAUSE\n6")}), 0);
    EXPECT_THAT(output, HasSubstr("log: new\nlog: new\n20 frames"));
}

TEST_F(Command, OtherDialectsAreNamed) {
    for (const auto& [script, message] : {
             std::pair("#東方弾幕風\n#ScriptVersion[2]\nscript_enemy_main { }", "made for Danmakufu 0.12m"),
             {"#TouhouDanmakufu[Plural]\n#ScriptPathData\n#ScriptPath[a.txt]\n#EndScriptPathData",
              "made for Danmakufu 0.12m"},
             {"#TouhouDanmakufu[Stage]\nfor (int i = 0; i < 3; i++) { }", "made for ph3sx"},
             {"#TouhouDanmakufu[Stage]\nlet a = ObjPatternShot_Create();", "made for ph3sx"},
             {"#TouhouDanmakufu[Stage]\n// int a?\nlet a = \"why?\"; b = 1;", "error: 'b' is not declared"},
         }) {
        disk.write("a.dnh", script);
        EXPECT_EQ(runHeadless("a.dnh", {"--frames", "5"}), 1);
        EXPECT_THAT(output, HasSubstr(message));
    }
}

struct Interrupter {
    static void init(Projectile /*shot*/, const Arguments& arguments) {
        std::raise(static_cast<int>(arguments.get(0, 0)));
    }
};

TEST_F(Command, ASignalEndsTheRunWithItsReport) {
    for (const int signal : {SIGINT, SIGTERM}) {
        disk.write("a.dnh", R"(#TouhouDanmakufu[Stage]
            @MainLoop { ObjShot_SetHandler(CreateShotA1(9, 9, 0, 0, 1, 0), "stop", ID_INVALID, [)" +
                                std::to_string(signal) + "]); }");
        EXPECT_EQ(runHeadless("a.dnh", {"--report", disk.path("report")}, Handlers().add<Interrupter>("stop")), 0);
        EXPECT_THAT(disk.read("report"), HasSubstr("\"frames\": 1,"));
    }
}

/// A package plays two stages of 200 frames, each with a point a frame, and saves the replay.
class Replays : public Command {
protected:
    void SetUp() override {
        writeStage("");
        disk.write("script/game/main.dnh", R"(#TouhouDanmakufu[Package]
            @Initialize { Main(); }
            @MainLoop { yield; }
            task Main {
                InitializeStageScene();
                ascent (index in 1..3) {
                    SetStageIndex(index);
                    SetStageMainScript("script/stage.dnh");
                    SetStagePlayerScript("script/player/default_player/Default_Player_Rumia.txt");
                    StartStageScene();
                    while (GetStageSceneState() != STAGE_STATE_FINISHED) { yield; }
                }
                FinalizeStageScene();
                SaveReplay(1, "Me");
                ClosePackage();
            })");
        ASSERT_EQ(runHeadless("script/game/main.dnh", {"--input", disk.write("keys", "1 LEFT SHOT\n90 UP")}), 0)
            << output;
    }

    void writeStage(const std::string& atFrame130, const std::string& lastFrame = "200") {
        disk.write("script/stage.dnh", "#TouhouDanmakufu[Stage]\n@MainLoop { if (GetStageTimeF() == 130) { " +
                                           atFrame130 + " } if (GetStageTimeF() == " + lastFrame +
                                           ") { CloseStgScene(); } else { AddScore(1); } }");
    }

    int verify(const std::string& game) { return runHeadless(game, {"--replay", disk.path(replay)}); }

    const std::string replay = "script/game/replay/main_replay01.dat";
};

TEST_F(Replays, HoldAHashForEachSecond) {
    EXPECT_EQ(readReplay("", disk.read(replay)).stages.at(2).stateHashes.size(), 3);
}

TEST_F(Replays, VerifyOnAStageOrAPackage) {
    EXPECT_EQ(verify("script/stage.dnh"), 0);
    EXPECT_THAT(output, HasSubstr("the replay holds: score 200 at frame 200"));
    EXPECT_EQ(verify("script/game/main.dnh"), 0);
    EXPECT_THAT(output, HasSubstr("the replay holds: score 400 at frame 200"));
}

TEST_F(Replays, NameTheFrameOfADepartureThatTheScoreDoesNotShow) {
    writeStage("rand(0, 1);");
    EXPECT_EQ(verify("script/game/main.dnh"), 1);
    EXPECT_THAT(output, HasSubstr("the replay departs in stage 1 at frame 180"));
}

TEST_F(Replays, GiveBothFiguresIfTheStageEndsEarlyOrNever) {
    writeStage("", "150");
    EXPECT_EQ(verify("script/stage.dnh"), 1);
    EXPECT_THAT(output, HasSubstr("it stores score 200 at frame 200, but the stage ended with score 150 at frame 150"));
    writeStage("", "-1");
    EXPECT_EQ(verify("script/stage.dnh"), 1);
    EXPECT_THAT(output, HasSubstr("but the stage was still going with score 3800 at frame 3800"));
}

}  // namespace
}  // namespace tamakaze
