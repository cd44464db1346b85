#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "tamakaze/color.hpp"
#include "tamakaze/geometry.hpp"

namespace tamakaze {

struct AnimationFrame {
    int ticks = 0;
    IntRect rect;
};

/// What a shot's block and an item's have in common.
struct SheetEntry {
    int id = -1;
    IntRect rect;  ///< Not drawn if there is an animation.
    std::vector<AnimationFrame> animation;
    Blend render = Blend::Alpha;
    int alpha = 255;  ///< Any integer, as written.

    IntRect firstRect() const { return animation.empty() ? rect : animation.front().rect; }
};

constexpr Color initialDelayColor{128, 128, 128};

struct ShotData : SheetEntry {
    IntRect delayRect{-1, -1, -1, -1};  ///< Stays so if neither the block nor the sheet has one.
    Color delayColor = initialDelayColor;
    Blend delayRender = Blend::AddArgb;
    double minSpin = 0, maxSpin = 0;  ///< `angular_velocity`. They differ only for `rand(low, high)`.
    bool fixedAngle = false;
    std::vector<Circle> collision;  ///< At least one.

    // ph3 skips these.
    std::string handler;
    Place handlerPlace;
    std::vector<double> handlerArguments;
};

struct ItemData : SheetEntry {
    int type = -1;  ///< The id, unless the block says otherwise.
    IntRect out;    ///< Shown while the item is above the screen.
};

template <class Entry>
struct Sheet {
    std::string writtenImage;
    std::string image;           ///< That path, with its `./` replaced by the folder of the sheet's `path`.
    Diagnostic imageNotFound;    ///< To report if that image cannot be loaded.
    std::vector<Entry> entries;  ///< By rising id, each id once. Ids may be huge.
};

using ShotSheet = Sheet<ShotData>;
using ItemSheet = Sheet<ItemData>;

/// Throws a Fault where ph3's load returns false, and warns where it loses a block.
/// ph3 quirk: a `delay_color` outside a block holds for later sheets too, so `delayColor` is read and updated.
ShotSheet parseShotSheet(const std::string& path, std::string_view text, Color& delayColor, Reporter& reporter);
ItemSheet parseItemSheet(const std::string& path, std::string_view text, Reporter& reporter);

/// As a sheet's `render` spells it.
std::string_view sheetNameOf(Blend blend);

enum class SheetKind { Shot, Item };

/// Gives the size of a sheet's image. Throws a Fault with no place if it cannot be loaded.
using MeasureImage = std::function<Size(const std::string& path)>;

/// Reports every fault that can be told apart, and warns of what loads but is unlikely to be what the author meant.
/// Gives what it could read. An item sheet's entries keep only what all entries have.
ShotSheet reviewSheet(SheetKind kind, const std::string& path, std::string_view text, const MeasureImage& measure,
                      Reporter& reporter);

/// Judged by the keys and blocks, since the first line is optional and often wrong.
std::optional<SheetKind> sheetKindOf(std::string_view text);

}  // namespace tamakaze
