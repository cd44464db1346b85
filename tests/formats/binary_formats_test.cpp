#include <gmock/gmock.h>

#include "base/random.hpp"
#include "formats/record.hpp"
#include "formats/replay.hpp"
#include "formats/saved_area.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"

namespace tamakaze {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::StartsWith;

TEST(SavedArea, HasTheLayoutOfPh3) {
    ValueMap area;
    area[u"表"] = Value::string(u"a");
    area[u"void"];
    EXPECT_EQ(writeSavedArea(area),
              "RecordBufferFile\2\0\0\0"
              "\xFF\2\0\0\0\x95\x5C\16\0\0\0\3\0\0\0\1\0\0\0\1\0\0\0a\0"
              "\2\7\0\0\0\x95\x5C_size\4\0\0\0\16\0\0\0"s);
}

TEST(SavedArea, OneThatPh3WroteIsWrittenBackUnchanged) {
    const std::string bytes = contentsOf(TAMAKAZE_SOURCE_DIR "/tests/conformance/language/parts/saved_area.dat");
    EXPECT_EQ(writeSavedArea(readSavedArea("a.dat", bytes)), bytes);
}

TEST(SavedArea, KeepsKeysThatPh3WouldSpoil) {
    ValueMap area;
    area[u"größe"] = Value(1.5);
    area[u"font"] = Value::array({Value::string(u"a"), Value::string(u"")});
    area[u"font_size"] = Value::boolean(true);
    const ValueMap loaded = readSavedArea("a.dat", writeSavedArea(area));
    ASSERT_EQ(loaded.sortedKeys(), area.sortedKeys());
    for (const std::u16string& key : area.sortedKeys()) EXPECT_TRUE(*loaded.find(key) == area[key]);
}

TEST(SavedArea, AnEmptyArrayLoadsAsVoid) {
    ValueMap area;
    area[u"a"] = Value::string(u"");
    EXPECT_TRUE(readSavedArea("a.dat", writeSavedArea(area)).find(u"a")->isVoid());
}

TEST(SavedArea, RefusesHugeCountsAndEndlessNesting) {
    const auto faultIn = [](const std::string& value) {
        Record record;
        record.setRaw("a", value);
        return faultOf([&] { readSavedArea("a.dat", "RecordBufferFile" + record.write()); });
    };
    EXPECT_EQ(faultIn("\3\0\0\0\xFF\xFF\xFF\x7F"s), "a.dat: error: cannot read this save: its data ends too early");
    std::string nested;
    for (int i = 0; i < 100000; ++i) nested += "\3\0\0\0\1\0\0\0"s;
    EXPECT_THAT(faultIn(nested), HasSubstr("nested"));
}

Replay sampleReplay() {
    Replay replay{.player = {"Default_Rumia", "Rumia.txt", "Rumia"}, .userName = "霊夢", .totalScore = 1LL << 40};
    replay.date = {.year = 2014, .month = 2, .day = 28};
    replay.userData[u"rank"] = Value(3);
    StageReplay& stage = replay.stages[10];
    stage = {.mainScriptId = "Stage", .seed = 0xFFFFFFFE, .frameEnd = 99, .graze = 7, .playerPower = 1.25};
    stage.frameRates = {60, 59.5};
    stage.keys = {{6, 0, 1}, {6, 1, 3}};
    stage.commonData["area"][u"key"] = Value::string(u"text");
    return replay;
}

TEST(Replay, UsesTheKeysAndTypesOfPh3) {
    const std::string bytes = writeReplay(sampleReplay());
    ASSERT_THAT(bytes, StartsWith("REPLAY"));
    const Record file = Record::read(bytes.substr(6)), stage = file.record("stage10");
    using Type = Record::Type;
    using testing::UnorderedElementsAre;
    EXPECT_THAT(file.keysOf(Type::Integer), UnorderedElementsAre("version", "stageCount"));
    EXPECT_THAT(file.keysOf(Type::Raw), UnorderedElementsAre("stageIndexList", "totalScore", "date"));
    EXPECT_THAT(file.keysOf(Type::Double), UnorderedElementsAre("fpsAvarage"));
    EXPECT_THAT(stage.keysOf(Type::Integer),
                UnorderedElementsAre("randSeed", "frameEnd", "playerRebirthFrame", "countFramePerSecond"));
    EXPECT_THAT(stage.keysOf(Type::Raw),
                UnorderedElementsAre("scoreStart", "scoreLast", "graze", "point", "listFramePerSecond"));
    EXPECT_THAT(stage.keysOf(Type::Double), UnorderedElementsAre("playerLife", "playerBombCount", "playerPower"));
    EXPECT_EQ(file.bytes("userName"), "\x0A\x97\x22\x59");
    EXPECT_EQ(stage.record("recordKey").bytes("data").substr(12), "\6\0\0\0\1\0\0\0\3\0\0\0"s);
}

TEST(Replay, ReadsWhatItWrote) {
    const std::string bytes = writeReplay(sampleReplay());
    const Replay replay = readReplay("r.dat", bytes);
    EXPECT_EQ(replay.userName, "霊夢");
    EXPECT_EQ(replay.stages.at(10).seed, 0xFFFFFFFE);
    EXPECT_EQ(replay.stages.at(10).keys, sampleReplay().stages[10].keys);
    EXPECT_EQ(writeReplay(replay), bytes);
}

TEST(Replay, DamageIsAFaultOrHarmless) {
    const std::string bytes = writeReplay(sampleReplay());
    for (std::size_t size = 0; size < bytes.size(); size += 7) {
        EXPECT_THAT(faultOf([&] { readReplay("r.dat", bytes.substr(0, size)); }),
                    StartsWith("r.dat: error: cannot read"));
    }
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        std::string damaged = bytes;
        damaged[random.next() % damaged.size()] = static_cast<char>(random.next());
        EXPECT_NO_THROW(faultOf([&] { readReplay("r.dat", damaged); }));
    }
}

}  // namespace
}  // namespace tamakaze
