#pragma once

#include <optional>
#include <set>

#include "formats/replay.hpp"
#include "game/events.hpp"
#include "game/key_tape.hpp"
#include "game/script_info.hpp"
#include "game/script_list.hpp"
#include "game/sheet_loader.hpp"
#include "game/voice.hpp"
#include "world/field.hpp"

namespace tamakaze {

class BossScene;

/// The values are those of ph3's STAGE_RESULT_ constants.
enum class StageResult { Unknown, BrokenOff, PlayerDown, Cleared };

/// What a stage hands on to the next.
struct Legacy {
    Tally tally;
    PlayerStock stock;
};

struct StagePlan {
    int index = 0;
    ScriptInfo main, player;
    std::optional<Legacy> legacy;
    std::optional<StageReplay> playback;
};

/// One stage in play: its field, its scripts, and the events between them.
class Stage : private StageEvents {
public:
    Stage(Game& owner, StagePlan stagePlan);
    ~Stage() override;

    /// Loads and starts the system, the player, the main script and the background.
    void start();
    void tick();

    void setPaused(bool pause);
    bool isPaused() const { return paused_; }
    /// The stage ends later in this tick.
    void close() { closing_ = true; }
    void breakOff();
    bool isClosing() const { return closing_; }
    StageResult result() const;

    /// Sends an event to the stage's scripts, then to the package's.
    void broadcast(int type, std::span<const Value> arguments = {});

    /// Starts the stage's one script of kind Shot or Item.
    void startSpecialScript(ScriptKind kind, std::string_view path);
    ScriptId playerScriptId() const { return playerScript_; }

    /// The scene being played, if any.
    BossScene* bossScene() const;
    void beginBossScene(BossScene& scene);

    bool isReplay() const { return plan.playback.has_value(); }
    /// The first frame at which the state was not the one that the replay has stored.
    std::optional<int> departure() const { return departure_; }
    /// The recording so far.
    StageReplay recording() const;
    /// Copies an area of common data into the recording, or out of the replay. False if there is none to copy.
    bool exchangeArea(std::u16string_view name);

    Game& game;
    const StagePlan plan;
    Field field;
    ScriptList scripts;
    SheetLoader sheets;
    KeyTape keyTape;
    int frame = 0;
    IntRect frameRect = View::defaultFrame;  ///< The view's, which scripts can still ask for after the stage.
    std::optional<std::int64_t> startTime;
    std::set<ShotEnd> reportedShotEnds;    ///< Those that the shot script has asked to hear of.
    std::array<int, 2> slowRates{60, 60};  ///< The frame rate that each side has asked for.

private:
    bool isSpellKeyPushed() const override;
    bool isLastSpell() const override;
    bool requestSpell() override;
    void playerHit(ObjectId by) override;
    void playerGrazed(std::span<const Graze> grazes) override;
    void playerCastSpell() override;
    void playerShotDown() override;
    void playerReborn() override;
    void itemTaken(int type, ObjectId item, bool isUserItem) override;
    void shotLeftItem(ObjectId shot, Vec2 at) override;
    void shotEnded(ShotEnd why, ObjectId shot, Vec2 at) override;

    Value notify(ScriptId script, int type, std::initializer_list<Value> arguments = {});
    bool hearsEvents(ScriptId script) const;
    void startScript(std::string_view path, ScriptKind kind);
    void startPlayer();
    void startMainScript();
    void startMusic();
    void playHandlersSounds();
    void exchangeAreasOf(Script& script);
    void startRecording(const Tally& atStart);
    void hashState();

    StageReplay recording_;
    std::optional<int> departure_;
    VoiceHold music_;
    std::map<std::string, VoiceHold, std::less<>> handlersSounds_;
    ScriptId playerScript_ = noScript, shotScript_ = noScript, itemScript_ = noScript;
    ObjectId bossScene_ = noObject;
    bool paused_ = false, closing_ = false, brokenOff_ = false;
};

}  // namespace tamakaze
