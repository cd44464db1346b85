#pragma once

#include <functional>
#include <set>
#include <string>

#include "assets/assets.hpp"
#include "draw/painter.hpp"
#include "files/game_folder.hpp"
#include "game/clock.hpp"
#include "game/common_data.hpp"
#include "game/input.hpp"
#include "game/package.hpp"
#include "game/replay_shelf.hpp"
#include "game/sounds.hpp"
#include "game/sources.hpp"
#include "game/statistics.hpp"

namespace tamakaze {

class Handlers;
class Screen;

struct GameSetup {
    std::string mainScript;
    /// Otherwise a package of ours plays it: a stage, plural or single script, or the stages in a package's replay.
    bool isPackage = true;
    Size screen{640, 480};
    std::uint32_t seed = 0;

    // For a script that is not a package.
    std::string player;      ///< Empty for the first that may play it.
    std::string replay;      ///< Empty to play it live.
    bool showsMenus = true;  ///< Otherwise the game is over when the stage is.
};

/// What a game is attached to. All must outlive it.
struct Devices {
    GameFolder& folder;
    Reporter& reporter;
    Clock& clock;
    Screen* screen = nullptr;    ///< With none, whatever would draw is skipped.
    Speaker* speaker = nullptr;  ///< With none, it is silent.
    const Handlers* handlers = nullptr;
    /// Called before a script loads a file, and with none now and then while it runs for long. What it throws ends
    /// the game.
    std::function<void(std::string_view file)> onWork;
};

/// The menus that the package of a lone stage opens, in the order of its arguments.
enum class MenuScript { Pause, End, ReplaySave };

/// One game, from its first tick to its last. Any call may throw a Fault, after which it can only be destroyed.
class Game {
public:
    Game(const script::Library& library, const Devices& devices, const GameSetup& setup);
    ~Game();

    /// Loads and starts the package.
    void start();
    void tick(const RawInput& raw, VirtualKeys scripted = {});
    bool isOver() const { return package.closed; }
    /// Whether it is over because the player asked to play its script again.
    bool wantsRestart() const;
    /// 60, unless a script has slowed the game down.
    int tickRate() const;

    Scene scene() const;
    /// Draws what the player sees on the screen.
    void draw();
    void drawTransition();
    /// Null also where there is no screen, so that whatever would draw is skipped.
    TextureRef targetNamed(std::string_view name);
    void drawSprites(std::string_view targetName, const World& world, std::uint32_t mask, bool clearFirst);

    bool isPackage() const { return setup_.isPackage; }
    void setMenuScript(MenuScript menu, std::u16string_view path);

    ScriptId nextScriptId() { return ++lastScriptId_; }
    /// Stages and the package's scripts draw their seeds apart, so that opening a menu changes no later stage.
    std::uint32_t nextStageSeed() { return stageSeed_++; }
    std::uint32_t nextScriptSeed() { return scriptSeeds_.next(); }

    GameFolder& folder;
    Reporter& reporter;
    Clock& clock;
    Screen* const screen;
    const Handlers* const handlers;
    const std::function<void(std::string_view file)> onWork;  ///< Never empty.

    Assets assets;
    std::map<std::string, TextureRef> programsTargets;  ///< Those of a C++ program, which no script holds.
    Sounds sounds;
    View view;
    Painter painter;
    Input input;
    CommonData commonData;
    Sources sources;
    ScriptCatalog catalog{folder};
    const ScriptInfo mainScript;
    ReplayShelf replays;
    Statistics statistics;
    std::set<int> extraReplayKeys;
    int skipKey = 29;            ///< While it is held the game runs fast. At first, left Ctrl.
    bool wantsSettings = false;  ///< A script has asked for them, and they have not opened yet.
    double frameCost =
        0;  ///< The milliseconds of work in the last frame that was drawn. 0 under a clock that counts ticks.
    int scriptDepth = 0;
    script::Tracer* tracer = nullptr;
    std::int64_t startTime = 0;
    Package package;  ///< Last, since its scripts and objects hold on to much of the above.

private:
    void startHost();
    std::map<int, std::string> stagesToHost() const;

    GameSetup setup_;
    Random scriptSeeds_;
    std::uint32_t stageSeed_;
    ScriptId lastScriptId_ = 0;
    ScriptId host_ = noScript;
};

}  // namespace tamakaze
