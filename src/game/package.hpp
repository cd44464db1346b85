#pragma once

#include <map>
#include <memory>
#include <optional>

#include "formats/replay.hpp"
#include "game/script_info.hpp"
#include "game/script_list.hpp"

namespace tamakaze {

enum class StageResult;
struct Legacy;

/// How a stage that is played back compares with its replay, so far.
struct Playback {
    struct Figures {
        int frame = 0;
        std::int64_t score = 0;

        friend bool operator==(Figures, Figures) = default;
    };

    int stageIndex = 0;
    Figures stored, reached;
    std::optional<int> departure;  ///< The first frame whose hash differed.
    bool isOver = false, wasBrokenOff = false;
};

/// What runs around the stages: the package's scripts and objects, and the series of stages that they play.
class Package {
public:
    Package(Game& game, std::uint32_t seed);
    ~Package();

    /// The package's scripts, then the stage.
    void tick();

    // A run is a series of stages that inherit from each other, and make one replay.
    void beginRun();
    void setStageIndex(int index);
    void setStageMainScript(std::string_view path);
    void setStagePlayerScript(std::string_view path);
    void setReplayFile(std::string_view path);
    void startStage();
    /// Makes the replay that scripts can then save.
    void finishRun();

    /// The stage being played, or else the last one, which scripts can still ask about. Null before the first.
    Stage* stage() const { return stage_.get(); }
    bool isPlayingStage() const { return playing_; }
    StageResult lastResult() const;

    const std::unique_ptr<World> world;
    ScriptList scripts;
    bool closed = false;
    /// A player that the user chose, who needs no place in the #Player list.
    std::optional<ScriptInfo> guestPlayer;
    std::vector<Playback> playbacks;  ///< Of every stage that this game has played back.

private:
    struct Run;

    Run& run() const;
    ScriptInfo findPlayer(const ReplayPlayer& wanted) const;
    void runScripts();
    void followPlayback();
    void finishStage();

    Game& game_;
    std::unique_ptr<Run> run_;
    std::unique_ptr<Stage> stage_;
    std::vector<std::unique_ptr<Stage>> replaced_;  ///< Their scripts may be running until the end of the tick.
    bool playing_ = false;
};

}  // namespace tamakaze
