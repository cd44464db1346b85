#pragma once

#include <array>
#include <set>
#include <string>
#include <vector>

#include "formats/sheet.hpp"
#include "tamakaze/obj_shot.hpp"

namespace tamakaze {

class Field;
class Game;

/// Reads shot and item sheets into a stage's tables.
///
/// A missing file is a Fault. A sheet that is malformed or has no image changes nothing and gives false, as in ph3,
/// and the cause is reported. A sheet that was read before is skipped, unless `again` is set.
class SheetLoader {
public:
    SheetLoader(Game& game, Field& field) : game_(game), field_(field) {}

    bool loadShots(Side side, std::string_view path, bool again);
    bool loadItems(std::string_view path, bool again);

    /// If scripts have asked for that sheet, reads all their sheets again in order, and gives true.
    bool reloadIfUsed(std::string_view path);

private:
    struct Request {
        std::optional<Side> side;  ///< None for items.
        std::string path;

        friend bool operator==(const Request&, const Request&) = default;
    };

    void remember(const Request& request, bool again);

    using Keys = std::set<std::string>;

    template <class Parse, class Add>
    bool load(Keys& loaded, std::string_view path, bool again, Parse parse, Add add);

    Game& game_;
    Field& field_;
    std::array<Keys, 2> shotSheets_;
    std::array<Color, 2> delayColors_{initialDelayColor, initialDelayColor};
    Keys itemSheets_;
    std::vector<Request> requests_;
};

}  // namespace tamakaze
