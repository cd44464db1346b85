#include <fmt/core.h>

#include "builtins/areas.hpp"
#include "builtins/context.hpp"
#include "game/game.hpp"
#include "game/stage.hpp"

namespace tamakaze::builtins {

template <>
struct Supplied<ReplayShelf> {
    static ReplayShelf& from(script::Host& host) { return scriptOf(host).game.replays; }
};

namespace {

enum class Info {
    Path = 13,
    Date,
    UserName,
    TotalScore,
    AverageFrameRate,
    PlayerName,
    StageIndexes,
    StartScores,
    LastScores,
    Comment,
};

constexpr int activeIndex = 0;

Replay& activeReplay(ReplayShelf& shelf) {
    if (!shelf.active) throw Fault("there is no replay of this run: call FinalizeStageScene after playing a stage");
    return *shelf.active;
}

const Replay& replayAt(ReplayShelf& shelf, int index) {
    if (index == activeIndex) return activeReplay(shelf);
    const auto found = shelf.entries().find(index);
    if (found == shelf.entries().end()) throw Fault(fmt::format("LoadReplayList has found no replay {}", index));
    return found->second.replay;
}

template <class T>
Value resultOf(const T& value) {
    return Result<T>::from(value);
}

template <class Entry>
std::vector<int> keysOf(const std::map<int, Entry>& map) {
    std::vector<int> keys;
    keys.reserve(map.size());
    for (const auto& [key, entry] : map) keys.push_back(key);
    return keys;
}

Value scoresOf(const Replay& replay, std::int64_t StageReplay::*score) {
    std::vector<std::int64_t> scores;
    scores.reserve(replay.stages.size());
    for (const auto& [index, stage] : replay.stages) scores.push_back(stage.*score);
    return resultOf(scores);
}

std::string textOf(const ReplayDate& date) {
    return fmt::format("{:04}/{:02}/{:02} {:02}:{:02}", date.year, date.month, date.day, date.hour, date.minute);
}

Value info(ReplayShelf& shelf, int index, Info which) {
    const Replay& replay = replayAt(shelf, index);
    switch (which) {
        case Info::Path: return resultOf(index == activeIndex ? "" : shelf.entries().at(index).path);
        case Info::Date: return resultOf(textOf(replay.date));
        case Info::UserName: return resultOf(replay.userName);
        case Info::TotalScore: return resultOf(replay.totalScore);
        case Info::AverageFrameRate: return resultOf(replay.averageFrameRate);
        case Info::PlayerName: return resultOf(replay.player.replayName);
        case Info::StageIndexes: return resultOf(keysOf(replay.stages));
        case Info::StartScores: return scoresOf(replay, &StageReplay::scoreStart);
        case Info::LastScores: return scoresOf(replay, &StageReplay::scoreLast);
        case Info::Comment: return resultOf(replay.comment);
    }
    return {};
}

void setInfo(ReplayShelf& shelf, Info which, std::string text) {
    Replay& replay = activeReplay(shelf);
    if (which == Info::Comment) replay.comment = std::move(text);
}

Value userData(ReplayShelf& shelf, int index, std::u16string_view key) {
    const Value* found = replayAt(shelf, index).userData.find(key);
    return found ? *found : Value();
}

bool hasUserData(ReplayShelf& shelf, int index, std::u16string_view key) {
    return replayAt(shelf, index).userData.find(key) != nullptr;
}

void setUserData(ReplayShelf& shelf, std::u16string_view key, Value value) {
    activeReplay(shelf).userData[key] = std::move(value);
}

bool save(ReplayShelf& shelf, int index, std::string userName) {
    if (index <= activeIndex) throw Fault(fmt::format("a replay's index must be 1 or more, not {}", index));
    activeReplay(shelf).userName = std::move(userName);
    return shelf.save(index, activeReplay(shelf));
}

template <bool inPlayback>
bool exchangeArea(Stage& stage, std::u16string_view name) {
    if (stage.isReplay() != inPlayback) throw Fault(fmt::format("call this only if IsReplay() is {}", inPlayback));
    return stage.exchangeArea(name);
}

void bindReplayConstants(const Binder& api) {
    api.constant("REPLAY_FILE_PATH", Info::Path);
    api.constant("REPLAY_DATE_TIME", Info::Date);
    api.constant("REPLAY_USER_NAME", Info::UserName);
    api.constant("REPLAY_TOTAL_SCORE", Info::TotalScore);
    api.constant("REPLAY_FPS_AVERAGE", Info::AverageFrameRate);
    api.constant("REPLAY_PLAYER_NAME", Info::PlayerName);
    api.constant("REPLAY_STAGE_INDEX_LIST", Info::StageIndexes);
    api.constant("REPLAY_STAGE_START_SCORE_LIST", Info::StartScores);
    api.constant("REPLAY_STAGE_LAST_SCORE_LIST", Info::LastScores);
    api.constant("REPLAY_COMMENT", Info::Comment);
    api.constant("REPLAY_INDEX_ACTIVE", activeIndex);
    api.constant("REPLAY_INDEX_DIGIT_MIN", activeIndex + 1);
    api.constant("REPLAY_INDEX_DIGIT_MAX", ReplayShelf::firstUnnumbered - 1);
    api.constant("REPLAY_INDEX_USER", ReplayShelf::firstUnnumbered);
}

}  // namespace

void bindReplays(const Binder& api) {
    api.bind<&ReplayShelf::refresh>("LoadReplayList()");
    api.bind<[](ReplayShelf& shelf) { return keysOf(shelf.entries()); }>("GetValidReplayIndices()");
    api.bind<[](ReplayShelf& shelf, int index) { return shelf.entries().contains(index); }>(
        "IsValidReplayIndex(index)");
    api.bind<info>("GetReplayInfo(index, info)");
    api.bind<setInfo>("SetReplayInfo(info, value)");
    api.bind<userData>("GetReplayUserData(index, key)");
    api.bind<hasUserData>("IsReplayUserDataExists(index, key)");
    api.bind<setUserData>("SetReplayUserData(key, value)");
    api.bind<save>("SaveReplay(index, userName)");
    api.only(audience::inStage).bind<exchangeArea<false>>("SaveCommonDataAreaToReplayFile(area)");
    api.only(audience::inStage).bind<exchangeArea<true>>("LoadCommonDataAreaFromReplayFile(area)");
    bindReplayConstants(api);
}

}  // namespace tamakaze::builtins
