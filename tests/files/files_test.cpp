#include <gmock/gmock.h>

#include "base/limits.hpp"
#include "files/encoding.hpp"
#include "files/game_folder.hpp"
#include "files/game_root.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"

namespace tamakaze {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Path, SplitsAtEitherSeparator) {
    EXPECT_EQ(folderOf("a/b\\c.d.txt"), "a/b\\");
    EXPECT_EQ(fileNameOf("a\\b/c.d.txt"), "c.d.txt");
    EXPECT_EQ(stemOf("a.b/c.d.txt"), "c.d");
    EXPECT_EQ(folderOf("c.txt"), "");
}

TEST(Path, IsTidiedAsTextAlone) {
    EXPECT_EQ(tidyPath("/g/none/../A.txt"), "/g/A.txt");
    EXPECT_EQ(tidyPath("/g//s\\./../img/"), "/g/img/");
    EXPECT_EQ(tidyPath("/g/s/.."), "/g/");
    EXPECT_EQ(tidyPath("/../../a"), "/a");
    EXPECT_EQ(tidyPath("/g/a.png. "), "/g/a.png");
}

TEST(Encoding, ReadsEachEncodingOfTheFormat) {
    const std::string text = "let s = \"弾幕の表\"; // ソ\r\n";
    const std::string cp932 = "let s = \"\x92\x65\x96\x8B\x82\xCC\x95\x5C\"; // \x83\x5C\r\n";
    EXPECT_EQ(decodeText(cp932), text);
    EXPECT_EQ(encode(text, Encoding::Cp932), cp932);
    EXPECT_EQ(decodeText(text), text);
    EXPECT_EQ(decodeText("\xEF\xBB\xBF" + text), text);
    EXPECT_EQ(decodeText("\xFF\xFE" + encode(text, Encoding::Utf16Le)), text);
    EXPECT_EQ(decodeText("\xFE\xFF" + encode(text, Encoding::Utf16Be)), text);
    EXPECT_EQ(encode("a弾", Encoding::Utf16Le), "a\0\x3E\x5F"s);
}

TEST(Encoding, KeepsAsciiAndEmptyFiles) {
    EXPECT_EQ(decodeText("a ~ \"\\\""), "a ~ \"\\\"");
    EXPECT_EQ(decodeText(""), "");
    EXPECT_EQ(decodeText("\xFF\xFE"), "");
}

TEST(Encoding, ADamagedByteInACommentSparesTheNextLine) {
    EXPECT_THAT(decodeText("// \x92\x65\x96\x8B\x82\xCC\x95\nlet a;"), testing::EndsWith("\nlet a;"));
}

struct GameFolderTest : testing::Test {
    GameFolderTest() { disk.write("game/Script/Main.txt", "main"); }

    TempFolder disk;
    const std::string root = disk.path("game/");
};

TEST_F(GameFolderTest, FindsAFileByAnySpelling) {
    const GameFolder game(disk.path("game"));
    EXPECT_EQ(game.root(), root);
    for (const std::string& path :
         {"script/main.TXT"s, ".\\SCRIPT//none/../Main.txt"s, root + "../GAME/script/main.txt"}) {
        EXPECT_EQ(game.read(path), "main") << path;
        EXPECT_EQ(game.key(path), game.key("Script/Main.txt")) << path;
    }
    EXPECT_EQ(game.shortName(root + "./Script\\Main.txt"), "Script/Main.txt");
    EXPECT_FALSE(game.exists("script"));
    EXPECT_FALSE(game.exists("script/main.txt/"));
    EXPECT_EQ(game.read("script/none.txt"), std::nullopt);
}

TEST_F(GameFolderTest, OnlyDottedPathsStartAtTheirFile) {
    const GameFolder game(root);
    EXPECT_EQ(game.resolve("./a.txt", "script/boss/main.txt"), root + "script/boss/a.txt");
    EXPECT_EQ(game.resolve("..\\a.txt", root + "script/boss/main.txt"), root + "script/a.txt");
    EXPECT_EQ(game.resolve("lib/a.txt", "script/main.txt"), root + "lib/a.txt");
    EXPECT_EQ(game.resolve("/lib/a.txt", "script/main.txt"), root + "lib/a.txt");
}

TEST_F(GameFolderTest, MergesFoldersThatDifferOnlyInCase) {
    disk.write("game/script/other.txt", "other");
    const GameFolder game(root);
    EXPECT_THAT(game.listFiles("script"), ElementsAre(root + "script/Main.txt", root + "script/other.txt"));
}

TEST_F(GameFolderTest, ReadsNamesLeftAsCp932) {
    disk.write("弾/\x95\x5C/\x89\xB9.wav", "sound");
    EXPECT_EQ(GameFolder(disk.path("弾")).read("表/音.WAV"), "sound");
    const GameFolder inner(disk.path("弾/\x95\x5C"));
    EXPECT_THAT(inner.listFiles(""), ElementsAre(disk.path("弾/表/音.wav")));
    EXPECT_EQ(inner.read(inner.root() + "音.wav"), "sound");
}

TEST_F(GameFolderTest, ListsInWindowsOrder) {
    for (const char* name : {"_z", "b", "C", "A", "sub/x", "sub 2/x"}) disk.write("game/d/"s + name, "");
    const GameFolder game(root);
    EXPECT_THAT(game.listFiles("d/"), ElementsAre(root + "d/A", root + "d/b", root + "d/C", root + "d/_z"));
    EXPECT_THAT(game.listFolders("d"), ElementsAre(root + "d/sub/", root + "d/sub 2/"));
    EXPECT_THAT(game.listFiles("none"), IsEmpty());
}

TEST_F(GameFolderTest, StaysInsideItsFolder) {
    disk.write("other/a.txt", "private");
    fs::create_directory_symlink(disk.path("other"), root + "out");
    fs::create_symlink(disk.path("other/a.txt"), root + "out.txt");
    fs::create_symlink("Script/Main.txt", root + "in.txt");
    fs::create_directory_symlink("..", root + "Script/up");
    GameFolder game(root);

    for (const std::string& path : {"../other/a.txt"s, disk.path("other/a.txt"), "out/a.txt"s, "out.txt"s}) {
        EXPECT_FALSE(game.exists(path)) << path;
        EXPECT_THAT(faultOf([&] { game.write(path, "x"); }), HasSubstr("only inside its own folder")) << path;
    }
    EXPECT_THAT(faultOf([&] { game.write("C:/a.txt", "x"); }), HasSubstr("cannot have this name"));
    EXPECT_THAT(faultOf([&] { game.write("..\0/a.txt"s, "x"); }), HasSubstr("cannot have this name"));
    EXPECT_EQ(disk.read("other/a.txt"), "private");
    EXPECT_EQ(game.read("in.txt"), "main");
    EXPECT_THAT(game.listFolders("script"), IsEmpty());
}

TEST_F(GameFolderTest, AdmitsWhatTheCommandLineNames) {
    disk.write("other/replay.dat", "replay");
    disk.write("other/beside.dat", "private");
    disk.write("players/Reimu/shot.png", "image");
    GameFolder game(root);

    EXPECT_EQ(game.read(game.admit(disk.path("other/replay.dat"))), "replay");
    EXPECT_FALSE(game.exists(disk.path("other/beside.dat")));
    EXPECT_FALSE(game.exists(game.admit(disk.path("other/none.dat"))));
    const std::string player = game.admit(disk.path("players/Reimu"));
    EXPECT_EQ(game.read(player + "SHOT.png"), "image");
    EXPECT_THAT(faultOf([&] { game.write(player + "a.txt", "x"); }), HasSubstr("only inside"));
}

TEST_F(GameFolderTest, WritesKeepTheSpellingOnDisk) {
    GameFolder game(root);
    EXPECT_FALSE(game.exists("script/data/a.dat"));
    game.admit(root + "Script/Main.txt");
    game.write("script/main.txt", "new");
    game.write("SCRIPT/Data/a.dat", "saved");

    EXPECT_EQ(disk.read("game/Script/Main.txt"), "new");
    EXPECT_EQ(disk.read("game/Script/Data/a.dat"), "saved");
    EXPECT_EQ(game.read("script/data/A.DAT"), "saved");
    EXPECT_THAT(game.listFiles("script"), ElementsAre(root + "script/Main.txt"));
}

TEST_F(GameFolderTest, AFailedWriteLeavesNothingBehind) {
    GameFolder game(root);
    EXPECT_THAT(faultOf([&] { game.write("script", "x"); }),
                testing::StartsWith("script: error: cannot write the file"));
    EXPECT_EQ(std::distance(fs::recursive_directory_iterator(root), {}), 2);
}

TEST_F(GameFolderTest, TheSaveFolderTakesWritesAndIsReadFirst) {
    GameFolder game(root, disk.path("saves/new"));
    EXPECT_EQ(game.read("script/main.txt"), "main");
    game.write("script/main.txt", "saved");

    EXPECT_EQ(game.read("Script/Main.txt"), "saved");
    EXPECT_EQ(disk.read("saves/new/script/main.txt"), "saved");
    EXPECT_EQ(disk.read("game/Script/Main.txt"), "main");
}

TEST_F(GameFolderTest, OurFilesStandInForMissingOnes) {
    disk.write("data/scripts/default_system/Edited.txt", "ours");
    disk.write("data/scripts/default_system/Plain.txt", "ours");
    disk.write("data/img/shots.png", "art");
    disk.write("game/Script/default_system/Edited.txt", "theirs");
    const GameFolder game(root, {}, disk.path("data"));

    EXPECT_EQ(game.read("script/default_system/edited.txt"), "theirs");
    EXPECT_EQ(game.read("script/default_system/plain.txt"), "ours");
    EXPECT_EQ(game.read("script/default_system/../../resource/tamakaze/img/shots.png"), "art");
    EXPECT_TRUE(game.isStandIn("script/default_system/plain.txt"));
    EXPECT_FALSE(game.isStandIn("script/default_system/edited.txt"));
    EXPECT_EQ(game.listFiles("script/default_system").size(), 2);
}

TEST_F(GameFolderTest, TheRootFollowsFromAFileInIt) {
    EXPECT_EQ(gameRootOf(root + "th_dnh.DEF"), root);
    EXPECT_EQ(gameRootOf(root + "th_def/demo.def"), root);
    EXPECT_EQ(gameRootOf(root + "Script/boss/a.txt"), root);
    EXPECT_EQ(gameRootOf(root + "scripts/a.txt"), root);
    EXPECT_EQ(gameRootOf(root + "lib/a.txt"), root + "lib/");
}

TEST_F(GameFolderTest, RefreshSeesNewFiles) {
    GameFolder game(root);
    EXPECT_FALSE(game.exists("late.txt"));
    disk.write("game/late.txt", "");
    game.refresh();
    EXPECT_TRUE(game.exists("late.txt"));
}

TEST_F(GameFolderTest, RefusesHugeFilesAndAMissingRoot) {
    fs::resize_file(disk.write("game/huge", ""), limits::fileBytes + 1);
    const GameFolder game(root);
    EXPECT_THAT(faultOf([&] { game.read("huge"); }), HasSubstr("huge: error: the file is larger than the limit"));
    EXPECT_THAT(faultOf([&] { game.readText("huge"); }), HasSubstr("larger than the limit"));
    EXPECT_THAT(faultOf([&] { GameFolder(disk.path("none")).root(); }), HasSubstr("no such folder"));
}

}  // namespace
}  // namespace tamakaze
