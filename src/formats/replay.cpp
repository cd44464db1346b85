#include "formats/replay.hpp"

#include <fmt/core.h>

#include "formats/record.hpp"
#include "formats/saved_area.hpp"

namespace tamakaze {
namespace {

constexpr std::string_view signature = "REPLAY";
constexpr std::int32_t version = 1;

/// The number is that of the list that `Field::stateHash` covers, so that hashes of another list are passed over.
constexpr std::string_view hashesKey = "tamakazeStateHashes1", hashCountKey = "tamakazeStateHashCount";

static_assert(sizeof(KeyEvent) == 12 && sizeof(ReplayDate) == 16, "these are stored as they lie in memory");

// Each key is named once, in the `fields` functions. These two carry a field in one direction each.
struct Reading {
    const Record& record;

    /// Replays of early versions of ph3 lack some keys.
    template <class T>
    void operator()(std::string_view key, T& field) const {
        if (!record.has(key)) return;
        if constexpr (std::is_same_v<T, std::string>) {
            field = record.text(key);
        } else if constexpr (std::is_same_v<T, ValueMap>) {
            field = areaOfRecord(record.record(key));
        } else {
            field = record.get<T>(key);
        }
    }
};

struct Writing {
    Record& record;

    void operator()(std::string_view key, const std::string& text) const { record.setText(key, text); }
    void operator()(std::string_view key, const ValueMap& area) const { record.setRecord(key, recordOfArea(area)); }
    void operator()(std::string_view key, std::int32_t number) const { record.setInteger(key, number); }
    void operator()(std::string_view key, std::uint32_t number) const { record.setInteger(key, number); }
    void operator()(std::string_view key, double number) const { record.setDouble(key, number); }
    void operator()(std::string_view key, std::int64_t number) const { record.setRaw(key, bytesOf(number)); }
    void operator()(std::string_view key, const ReplayDate& date) const { record.setRaw(key, bytesOf(date)); }
};

void playerFields(auto& player, const auto& field) {
    field("playerScriptID", player.id);
    field("playerScriptFileName", player.fileName);
    field("playerScriptReplayName", player.replayName);
}

void stageFields(auto& stage, const auto& field) {
    field("mainScriptID", stage.mainScriptId);
    field("mainScriptName", stage.mainScriptName);
    field("mainScriptRelativePath", stage.mainScriptRelativePath);
    playerFields(stage.player, field);
    field("randSeed", stage.seed);
    field("frameEnd", stage.frameEnd);
    field("scoreStart", stage.scoreStart);
    field("scoreLast", stage.scoreLast);
    field("graze", stage.graze);
    field("point", stage.point);
    field("playerLife", stage.playerLife);
    field("playerBombCount", stage.playerBombCount);
    field("playerPower", stage.playerPower);
    field("playerRebirthFrame", stage.playerRebirthFrame);
}

void replayFields(auto& replay, const auto& field) {
    playerFields(replay.player, field);
    field("userName", replay.userName);
    field("comment", replay.comment);
    field("totalScore", replay.totalScore);
    field("fpsAvarage", replay.averageFrameRate);  // So spelt in ph3.
    field("date", replay.date);
    field("userData", replay.userData);
}

std::string stageKey(int index) { return fmt::format("stage{}", index); }

StageReplay stageOfRecord(const Record& record) {
    StageReplay stage;
    stageFields(stage, Reading{record});
    stage.frameRates = record.list<float>("listFramePerSecond", "countFramePerSecond");
    stage.keys = record.record("recordKey").list<KeyEvent>("data", "count");
    if (record.has(hashesKey)) stage.stateHashes = record.list<std::uint64_t>(hashesKey, hashCountKey);
    const Record areas = record.has("mapCommonData") ? record.record("mapCommonData") : Record();
    for (const std::string& name : areas.keysOf(Record::Type::Record)) Reading{areas}(name, stage.commonData[name]);
    return stage;
}

Record recordOfStage(const StageReplay& stage) {
    Record record, keys, areas;
    stageFields(stage, Writing{record});
    record.setList("listFramePerSecond", "countFramePerSecond", stage.frameRates);
    keys.setList("data", "count", stage.keys);
    record.setRecord("recordKey", keys);
    if (!stage.stateHashes.empty()) record.setList(hashesKey, hashCountKey, stage.stateHashes);
    for (const auto& [name, area] : stage.commonData) Writing{areas}(name, area);
    record.setRecord("mapCommonData", areas);
    return record;
}

}  // namespace

bool isReplay(std::string_view bytes) { return bytes.starts_with(signature); }

Replay readReplay(const std::string& path, std::string_view bytes) {
    return readingFile(path, "replay", [&] {
        if (!isReplay(bytes)) throw Fault("it is not in ph3's format");
        const Record record = Record::read(bytes.substr(signature.size()));
        if (const auto found = record.get<std::int32_t>("version"); found != version) {
            throw Fault(fmt::format("it has version {}, not {}", found, version));
        }
        Replay replay;
        replayFields(replay, Reading{record});
        for (const std::int32_t index : record.list<std::int32_t>("stageIndexList", "stageCount")) {
            if (replay.stages.contains(index)) throw Fault(fmt::format("it lists stage {} twice", index));
            replay.stages[index] = stageOfRecord(record.record(stageKey(index)));
        }
        return replay;
    });
}

std::string writeReplay(const Replay& replay) {
    Record record;
    record.setInteger("version", version);
    replayFields(replay, Writing{record});
    std::vector<std::int32_t> indexes;
    for (const auto& [index, stage] : replay.stages) {
        indexes.push_back(index);
        record.setRecord(stageKey(index), recordOfStage(stage));
    }
    record.setList("stageIndexList", "stageCount", indexes);
    return std::string(signature) + record.write();
}

}  // namespace tamakaze
