#include <gmock/gmock.h>

#include "base/limits.hpp"
#include "formats/def_file.hpp"
#include "formats/script_header.hpp"
#include "formats/sheet.hpp"
#include "support/diagnostics.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

struct DefFileTest : testing::Test {
    DefFile parse(std::string_view text) { return parseDefFile("a.def", text, warnings); }

    RecordingReporter warnings;
};

TEST_F(DefFileTest, ReadsTheFourKeys) {
    const DefFile def = parse(
        "// screen.width = 700\r\npackage.script.main = script\\A//b.txt // main\r\n"
        "window.title =  東方 = a // b \r\nskip.rate = 20\nscreen.width=800\nscreen.height\u00A0=\u3000600");
    EXPECT_EQ(def.mainScript, "script\\A//b.txt");
    EXPECT_EQ(def.mainScriptPlace.line, 2);
    EXPECT_EQ(def.title, "東方 = a // b");
    EXPECT_EQ(def.screen, (Size{800, 600}));
    EXPECT_THAT(warnings.headlines, IsEmpty());
}

TEST_F(DefFileTest, TakesTheLeadingIntegerAndClampsIt) {
    EXPECT_EQ(parse("").screen, (Size{640, 480}));
    EXPECT_EQ(parse("screen.width = 800;\nscreen.height = 500.9").screen, (Size{800, 500}));
    EXPECT_EQ(parse("screen.width = 99999999999\nscreen.height = \"600\"").screen, (Size{1920, 480}));
    EXPECT_THAT(warnings.headlines,
                testing::Contains("a.def:2:17: warning: expected a number from 480 to 1200; using 480"));
}

TEST_F(DefFileTest, TheLastOfAKeyWinsAndOtherCaseIsIgnored) {
    EXPECT_EQ(parse("screen.width = 700\nscreen.width = 800\nScreen.Width = 900").screen.width, 800);
    EXPECT_THAT(warnings.headlines, ElementsAre("a.def:3:1: warning: this key is ignored; did you mean screen.width?"));
}

TEST_F(DefFileTest, ALineWithoutEqualsSpoilsTheNextKey) {
    EXPECT_EQ(parse("my game\nscreen.width = 800\nscreen.height = 600").screen, (Size{640, 600}));
    EXPECT_THAT(warnings.headlines, ElementsAre(StartsWith("a.def:1:1: warning: this line has no '='")));
}

TEST(ScriptHeader, ReadsEveryLine) {
    const ScriptHeader header = parseScriptHeader("s/a.txt", R"(#東方弾幕風[Stage]
        #ScriptVersion[3] #ID["First"]
        #Title[ "A \"title\"" ] #Text["two
lines"]
        #Image["./i.png"] #System[DEFAULT] #Background["b.txt"] #BGM["m.ogg"]
        #Player["./p.txt",
                // "./old.txt",
                "q.txt"]
        #ReplayName["博麗霊夢と霧雨魔理沙"])");
    EXPECT_EQ(header.type, ScriptType::Stage);
    EXPECT_EQ(header.id, "First");
    EXPECT_EQ(header.title, "A \"title\"");
    EXPECT_EQ(header.text, "two\nlines");
    EXPECT_EQ(header.image, "./i.png");
    EXPECT_EQ(header.system, "");
    EXPECT_EQ(header.background, "b.txt");
    EXPECT_EQ(header.bgm, "m.ogg");
    EXPECT_THAT(header.players, ElementsAre("./p.txt", "q.txt"));
    EXPECT_EQ(header.replayName, "博麗霊夢と霧雨魔理沙");
}

TEST(ScriptHeader, NamesComeFromTheFileIfNotGiven) {
    const ScriptHeader header = parseScriptHeader("s/Default_Rumia.txt", "let a = 1;");
    EXPECT_EQ(header.type, ScriptType::Unknown);
    EXPECT_EQ(header.id, "Default_Rumia");
    EXPECT_EQ(header.replayName, "Default_");
}

TEST(ScriptHeader, IsNotMisledByCommentsAndStrings) {
    const ScriptHeader header = parseScriptHeader("a.txt", R"(/** #ID["no"] **/ let q = '"';
        # a lone " in a remark
        #TouhouDanmakufu[Player] #Title["yes"]
        // #Title["no"]
        let s = "#Title[\"no\"]"; #Titles are remarks)");
    EXPECT_EQ(header.type, ScriptType::Player);
    EXPECT_EQ(header.id, "a");
    EXPECT_EQ(header.title, "yes");
}

TEST(ScriptHeader, AMalformedLineIsAFault) {
    const auto faultIn = [](const char* text) { return faultOf([&] { parseScriptHeader("a.txt", text); }); };
    EXPECT_THAT(faultIn("\n#Title \"a\""), StartsWith("a.txt:2:8: error: expected '['"));
    EXPECT_THAT(faultIn("#Title[\"a\", \"b\"]"), StartsWith("a.txt:1:11: error: expected ']'"));
    EXPECT_EQ(faultIn("#Text[\"a]\n\n"), "a.txt:1:7: error: this string is never closed");
}

struct SheetTest : testing::Test {
    /// The text starts on line 2.
    std::vector<ShotData> shots(const std::string& text) {
        return parseShotSheet("s/a.txt", "shot_image = \"./a.png\"\n" + text, delayColor, warnings).entries;
    }
    ShotData shot(const std::string& keys) { return shots("ShotData { id = 1 " + keys + " }").at(0); }
    std::vector<int> ids(const std::string& text) {
        std::vector<int> found;
        for (const ShotData& entry : shots(text)) found.push_back(entry.id);
        return found;
    }
    std::string faultIn(const std::string& text) {
        return faultOf([&] { shots(text); });
    }

    Color delayColor = initialDelayColor;
    RecordingReporter warnings;
};

TEST_F(SheetTest, FillsInDefaults) {
    const ShotData plain = shot("rect = (0, 0, 32, 64)");
    EXPECT_EQ(plain.render, Blend::Alpha);
    EXPECT_EQ(plain.alpha, 255);
    EXPECT_EQ(plain.delayRender, Blend::AddArgb);
    EXPECT_EQ(plain.delayColor, (Color{128, 128, 128}));
    EXPECT_EQ(plain.maxSpin, 0);
    EXPECT_FALSE(plain.fixedAngle);
    EXPECT_EQ(plain.collision.at(0).radius, 7);
    EXPECT_EQ(shot("rect = (32, 64, 0, 0)").collision.at(0).radius, 7);
    EXPECT_EQ(shot("rect = (0, 0, 8, 8)").collision.at(0).radius, 3);
    EXPECT_EQ(shot("collision = 0").collision.at(0).radius, 0);
}

TEST_F(SheetTest, ReadsEveryShotKey) {
    const ShotData full = shot(
        "rect = (1, 2, 3.9, 4); render = ADD, alpha = 256 /* c */ value = 7\r\n"
        "delay_rect = (5,6,7,8) delay_color = (256, -1, 9) delay_render = INV_DESTRGB // c\n"
        "angular_velocity = rand(-1.5, +2) fixed_angle = true collision = 5.5 collision = (4, -2.7, 3)");
    EXPECT_EQ(full.rect, (IntRect{1, 2, 3, 4}));
    EXPECT_EQ(full.render, Blend::AddRgb);
    EXPECT_EQ(full.alpha, 256);
    EXPECT_EQ(full.delayRect, (IntRect{5, 6, 7, 8}));
    EXPECT_EQ(full.delayColor, (Color{0, 255, 9}));
    EXPECT_EQ(full.delayRender, Blend::InvDestRgb);
    EXPECT_EQ(full.minSpin, -1.5);
    EXPECT_EQ(full.maxSpin, 2);
    EXPECT_TRUE(full.fixedAngle);
    ASSERT_EQ(full.collision.size(), 2);
    EXPECT_EQ(full.collision[0].radius, 5);
    EXPECT_EQ(full.collision[1].centre, (Vec2{-2, 3}));
    EXPECT_THAT(warnings.headlines, IsEmpty());
}

TEST_F(SheetTest, AnAnimationWithoutARectHasRadiusThree) {
    const ShotData animated =
        shot("AnimationData\n{ animation_data = (4,0,0,64,64) animation_data = (2,64,0,128,64) }");
    ASSERT_EQ(animated.animation.size(), 2);
    EXPECT_EQ(animated.animation[1].ticks, 2);
    EXPECT_EQ(animated.firstRect(), (IntRect{0, 0, 64, 64}));
    EXPECT_EQ(animated.collision.at(0).radius, 3);
}

TEST_F(SheetTest, TheDelayColourHoldsForLaterBlocksAndSheetsAndTheRectForAll) {
    const auto two = shots("ShotData{id=1}\ndelay_color = (1,2,3)\nShotData{id=2}\ndelay_rect = (1,2,3,4)");
    EXPECT_EQ(two[0].delayColor, initialDelayColor);
    EXPECT_EQ(two[1].delayColor, (Color{1, 2, 3}));
    EXPECT_EQ(two[0].delayRect, (IntRect{1, 2, 3, 4}));
    EXPECT_EQ(shot("").delayColor, (Color{1, 2, 3}));
    EXPECT_EQ(shot("").delayRect.left, -1);
}

TEST_F(SheetTest, KeepsTheBlocksThatPh3Keeps) {
    EXPECT_THAT(ids("ShotData{id=2000000000}\nShotData{id=007}\nShotData{id=0}"), ElementsAre(0, 7, 2000000000));
    EXPECT_THAT(ids("shotdata{id=1}\nlet a = f(1);\n}\nShotData{id=2 ID=3}"), ElementsAre(2));
    EXPECT_EQ(shots("ShotData{id=1 alpha=9}\nShotData{id=1}").at(0).alpha, 255);
    EXPECT_THAT(warnings.headlines, IsEmpty());
}

TEST_F(SheetTest, WarnsOfWhatPh3LosesInSilence) {
    EXPECT_THAT(ids("ShotData{id=1} ShotData{id=2}"), ElementsAre(1));
    EXPECT_THAT(ids("ShotData{id=-1}"), IsEmpty());
    EXPECT_THAT(ids("ShotData{id=1\nShotData{id=2}"), ElementsAre(2));
    EXPECT_EQ(shot("render = \"ADD\"").render, Blend::Alpha);
    EXPECT_THAT(warnings.headlines,
                ElementsAre(StartsWith("s/a.txt:2:16: warning: this ShotData is skipped"), HasSubstr("needs an id"),
                            HasSubstr("'}' missing"), HasSubstr("using ALPHA")));
}

TEST_F(SheetTest, WarningsAreLimited) {
    std::string text;
    for (int i = 0; i < 100; ++i) text += "ShotData{}\n";
    shots(text);
    EXPECT_EQ(warnings.headlines.size(), limits::warningsPerFile);
}

TEST_F(SheetTest, FailsWherePh3DoesWithPlaceAndCause) {
    EXPECT_EQ(faultIn("ShotData{id=1.0}"), "s/a.txt:2:13: error: id must be a whole number");
    EXPECT_EQ(faultIn("ShotData{alpha=1.5}"), "s/a.txt:2:16: error: alpha must be a whole number");
    EXPECT_THAT(faultIn("ShotData{angular_velocity=.5}"), StartsWith("s/a.txt:2:27: error: expected a number"));
    EXPECT_THAT(faultIn("ShotData id=1}"), StartsWith("s/a.txt:2:10: error: expected '{'"));
    EXPECT_THAT(faultIn("ShotData\n// c\n{id=1}"), StartsWith("s/a.txt:3:5: error: expected '{'"));
    EXPECT_EQ(faultIn("ShotData{id=1\n\n"), "s/a.txt:2:9: error: this '{' is never closed");
    EXPECT_EQ(faultIn("ShotData{rect=(1,2\n}"), "s/a.txt:2:15: error: this '(' is never closed");
    EXPECT_EQ(faultIn("ShotData{rect=(1,2)}"), "s/a.txt:2:10: error: rect takes 4 numbers");
    EXPECT_EQ(faultIn("ShotData{id 1}"), "s/a.txt:2:13: error: expected '=' after the key");
    EXPECT_EQ(faultIn("/* open"), "s/a.txt:2:1: error: this comment is never closed");
    EXPECT_THAT(faultIn("/* a **/"), HasSubstr("never closed"));
    EXPECT_THAT(warnings.headlines, ElementsAre(StartsWith("s/a.txt:2:6: warning: '**/' does not end")));
    EXPECT_EQ(faultIn("/* a ***/"), "");
}

TEST_F(SheetTest, TheImageStartsAtTheSheetOnlyWithDotSlash) {
    const auto read = [&](const std::string& text) { return parseShotSheet("s/a.txt", text, delayColor, warnings); };
    EXPECT_EQ(read("shot_image = \"./../a.png\"").image, "s/../a.png");
    EXPECT_EQ(read("shot_image = \"img/a.png\"").image, "img/a.png");
    EXPECT_EQ(read("\nshot_image = \"a.png\"").imageNotFound.where.line, 2);
    EXPECT_THAT(faultOf([&] { read("shot_image = \"../a.png\""); }), HasSubstr("write \"./../a.png\""));
    EXPECT_THAT(faultOf([&] { read("ShotData{id=1}"); }), HasSubstr("names no image"));
}

TEST_F(SheetTest, ReadsItems) {
    const std::string text =
        "#UserItemData\nitem_image = \"i.png\"\nItemData { id = 3 rect = (0,0,8,8) out = (8,0,16,8) render = ADD_ARGB "
        "}\n"
        "ItemData { id = 4 type = 9 render = MULTIPLY }";
    const auto items = parseItemSheet("i.txt", text, warnings).entries;
    ASSERT_EQ(items.size(), 2);
    EXPECT_EQ(items[0].type, 3);
    EXPECT_EQ(items[0].out, (IntRect{8, 0, 16, 8}));
    EXPECT_EQ(items[0].render, Blend::AddArgb);
    EXPECT_EQ(items[1].type, 9);
    EXPECT_EQ(items[1].render, Blend::Alpha);
}

TEST(SheetKind, FollowsTheContentsAndNotTheFirstLine) {
    EXPECT_EQ(sheetKindOf("#UserShotData\nitem_image = \"a\" // ShotData"), SheetKind::Item);
    EXPECT_EQ(sheetKindOf("#PlayerShotData\nShotData{}"), SheetKind::Shot);
    EXPECT_EQ(sheetKindOf("LoadEnemyShotData(\"ShotData\");"), std::nullopt);
}

}  // namespace
}  // namespace tamakaze
