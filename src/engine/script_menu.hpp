#pragma once

#include <functional>
#include <optional>

#include "base/diagnostic.hpp"
#include "engine/list_screen.hpp"
#include "game/script_info.hpp"

namespace tamakaze {

struct ListedScript {
    ScriptInfo info;  ///< Only the path, if the header is faulty.
    std::string fault;
    bool isPlayable = true;
};

/// The scripts at any depth in a folder that can be played, or that would be but for a fault in their header.
/// Throws a Fault if there are too many files to search.
std::vector<ListedScript> findScripts(GameFolder& folder, const std::string& top, Reporter& reporter);

/// What the player has asked of the menu.
struct Order {
    enum class Kind { Play, OpenSettings, Quit };

    Kind kind = Kind::Play;
    std::string script, player, replay;
    bool isPackage = false;
};

/// The pages of the script menu, and the way through them.
class ScriptMenu {
public:
    /// `guestPlayer`, if any, is offered for every script.
    ScriptMenu(GameFolder& folder, std::string top, std::string guestPlayer, Reporter& reporter);

    /// Made anew, so that it has the replays that were saved meanwhile.
    const ListPage& page();
    /// Follows an event on the last page given.
    std::optional<Order> act(ListEvent event);

    /// Shows a fault beside the script whose play it ended.
    void blame(const std::string& script, const Diagnostic& fault);

private:
    using Step = std::function<void()>;

    struct Level {
        Step fill;
        int cursor = 0;
    };

    void add(ListRow row, Step whenChosen);
    Step opening(Step fill);
    Step ordering(Order order);

    void fillHome();
    void addKind(const char* label, std::optional<ScriptType> type);
    void fillFolder(const std::string& inner);
    void addScript(const ListedScript& script);
    void fillStarts(const ScriptInfo& script);
    void addPlayers(const ScriptInfo& script);
    void addReplays(const ScriptInfo& script);

    GameFolder& folder_;
    Reporter& reporter_;
    const std::string top_, guestPlayer_;
    std::vector<ListedScript> scripts_;
    std::vector<Level> levels_;
    ListPage page_;
    std::vector<Step> steps_;  ///< One for each row of the page.
    std::optional<Order> order_;
};

}  // namespace tamakaze
