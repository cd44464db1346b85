#include "game/archives.hpp"

#include <gmock/gmock.h>

#include "files/game_folder.hpp"
#include "game/script_info.hpp"
#include "support/archive_file.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"

namespace tamakaze {
namespace {

using testing::HasSubstr;

class ArchivesTest : public testing::Test {
protected:
    bool add(const std::string& path, const std::string& bytes) {
        game.write(path, bytes);
        folder.refresh();
        return addArchive(folder, path, reporter);
    }

    TempFolder game, data;
    std::string standIn = data.write("scripts/default_system/System.txt", "ours");
    GameFolder folder{game.path(), {}, data.path()};
    RecordingReporter reporter;
};

TEST_F(ArchivesTest, AFileIsFoundByItsBareNameUnlessTheDiskHasIt) {
    game.write("here/a.txt", "disk");
    add("x/pack.dat", archiveOf({{"img/", "a.txt", "packed"}, {"", "弾.txt", ""}}, true));
    EXPECT_EQ(folder.read("anywhere/a.txt"), "packed");
    EXPECT_EQ(folder.read("here/a.txt"), "disk");
    EXPECT_EQ(folder.read("弾.txt"), "");
    EXPECT_FALSE(folder.exists("anywhere/A.txt"));
}

TEST_F(ArchivesTest, FoldersChooseAmongFilesOfOneName) {
    add("pack.dat", archiveOf({{"red/", "a.txt", "red"}, {"blue/", "a.txt", "blue"}}));
    EXPECT_EQ(folder.read("script/blue/a.txt"), "blue");
    EXPECT_FALSE(folder.exists("script/green/a.txt"));
}

TEST_F(ArchivesTest, OurOwnFileGivesWayOnlyToACopyFromTheSameFolder) {
    add("a.dat", archiveOf({{"mine/", "System.txt", "namesake"}}));
    EXPECT_EQ(folder.read("script/default_system/System.txt"), "ours");
    folder.removeAddedArchives();
    add("b.dat", archiveOf({{"default_system/", "System.txt", "copy"}}));
    EXPECT_EQ(folder.read("script/default_system/System.txt"), "copy");
}

TEST_F(ArchivesTest, TwoArchivesMayNotShareAName) {
    add("a.dat", archiveOf({{"", "same.txt", "1"}}));
    EXPECT_TRUE(addArchive(folder, "A.DAT", reporter));
    EXPECT_THAT(faultOf([&] {
                    add("b.dat", archiveOf({{"other/", "same.txt", "2"}}));
                }),
                HasSubstr("the archives A.DAT and b.dat both hold a file named same.txt"));
}

TEST_F(ArchivesTest, ScriptsInAnArchiveAreListedAndSeeTheirFiles) {
    const std::string header = "#TouhouDanmakufu[Single]\n#ScriptVersion[3]\n#Title[\"Packed\"]";
    game.write("script/x/game.dat", archiveOf({{"boss/", "one.dnh", header}, {"img/", "a.png", "image"}}));
    game.write("script/x/save.dat", "RecordBufferFile");
    const std::vector<ScriptInfo> scripts = scriptsIn(folder, "script/x/", reporter);
    ASSERT_EQ(scripts.size(), 1);
    EXPECT_EQ(scripts[0].path, folder.root() + "script/x/boss/one.dnh");
    EXPECT_EQ(scripts[0].title, "Packed");
    EXPECT_EQ(folder.read("script/x/boss/a.png"), "image");
    EXPECT_FALSE(folder.exists("script/y/a.png"));
    EXPECT_THAT(reporter.headlines, testing::IsEmpty());
}

TEST_F(ArchivesTest, EveryCutIsReported) {
    const std::string whole = archiveOf({{"img/", "a.txt", "some text"}}, true);
    for (std::size_t size = std::string_view("ArchiveFile").size(); size < whole.size(); ++size) {
        if (add("cut.dat", whole.substr(0, size))) {
            EXPECT_EQ(faultOf([&] { folder.read("a.txt"); }),
                      "a.txt: error: the file's copy in its archive is damaged");
        } else {
            EXPECT_THAT(std::exchange(reporter.headlines, {}),
                        testing::ElementsAre(HasSubstr("cut.dat: warning: cannot read this archive")));
        }
    }
}

TEST_F(ArchivesTest, AFileThatClaimsTooMuchIsRefusedUnread) {
    std::string bytes = archiveOf({{"", "a", "text"}}, true);
    constexpr std::size_t highByteOfSize = 20 + 4 + 4 + 6 + 4 + 3;
    bytes[highByteOfSize] = 0x7f;
    add("big.dat", bytes);
    EXPECT_THAT(faultOf([&] { folder.read("a", SIZE_MAX); }), HasSubstr("larger than the limit of 512 MiB"));
    EXPECT_THAT(faultOf([&] { folder.readText("a"); }), HasSubstr("larger than the limit of 32 MiB"));
}

}  // namespace
}  // namespace tamakaze
