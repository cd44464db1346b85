#include "tools/timeline.hpp"

#include <algorithm>

#include "engine/frontend.hpp"
#include "game/stage.hpp"

namespace tamakaze {
namespace {

/// Sets a flag for as long as it lasts.
class Raised {
public:
    explicit Raised(bool& flag) : flag_(flag), before_(std::exchange(flag, true)) {}
    Raised(const Raised&) = delete;
    ~Raised() { flag_ = before_; }

private:
    bool& flag_;
    bool before_;
};

}  // namespace

void Timeline::noteNewGame(Game& game) {
    if (!replaying_) {
        changes_.clear();
        hashes_.clear();
        end_ = 0;
        altered_ = false;
    }
    scriptStarts_.clear();
    now_ = hits_ = 0;
    departed_ = false;
    game.replays.isLocked = altered_;
}

void Timeline::markAltered() { session_.game().replays.isLocked = altered_ = true; }

void Timeline::play(const RawInput& input) {
    if (now_ < end_) {
        changes_.erase(changes_.upper_bound(now_), changes_.end());
        hashes_.resize(std::min<std::size_t>(hashes_.size(), now_ / ticksPerSecond));
    }
    if (invincible) markAltered();
    const auto partsOf = [](const Controls& of) {
        return std::tie(of.input.keys, of.input.pad, of.input.mouseButtons, of.input.mouse, of.input.wheel,
                        of.invincible);
    };
    const Controls held{input, invincible};
    end_ = now_ + 1;
    if (changes_.empty() || partsOf(changes_.rbegin()->second) != partsOf(held)) changes_[end_] = held;
    tick(held);
}

void Timeline::replayTo(Frame frame) {
    const Raised replaying(replaying_);
    altered_ = true;
    session_.rewind();
    seek(frame);
}

void Timeline::seek(Frame frame) {
    if (frame < now_) return replayTo(std::max<Frame>(frame, 0));
    const Raised replaying(replaying_);
    while (now_ < std::min(frame, end_) && !session_.isOver()) {
        session_.game().sounds.startsOnlyLoops = true;
        tick(std::prev(changes_.upper_bound(now_ + 1))->second);
        if (now_ == 0) end_ = 0;  // The keys have led to a retry, which is another game.
        session_.frontend().showWork({});
    }
    session_.game().sounds.startsOnlyLoops = false;
}

void Timeline::tick(const Controls& held) {
    if (now_ == 0) noteScripts();
    ++now_;
    session_.tick(held.input);
    if (held.invincible) absorbHit();
    noteScripts();
    if (now_ == 0 || now_ % ticksPerSecond != 0) return;
    const std::uint64_t hash = session_.game().statistics.stateHash;
    const std::size_t second = now_ / ticksPerSecond - 1;
    if (second < hashes_.size() && hashes_[second] != 0 && hashes_[second] != hash) departed_ = true;
    hashes_.resize(std::max(hashes_.size(), second + 1));
    hashes_[second] = hash;
}

/// The player acts on a hit only in the next tick.
void Timeline::absorbHit() {
    const Stage* const stage = session_.game().package.stage();
    if (!stage || !stage->field.player) return;
    const ObjectId by = std::exchange(stage->field.player->hitBy, noObject);
    if (std::exchange(touching_, by) != by && by != noObject) ++hits_;
}

void Timeline::noteScripts() {
    const Package& package = session_.game().package;
    const auto note = [this](const ScriptList& list) {
        for (const Script* const script : list.started())
            scriptStarts_.try_emplace(script->id, std::max<Frame>(now_ - 1, 0));
    };
    note(package.scripts);
    if (package.isPlayingStage()) note(package.stage()->scripts);
}

Timeline::Frame Timeline::startOf(const std::string& path) const {
    const Game& game = session_.game();
    const std::string* const file = game.sources.canonicalPathOf(path);
    Frame ofUsers = end_ + 1, ofStage = end_ + 1;
    const auto look = [&](const ScriptList& list) {
        for (const Script* const script : list.started()) {
            const auto known = scriptStarts_.find(script->id);
            const Frame start = known == scriptStarts_.end() ? std::max<Frame>(now_ - 1, 0) : known->second;
            if (list.stage) ofStage = std::min(ofStage, start);
            if (file && script->machine().isMadeFrom(*file)) ofUsers = std::min(ofUsers, start);
        }
    };
    look(game.package.scripts);
    if (game.package.isPlayingStage()) look(game.package.stage()->scripts);
    return ofUsers <= end_ ? ofUsers : ofStage <= end_ ? ofStage : 0;
}

}  // namespace tamakaze
