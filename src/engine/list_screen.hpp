#pragma once

#include <string>
#include <vector>

namespace tamakaze {

class Game;

struct ListRow {
    std::string label, value;
    // Shown beside the list while the cursor is on the row. Only `text` and `label` may hold tags, such as `[r]`.
    std::string image, text, footnote;
    bool isFaulty = false;
};

struct ListPage {
    std::string title, hint;
    std::vector<ListRow> rows;  ///< At least one.
    int cursor = 0;
    bool adjusts = false;  ///< Left and right are passed on. Otherwise they turn pages.
};

/// The script menu and the settings are pages that this package shows. It runs as a game of its own, so that it shares
/// nothing with the one being played; the functions below talk to it through common data.
constexpr const char* listScript = "resource/script/System_List.dnh";

struct ListEvent {
    /// The script has the same numbers.
    enum class Action { None, Choose, Back, Left, Right };

    Action action = Action::None;
    int cursor = 0;
};

/// Takes effect in the next tick.
void showPage(Game& list, const ListPage& page);

/// What the player did in the last tick.
ListEvent takeEvent(Game& list);

}  // namespace tamakaze
