#pragma once

#include <unordered_map>
#include <unordered_set>

#include "base/box_tree.hpp"
#include "formats/tiled.hpp"
#include "world/object.hpp"
#include "world/scenery/boxes.hpp"
#include "world/shaded.hpp"
#include "world/sprites/catalog.hpp"

namespace tamakaze {

/// An image of tiles.
struct TileSheet {
    Vec2 cornerOf(std::int64_t tile, Size cell) const {
        const auto [row, column] = std::div(static_cast<int>(tile) - firstTile, columns);
        return {margin + column * (1.0 * cell.width + spacing), margin + row * (1.0 * cell.height + spacing)};
    }

    TextureRef texture;
    int firstTile = 0, count = 0, columns = 0;
    int margin = 0, spacing = 0;
    std::vector<bool> solid;  ///< For each pixel; empty unless the map collides by pixel.
};

namespace tile {
/// The point of a tile's picture that a point of its cell shows. Both go from 0 to 1.
inline Vec2 unflipped(Vec2 at, std::uint32_t flips) {
    if (flips & flipX) at.x = 1 - at.x;
    if (flips & flipY) at.y = 1 - at.y;
    return flips & flipDiagonal ? Vec2{at.y, at.x} : at;
}
}  // namespace tile

/// A box on its way through a map.
struct Sweep {
    Rect box;  ///< Around the position.
    Vec2 position;
    std::vector<MapHit>& hits;
    unsigned options = 0;  ///< `physics::` bits.
    bool metEvent = false;
};

struct TileMap : Renderable, Shaded {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::TileMap; }

    /// Where the corner of cell (0, 0) is on the screen.
    Vec2 origin() const { return Vec2{position.x, position.y} - scroll; }

    int layerCount() const { return static_cast<int>(layers.size()); }
    bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < size.width && cell.y < size.height; }
    std::size_t indexOf(int layer, Cell cell) const {
        return cell.x + (cell.y + std::size_t{1} * layer * size.height) * size.width;
    }
    Vec2 cornerOf(Cell cell) const { return {1.0 * cell.x * cellSize.width, 1.0 * cell.y * cellSize.height}; }
    int attributeOf(std::uint32_t content) const {
        const std::uint32_t number = content & tile::numberBits;
        return number < attributes.size() ? attributes[number] : 0;
    }
    /// Null for a tile that has no picture.
    const TileSheet* sheetOf(std::int64_t number) const;
    bool passesFilter(int attribute) const;
    /// The user's value of the highest tile at a point that has one.
    int valueAt(Vec2 point) const;
    void write(std::size_t index, std::uint32_t content);

    /// The columns and rows that an area touches, up to one past the last. Only a wrapping map's lie outside it.
    IntRect cellsIn(const Rect& area) const;
    /// The map's own cell for one of those.
    Cell wrapped(Cell cell) const;

    /// Moves the box along one axis as far towards the goal as it can go. Returns whether it was blocked.
    bool sweep(Sweep& moving, Axis axis, double goal);
    /// Call when `sheets` or `collidesByPixel` has changed.
    void readMasks();

    /// Reports what lies in an area of the picture.
    void scan(const Rect& area, std::vector<MapHit>& found);
    Rect viewArea() const { return moved({0, 0, 1.0 * view.width, 1.0 * view.height}, scroll); }
    void notice();

    Size size, cellSize, view;
    Vec2 scroll, parallaxOrigin;
    std::vector<std::uint32_t> cells;
    std::vector<tiled::Layer> layers;
    std::vector<std::uint16_t> attributes;  ///< By tile number.
    int attributeBits = 0;                  ///< All that any tile has had.
    std::vector<TileSheet> sheets;          ///< By rising first tile.
    std::unordered_map<int, std::vector<tiled::Frame>> animations;
    int animationOffset = 0;
    int groupFilter = -1;
    int blockMask = 0;
    std::optional<Burst> blockBurst;
    bool wraps = true, opaque = false, collidesByPixel = false;

    std::vector<MapObject> objects;
    BoxTree objectTree;
    std::vector<bool> objectsNoticed;

    unsigned noticeOptions = 0;
    int noticeMargin = 0;
    std::unordered_set<std::size_t> cellsNoticed;
    std::vector<MapHit> lastNotices;

    int blockingLayer = 0;
    std::vector<ObjectId> walkers;  ///< By cell; empty until there is one.

private:
    bool stops(int bits, const Sweep& moving, bool goesDown) const {
        const int stopper = goesDown ? attribute::floor : attribute::wall;  // A wall has a floor's bit.
        return (bits & stopper) == stopper || ((moving.options & physics::usesBlockMask) && (bits & blockMask));
    }
    bool sweepAlong(Sweep& moving, Axis axis, double goal);
    std::optional<MapHit> firstSolidPixel(const Sweep& moving, const Rect& box, Axis axis, double goal) const;
    MapHit hitOf(MapHit::Kind what, int layer, Cell cell, Vec2 at) const;
    MapHit hitOf(MapHit::Kind what, const BoxTree::Item& object, Vec2 at) const;
    void reportObjects(Sweep& moving, Axis axis, Vec2 start) const;
};

}  // namespace tamakaze
