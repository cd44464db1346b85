#include "tools/dump.hpp"

#include <gmock/gmock.h>

#include "base/encoding.hpp"
#include "formats/replay.hpp"
#include "formats/saved_area.hpp"
#include "support/archive_file.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct DumpTest : testing::Test {
    std::string dumpOf(const std::string& name, std::string_view bytes) {
        return dump(disk.write(name, bytes), warnings);
    }

    TempFolder disk;
    RecordingReporter warnings;
};

TEST_F(DumpTest, AShotSheetHasItsDefaultsAndFirstFrame) {
    disk.write("script/IMG/a.png", "");
    EXPECT_EQ(dumpOf("script/lib/shots.txt",
                     "shot_image = \"./../img/A.png\"\n"
                     "ShotData { id = 7 AnimationData { animation_data = (4, 1, 2, 3, 5) } }"),
              R"({
  "kind": "shot_sheet",
  "image": "./../img/A.png",
  "shots": [
    {"id":7,"rect":[1,2,3,5],"animation":[{"ticks":4,"rect":[1,2,3,5]}],"render":"ALPHA","alpha":255,)"
              R"("collision":[{"radius":3,"x":0,"y":0}],"delay_rect":[-1,-1,-1,-1],"delay_color":[128,128,128],)"
              R"("delay_render":"ADD_ARGB","angular_velocity":[0,0],"fixed_angle":false}
  ]
}
)");
    EXPECT_THAT(warnings.headlines, IsEmpty());
}

TEST_F(DumpTest, AMissingImageIsAWarning) {
    EXPECT_THAT(dumpOf("items.txt", "item_image = \"./a.png\"\nItemData { id = 2 }"), HasSubstr(R"("type":2)"));
    EXPECT_THAT(warnings.headlines,
                ElementsAre(disk.path("items.txt:1:14: warning: cannot find the image \"./a.png\"")));
}

TEST_F(DumpTest, ADefFileIsTheSameInEveryEncoding) {
    const std::string text = "window.title = 東方 \"弾幕\"\r\n", expected = R"({
  "kind": "def",
  "package.script.main": "",
  "window.title": "東方 \"弾幕\"",
  "screen.width": 640,
  "screen.height": 480
}
)";
    EXPECT_EQ(dumpOf("a.def", text), expected);
    EXPECT_EQ(dumpOf("a.def", encode(text, Encoding::Cp932)), expected);
    EXPECT_EQ(dumpOf("a.def", "\xFF\xFE" + encode(text, Encoding::Utf16Le)), expected);
}

TEST_F(DumpTest, ShowsSavesAndReplays) {
    ValueMap area;
    area[u"scores"] = Value::array({Value(1), Value(2.5)});
    EXPECT_THAT(dumpOf("a.dat", writeSavedArea(area)), HasSubstr(R"("values": {"scores":[1,2.5]})"));
    Replay replay;
    replay.stages[3].keys = {{.key = 6, .frame = 120, .state = 1}};
    EXPECT_THAT(dumpOf("r.dat", writeReplay(replay)), HasSubstr(R"("keys":[[120,6,1]])"));
}

TEST_F(DumpTest, ListsAnArchivesFiles) {
    EXPECT_THAT(dumpOf("a.dat", archiveOf({{"img/", "弾.png", "12345"}})),
                HasSubstr(R"({"folder":"img/","name":"弾.png","size":5,"compressed":false,"stored_size":5})"));
}

TEST_F(DumpTest, NamesTheFileThatItCannotShow) {
    EXPECT_THAT(faultOf([&] { dumpOf("a.txt", "let a;"); }), HasSubstr("a.txt: error: this is not a shot sheet"));
    EXPECT_THAT(faultOf([&] { dump(disk.path("none"), warnings); }),
                HasSubstr("none: error: cannot read the file: No such"));
}

}  // namespace
}  // namespace tamakaze
