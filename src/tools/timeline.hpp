#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "engine/session.hpp"

namespace tamakaze {

/// Plays a session's game, and remembers its input so that it can go back to any frame by playing it again.
/// Its frames count from that game's start.
class Timeline {
public:
    using Frame = std::int64_t;

    explicit Timeline(Session& session) : session_(session) {}

    /// Call it for each game that the session makes, before that starts.
    void noteNewGame(Game& game);

    Frame now() const { return now_; }
    /// The last frame that was played, which is after `now` once it has gone back.
    Frame end() const { return end_; }
    bool isReplaying() const { return replaying_; }

    /// One new frame, in place of any that had followed this one.
    void play(const RawInput& input);
    /// Goes to a frame up to the end, at full speed. Stops early if the game is over.
    void seek(Frame frame);
    /// The same, but it starts the game anew in any case, and so reads its files again.
    void replayTo(Frame frame);

    /// From now on this game saves no replay.
    void markAltered();
    bool isAltered() const { return altered_; }
    /// For when the game's files have changed, and so it may rightly take another course.
    void forgetCourse() { hashes_.clear(); }
    /// Whether a replay has taken another course than the first time, as it may if a script reads a clock or a save.
    bool hasDeparted() const { return departed_; }

    /// Hits are counted, and do nothing.
    bool invincible = false;
    int hits() const { return hits_; }

    /// The frame before the attack or other script that has that file began, or else the stage.
    Frame startOf(const std::string& path) const;

private:
    struct Controls {
        RawInput input;
        bool invincible = false;
    };

    void tick(const Controls& held);
    void absorbHit();
    void noteScripts();

    Session& session_;
    std::map<Frame, Controls> changes_;
    std::vector<std::uint64_t> hashes_;  ///< One for each second.
    std::map<ScriptId, Frame> scriptStarts_;
    Frame now_ = 0, end_ = 0;
    int hits_ = 0;
    ObjectId touching_ = noObject;
    bool replaying_ = false, altered_ = false, departed_ = false;
};

}  // namespace tamakaze
