#include <gmock/gmock.h>

#include "files/game_folder.hpp"
#include "game/file_objects.hpp"
#include "game/script_info.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"
#include "world/world.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct GameFilesTest : testing::Test {
    TempFolder disk;
    GameFolder folder{disk.path()};
    RecordingReporter warnings;
    World world;
    TextFile& text = world.create<TextFile>(ObjectKind::TextFile);
};

TEST_F(GameFilesTest, AHeadersPathsAreResolvedFromItsScript) {
    disk.write("script/a/main.txt",
               R"(#TouhouDanmakufu[Stage] #Image["./i.png"] #Player["script/p.txt", "./../q.txt"])");
    const ScriptInfo info = readScriptInfo(folder, "script//a/main.txt");
    EXPECT_EQ(info.path, disk.path("script/a/main.txt"));
    EXPECT_EQ(info.image, disk.path("script/a/i.png"));
    EXPECT_EQ(info.system, "");
    EXPECT_THAT(info.players, ElementsAre(disk.path("script/p.txt"), disk.path("script/q.txt")));
    EXPECT_EQ(faultOf([&] { readScriptInfo(folder, "none.txt"); }), "error: cannot find the script none.txt");
}

TEST_F(GameFilesTest, FreePlayersAreFoundAtAnyDepth) {
    for (const char* name : {"Z.txt", "a/deep/b.dnh", "a/picture.PNG"})
        disk.write(std::string("script/player/") + name, "#TouhouDanmakufu[Player]");
    disk.write("script/player/stage.txt", "#TouhouDanmakufu[Stage]");
    disk.write("script/player/broken.txt", "#TouhouDanmakufu[Player] #Title");
    EXPECT_THAT(freePlayers(folder, warnings),
                ElementsAre(testing::Field(&ScriptInfo::id, "b"), testing::Field(&ScriptInfo::id, "Z")));
    EXPECT_THAT(warnings.headlines, ElementsAre(StartsWith("script/player/broken.txt:1:32: warning")));
}

TEST_F(GameFilesTest, AGamesMenuShowsOurPlayerOnlyIfItHasNone) {
    const TempFolder data;
    data.write("scripts/player/default_player/ours.txt", "#TouhouDanmakufu[Player]");
    GameFolder withStandIns(disk.path(), {}, data.path());
    ScriptCatalog catalog(withStandIns);
    catalog.loadPlayers(warnings);
    EXPECT_THAT(catalog.players(), ElementsAre(testing::Field(&ScriptInfo::id, "ours")));
    withStandIns.write("script/player/theirs.txt", "#TouhouDanmakufu[Player]");
    catalog.loadPlayers(warnings);
    EXPECT_THAT(catalog.players(), ElementsAre(testing::Field(&ScriptInfo::id, "theirs")));
}

TEST_F(GameFilesTest, ATextFileIsKeptUntilItIsStoredOrClosed) {
    disk.write("scores.txt", "old");
    ASSERT_TRUE(text.openToWrite(folder, warnings, "scores.txt"));
    EXPECT_EQ(disk.read("scores.txt"), "old");
    world.remove(text);
    EXPECT_EQ(disk.read("scores.txt"), "");
}

TEST_F(GameFilesTest, TextThatCp932CannotHoldComesBackWhole) {
    for (const std::string line : {"表", "größe"}) {
        ASSERT_TRUE(text.openToWrite(folder, warnings, "a.txt"));
        text.lines = {line, ""};
        ASSERT_TRUE(text.store());
        EXPECT_EQ(disk.read("a.txt"), line == "表" ? "\x95\x5C\r\n" : "\uFEFFgröße\r\n");
        ASSERT_TRUE(text.open(folder, "a.txt"));
        EXPECT_THAT(text.lines, ElementsAre(line, ""));
    }
}

TEST_F(GameFilesTest, ARefusedWriteIsAWarning) {
    EXPECT_FALSE(text.openToWrite(folder, warnings, "../a.txt"));
    EXPECT_FALSE(text.store());
    EXPECT_THAT(warnings.headlines, ElementsAre(HasSubstr("warning: a game may write only inside its own folder")));
}

TEST_F(GameFilesTest, ABinaryFileCannotBeReadPastItsEnd) {
    disk.write("a.bin", "abc");
    auto& file = world.create<BinaryFile>(ObjectKind::BinaryFile);
    EXPECT_THAT(faultOf([&] { file.take(1); }), HasSubstr("no open file"));
    ASSERT_TRUE(file.open(folder, "a.bin"));
    EXPECT_EQ(file.takeText(2), "ab");
    EXPECT_EQ(faultOf([&] { file.take(2); }), "error: cannot read 2 bytes at position 2 of a file of 3");
    EXPECT_THAT(faultOf([&] { file.takeText(-1); }), HasSubstr("cannot read -1 bytes"));
}

}  // namespace
}  // namespace tamakaze
