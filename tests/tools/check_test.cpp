#include "tools/check.hpp"

#include <gmock/gmock.h>

#include "base/encoding.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"
#include "tamakaze/handlers.hpp"
#include "tools/scaffold.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The game that `tamakaze new` makes.
class Check : public testing::Test {
protected:
    Check() { startGame({game.path(), TAMAKAZE_SOURCE_DIR}); }

    /// Gives the line of the change.
    int change(const std::string& file, const std::string& from, const std::string& to) const {
        std::string text = game.read(file);
        const std::size_t at = text.find(from);
        EXPECT_NE(at, std::string::npos) << from;
        game.write(file, text.replace(at, from.size(), to));
        return diagnosticAt({}, text, at, {}).where.line;
    }

    Findings findings(const std::string& path = {}, bool ph3 = false) const {
        return check({.paths = {game.path(path)}, .dataDir = TAMAKAZE_SOURCE_DIR, .ph3 = ph3}, {});
    }

    /// As `file:line: message`.
    std::vector<std::string> told(const std::string& path = {}, bool ph3 = false) const {
        std::vector<std::string> lines;
        for (const Diagnostic& one : findings(path, ph3).all) {
            const std::string name = std::filesystem::path(one.where.path).filename();
            lines.push_back(name + ':' + std::to_string(one.where.line) + ": " + one.message);
        }
        return lines;
    }

    TempFolder game;
};

struct Slip {
    const char *file, *right, *wrong;
    Severity severity;
    const char* cause;
};

constexpr Severity error = Severity::Error, warning = Severity::Warning;
constexpr const char *rings = "script/rings.dnh", *boss = "script/boss.dnh", *stage = "script/stage.dnh",
                     *shots = "script/shots.txt";

// clang-format off
constexpr Slip slips[] = {
    {rings, "rand(0, 360);", "rand(0, 360)", error, "expected ';'"},
    {rings, "CreateShotA1", "CreateShotA", error, "did you mean 'CreateShotA1'?"},
    {rings, "Wait(30)", "wait(30)", error, "did you mean 'Wait'?"},
    {rings, "start + 360", "strat + 360", error, "did you mean 'start'?"},
    {rings, ", 4, 10)", ", 4)", error, "expected CreateShotA1(x, y, speed, angle, graphic, delay)"},
    {rings, "Wait(30)", "Wait(30, 1)", error, "Wait takes 1 argument, got 2"},
    {rings, "BossX(), BossY()", "BossX() BossY()", error, "expected ',' or ')'"},
    {rings, "rand(0, 360);", "rand(0, 360;", error, "this '(' is never closed"},
    {rings, "rand(0, 360);", "rand(0, 360));", error, "this ')' closes nothing"},
    {rings, "Wait(30);", "if (start > 9) { Wait(30);", error, "this '{' is never closed"},
    {rings, "Wait(30);", "if (start > 9) Wait(30);", error, "expected '{'"},
    {rings, "Wait(30);", "Wait(30); }", error, "this '}' is one too many"},
    {rings, "Wait(30);", "if (start = 9) { yield; }", error, "'==' compares"},
    {rings, "Wait(30);", "If (start > 9) { yield; }", error, "did you mean 'if'?"},
    {rings, "let start", "Let start", error, "did you mean 'let'?"},
    {rings, "let start", "start", error, "'start' is not declared"},
    {rings, "let SPOKES = 18;", "let SPOKES = 18; let LIFE = 1;", error, "'LIFE' is declared twice"},
    {rings, "(), 2, start", "(), .5, start", error, "digits on both sides"},
    {rings, "0..SPOKES", "0, SPOKES", error, "expected '..'"},
    {rings, "let SPOKES", "let\u3000SPOKES", error, "full-width space"},
    {rings, "./boss.dnh", "./bos.dnh", error, "cannot find the script script/bos.dnh"},
    {rings, "\"./boss.dnh\"", "./boss.dnh", error, "a path in double quotes"},
    {rings, "#Title[\"Rings\"]", "#Title[\"Rings\"", error, "expected ']'"},
    {rings, "#Title[\"Rings\"]", "#Title[\"Rings]", error, "this string is not closed on its line"},
    {rings, "#TouhouDanmakufu", "#TouhouDanmakfu", warning, "did you mean #TouhouDanmakufu?"},
    {rings, ", 4, 10)", ", 44, 10)", warning, "no shot sheet of this game has the id 44"},
    {stage, "[Plural]", "[plural]", warning, "this counts as Single"},
    {stage, "IceMountain", "IceMountian", error, "did you mean Default_Background_IceMountain.txt?"},
    {boss, "\"shots.txt\"", "\"shots.txt", error, "this string is not closed on its line"},
    {boss, "boss.png", "bos.png", warning, "did you mean boss.png?"},
    {boss, "GetCurrentScriptDirectory() ~ \"shots", "\"./shots", warning, "GetCurrentScriptDirectory() ~"},
    {boss, "@MainLoop", "@Mainloop", warning, "did you mean @MainLoop?"},
    {boss, "Obj_Delete(boss);", "SetPlayerInvincible(boss);", error, "'SetPlayerInvincible' is not declared"},
    {boss, "Obj_Delete(boss);", "return 1;", error, "only a function can return a value"},
    {shots, "shots.png", "shot.png", error, "did you mean shots.png?"},
    {shots, "collision = 4", "colision = 4", warning, "did you mean 'collision'?"},
    {shots, "render =", "Render =", warning, "did you mean 'render'?"},
    {shots, "ShotData { id = 2", "Shotdata { id = 2", warning, "did you mean 'ShotData'?"},
    {shots, "64, 96) }", "64, 96)", warning, "this block lacks its '}'"},
    {rings, "Wait(30);", "yeild;", error, "did you mean 'yield'?"},
    {shots, "id = 2", "id = 1", warning, "id 1 is used twice: this block replaces the one at line 7"},
    {shots, "(96, 0, 128, 32)", "(96, 0, 182, 32)", warning, "leaves the image, which is 128 by 128"},
    {shots, "(96, 0, 128, 32)", "(96, 0, 128)", error, "rect takes 4 numbers"},
    {shots, "collision = 5", "collision = 5.5", warning, "this counts as 5"},
    {shots, "ShotData {\n\tid = 9\n\trender = ADD_ARGB\n\tcollision = 5", "ShotData {\n\tid = 9", warning, "gets radius 3"},
    {shots, "ADD_ARGB", "add_argb", warning, "no such blend type"},
    {shots, "id = 3", "id = 3.0", error, "id must be a whole number"},
    {shots, "id = 3", "id 3", error, "expected '=' after the key"},
    {shots, "id = 3", "id = 3  handler = homeing", error, "did you mean 'homing'?"},
    {"th_dnh.def", "script/stage.dnh", "script/stag.dnh", error, "cannot find the script script/stag.dnh"},
};
// clang-format on

TEST_F(Check, ReportsEachTypicalSlipAtItsLine) {
    for (const Slip& slip : slips) {
        SCOPED_TRACE(slip.wrong);
        const std::string before = game.read(slip.file);
        const int line = change(slip.file, slip.right, slip.wrong);
        const std::vector<Diagnostic> all = findings().all;
        game.write(slip.file, before);

        const auto isIt = [&](const Diagnostic& one) {
            return one.severity == slip.severity && one.where.path.ends_with(slip.file);
        };
        const auto first = std::ranges::find_if(all, isIt);
        EXPECT_NE(first, all.end());
        if (first == all.end()) continue;
        EXPECT_EQ(first->where.line, line);
        EXPECT_THAT(describe(*first), HasSubstr(slip.cause));
        EXPECT_EQ(std::ranges::count(all, error, &Diagnostic::severity), slip.severity == error ? 1 : 0);
    }
}

TEST_F(Check, TheStarterGameIsClean) {
    EXPECT_EQ(summaryOf(findings("", true)), "3 scripts and 1 sheet: 0 errors, 0 warnings\n");
}

TEST_F(Check, ReportsAllTheErrorsOfAScript) {
    game.write(rings,
               "#TouhouDanmakufu[Single]\nlet a = 1\nlet b = a +;\nfoo(b);\nif (a = 1) { } else { }\nlet c = bar + "
               "baz;\nfoo(c);\nrand(1);\n");
    EXPECT_THAT(told(), ElementsAre(HasSubstr(":2: expected ';'"), HasSubstr(":3: expected a value"),
                                    HasSubstr(":4: 'foo'"), HasSubstr(":5: '='"), HasSubstr(":6: 'bar'"),
                                    HasSubstr(":6: 'baz'"), HasSubstr(":8: rand takes 2")));
}

TEST_F(Check, ReportsAllTheErrorsOfASheet) {
    change(shots, "id = 2", "id = x");
    change(shots, "(0, 32, 32, 64)", "(0, 32)");
    EXPECT_THAT(told(shots),
                ElementsAre("shots.txt:8: id must be a whole number", "shots.txt:13: rect takes 4 numbers"));
}

TEST_F(Check, JudgesAFragmentInsideTheScriptsThatIncludeItAndTellsItsFaultOnce) {
    EXPECT_THAT(told(boss), IsEmpty());
    change(boss, "Live();", "Liv();");
    EXPECT_THAT(told(), ElementsAre("boss.dnh:13: 'Liv' is not declared"));
    EXPECT_EQ(told(boss), told());
}

TEST_F(Check, FollowsAScriptWithNoHeaderAsTheKindThatItIsLoadedAs) {
    game.write("script/items.dnh", "@Initialize { LoadItemData(\"none.txt\"); nothing; }");
    change(stage, "Play(); }", "let here = GetCurrentScriptDirectory(); StartItemScript(here ~ \"items.dnh\"); }");
    EXPECT_THAT(told(),
                ElementsAre("items.dnh:1: there is no file none.txt", "items.dnh:1: 'nothing' is not declared"));
}

TEST_F(Check, GuessesTheKindOfAScriptThatNothingLoadsByAFixedPath) {
    game.write("script/menu.dnh", "@Initialize { ClosePackage(); }");
    game.write("script/stage3.dnh", "@Initialize { GetPlayerX(; }");
    game.write("manual.html", "<pre>#TouhouDanmakufu[Single] @Initialize</pre>");
    EXPECT_THAT(told(), ElementsAre("stage3.dnh:1: this '(' is never closed"));
    EXPECT_EQ(findings().count(error), 0);
    EXPECT_EQ(findings("script/stage3.dnh").count(error), 1);
    change(stage, "\"flames.dnh\"", "\"stage3.dnh\"");
    EXPECT_EQ(findings().count(error), 1);
}

TEST_F(Check, SaysNothingOfPathsThatVaryOrAreNeverReached) {
    change(rings, "task Attack {",
           "task Unused { LoadSound(\"a.wav\"); }\ntask Attack { let p = \"b.wav\"; p = \"c\" ~ p; LoadSound(p);");
    EXPECT_THAT(told(), IsEmpty());
}

TEST_F(Check, ReportsWhatPh3LacksOnlyWhenAsked) {
    change(rings, "Wait(30);", "StartSuperFreeze(1); // 弾幕の弾幕");
    game.write(stage, std::string(byteOrderMark) + game.read(stage));
    EXPECT_THAT(told(), IsEmpty());
    EXPECT_THAT(told("", true),
                ElementsAre("rings.dnh:17: ph3 has no 'StartSuperFreeze'", HasSubstr("rings.dnh:17: ph3 reads UTF-8"),
                            HasSubstr("stage.dnh:1: ph3 cannot read")));
}

TEST_F(Check, ReadsTheDefinitionsThatAScriptLoads) {
    change(rings, "Wait(30);", "LoadDefinitions(\"defs/art.json\");");
    game.write("defs/art.json", R"({"image": "script/shots.png", "patterns": {"ball": {"rect": [0, 0, 32, 32]}}})");
    EXPECT_THAT(told(), IsEmpty());
    change("defs/art.json", "\"rect\"", "\n\"rcet\"");
    EXPECT_THAT(told(), ElementsAre(testing::AllOf(HasSubstr("art.json:2:"), HasSubstr("rcet"))));
}

TEST_F(Check, GivesProgramsJson) {
    change(rings, "Wait(30)", "Wai(30)");
    EXPECT_THAT(
        toJson(findings()),
        HasSubstr(R"("line":17,"column":3,"message":"'Wai' is not declared","notes":["did you mean 'Wait'?"])"));
}

TEST_F(Check, NewRefusesAFolderThatHoldsAnything) {
    game.write(rings, "mine");
    EXPECT_THAT(faultOf([&] { startGame({game.path(), TAMAKAZE_SOURCE_DIR}); }), HasSubstr("exists already"));
    EXPECT_EQ(game.read(rings), "mine");
}

}  // namespace
}  // namespace tamakaze
