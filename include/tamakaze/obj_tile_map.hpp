#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tamakaze/obj.hpp"

namespace tamakaze {

class Assets;

struct Cell {
    int x = 0, y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
};

/// A cell holds a tile's number, plus any of these flips. The diagonal one is made first.
namespace tile {
constexpr std::uint32_t flipX = 1U << 31, flipY = 1U << 30, flipDiagonal = 1U << 29;
constexpr std::uint32_t numberBits = (1U << 28) - 1;
}  // namespace tile

/// A tile's attribute is a sum of these, a group from 0 to 15, and 256 times a value of the user's from 0 to 255.
namespace attribute {
constexpr int notice = 16;    ///< Reported when it is in view.
constexpr int animated = 32;  ///< Drawn as the tile plus the map's animation offset.
constexpr int event = 64;     ///< Reported when a box enters it. At most one of these last three applies.
constexpr int floor = 128;    ///< Blocks only what comes down on its top.
constexpr int wall = 192;
}  // namespace attribute

/// What a map's notices and scans report.
namespace notices {
constexpr unsigned once = 1;          ///< Each cell only the first time. An object is always reported only once.
constexpr unsigned events = 2;        ///< Event cells too.
constexpr unsigned clearsEvents = 4;  ///< Event cells then become tile 0.
}  // namespace notices

enum class MapSide : std::uint8_t { Below, Right, Above, Left, InView };

/// Something that a sweep or a scan came upon.
struct MapHit {
    enum class Kind : std::uint8_t { End, BlockX, BlockY, Event, Notice, Platform };

    Kind kind = Kind::End;
    int tile = 0, attribute = 0;
    Cell cell;
    Vec2 position;    ///< In the map's pixels: that of the swept box, or the corner of what was noticed.
    int object = -1;  ///< An index into the map's objects; for a platform, its id.
    int layer = 0;
};

/// From an object layer.
struct MapObject {
    using Property = std::variant<double, bool, std::string>;

    std::string name, type;
    Rect box;
    int tile = 0;
    std::vector<std::pair<std::string, Property>> properties;
};

/// Layers of tiles, seen through a view whose top left corner is the object's position.
class ObjTileMap : public ObjRender {
public:
    using ObjRender::ObjRender;

    /// Every cell holds tile 0. The view is as large as the screen or frame, and the picture wraps.
    static ObjTileMap create(World& world, Size cells, Size cellSize = {16, 16}, int layers = 1,
                             ScriptId owner = noScript);
    /// Reads a map of the Tiled editor. It does not wrap, and notices each cell once.
    static ObjTileMap load(World& world, Assets& assets, std::string_view path, ScriptId owner = noScript);

    /// The image holds tiles 0, 1, 2 and so on, row by row.
    void setImage(Assets& assets, std::string_view path) const;

    Size size() const;
    Size cellSize() const;
    int layerCount() const;
    /// -1 if no layer has the name.
    int findLayer(std::string_view name) const;
    void setLayerVisible(int layer, bool visible) const;

    /// Outside the map, reading gives 0 and writing does nothing.
    std::uint32_t tile(int layer, Cell cell) const;
    void setTile(int layer, Cell cell, std::uint32_t tile) const;
    /// From the first cell on: row by row, then layer by layer.
    void setTiles(std::span<const std::uint32_t> tiles) const;
    /// Writes each character's code plus `offset`, rightwards. A line break goes back to the first column.
    void write(int layer, Cell start, std::u16string_view text, int offset) const;

    int attribute(int tile) const;
    void setAttribute(int firstTile, int lastTile, int attribute) const;

    void setView(Size pixels) const;
    Vec2 scroll() const;
    void setScroll(Vec2 pixels) const;
    void setWraps(bool wraps) const;
    /// Whether tile 0 is drawn.
    void setOpaque(bool opaque) const;
    void setAnimationOffset(int offset) const;
    /// Draws and reports only some tiles. -1: all. 0 to 15: that group. 16 plus a mask: groups that share a bit.
    void setGroup(int filter) const;

    /// Tiles whose attribute shares a bit with this are walls to objects with `physics::usesBlockMask`.
    void setBlockMask(int mask) const;
    /// Whether tiles block only where their pictures are at least half opaque, and not in their whole cells.
    void setCollidesByPixel(bool on) const;
    /// Fired where an object with `physics::diesOnBlock` dies.
    void setBlockBurst(std::string_view burst) const;

    /// Moves a box along x, then y. The last hit is of kind `End`, with the place where its corner stops.
    std::vector<MapHit> sweep(const Rect& box, Vec2 step) const;

    /// `options` is a sum of `notices::` bits. Each update also looks `margin` cells past every side of the view.
    void setNotices(unsigned options, int margin = 0) const;
    /// What the last update found.
    std::vector<MapHit> notices() const;
    /// Looks now, in the view or `depth` cells past one side of it.
    std::vector<MapHit> scan(MapSide side, int depth = 1) const;

    /// They last as long as the map.
    std::span<const MapObject> objects() const;

    /// Besides walls, every tile but 0 of this layer blocks walkers. At first it is 0, or -1 (none) in a loaded map.
    void setBlockingLayer(int layer) const;
    /// The event layer. 0: nobody is there; -1: the walker whose event is 0; else a walker's event.
    int eventAt(Cell cell) const;
    ObjectId walkerAt(Cell cell) const;
};

}  // namespace tamakaze
