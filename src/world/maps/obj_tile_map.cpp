#include "tamakaze/obj_tile_map.hpp"

#include <fmt/core.h>

#include "assets/assets.hpp"
#include "base/limits.hpp"
#include "world/maps/tile_map.hpp"
#include "world/scenery/definitions.hpp"
#include "world/scenery/scenery.hpp"

namespace tamakaze {
namespace {

constexpr int mapPriority = 25;

/// A view, with a margin of cells around it, may be scanned and drawn in every tick.
void checkViewCells(Size view, Size cellSize, double margin) {
    if (view.width < 0 || view.height < 0 || margin < 0) throw Fault("a view, margin or depth cannot be negative");
    const auto span = [&](int pixels, int side) { return 1.0 * pixels / side + 2 * margin + 1; };
    if (span(view.width, cellSize.width) * span(view.height, cellSize.height) <= limits::cellsInView) return;
    throw Fault(
        fmt::format("a map's view, with what is scanned around it, may cover {} cells at most", limits::cellsInView));
}

int attributeOf(const tiled::Tile& tile) {
    const int solidity = tile.wall    ? attribute::wall
                         : tile.floor ? attribute::floor
                         : tile.event ? attribute::event
                                      : 0;
    return solidity + tile.notice * attribute::notice + tile.animated * attribute::animated + tile.group +
           tile.value * 256;
}

TileSheet sheetOf(Assets& assets, const tiled::Tileset& tileset, Size cellSize) {
    const TextureRef texture = assets.exactTexture(tileset.image);
    const auto span = [&](std::int64_t tiles, int side) {
        return tileset.margin + tiles * (side + tileset.spacing) - tileset.spacing;
    };
    const std::int64_t width = span(tileset.columns, cellSize.width);
    const std::int64_t height = span((tileset.count - 1) / tileset.columns + 1, cellSize.height);
    if (texture && width <= texture->size().width && height <= texture->size().height) {
        return {texture, tileset.firstTile, tileset.count, tileset.columns, tileset.margin, tileset.spacing};
    }
    Diagnostic fault = tileset.imagePlace;
    fault.message = texture ? fmt::format("the tileset needs an image of {} by {} or more", width, height)
                            : fmt::format("cannot load the image {}", tileset.image);
    throw Fault(fault);
}

bool hasCell(const TileMap* map, int layer, Cell cell) {
    return map && layer >= 0 && layer < map->layerCount() && map->contains(cell);
}

template <class T, class Value>
void set(TileMap* map, T TileMap::*member, const Value& value) {
    if (map) map->*member = value;
}

}  // namespace

ObjTileMap ObjTileMap::create(World& world, Size cells, Size cellSize, int layers, ScriptId owner) {
    if (std::min({cells.width, cells.height, cellSize.width, cellSize.height, layers}) < 1) {
        throw Fault("a map's sizes and its number of layers must be 1 or more");
    }
    if (1.0 * cells.width * cells.height * layers > limits::mapCells || layers > limits::mapLayers) {
        throw Fault(fmt::format("a map may have {} layers, and {} cells in all", limits::mapLayers, limits::mapCells));
    }
    checkViewCells(world.viewSize, cellSize, 0);
    auto& map = world.create<TileMap>(ObjectKind::TileMap, owner);
    map.setPriority(mapPriority);
    map.size = cells;
    map.cellSize = cellSize;
    map.view = world.viewSize;
    map.layers.resize(layers);
    map.cells.resize(map.indexOf(layers, {}));
    sceneryOf(world).maps.push_back(map.id);
    return {world, map.id};
}

ObjTileMap ObjTileMap::load(World& world, Assets& assets, std::string_view path, ScriptId owner) {
    const auto open = [&](std::string_view file) { return openJson(assets, file); };
    tiled::Map source = tiled::readMap(*open(path), open);
    std::vector<TileSheet> sheets;
    sheets.reserve(source.tilesets.size());
    for (const tiled::Tileset& tileset : source.tilesets) sheets.push_back(sheetOf(assets, tileset, source.cellSize));

    const ObjTileMap handle =
        create(world, source.size, source.cellSize, static_cast<int>(source.layers.size()), owner);
    TileMap& map = *handle.find<TileMap>();
    map.cells = std::move(source.cells);
    map.layers = std::move(source.layers);
    map.sheets = std::move(sheets);
    map.parallaxOrigin = source.parallaxOrigin;
    map.wraps = false;
    map.noticeOptions = notices::once;
    map.blockingLayer = -1;
    for (const tiled::Tileset& tileset : source.tilesets) {
        for (const tiled::Tile& tile : tileset.tiles) {
            handle.setAttribute(tile.number, tile.number, attributeOf(tile));
            if (!tile.frames.empty()) map.animations[tile.number] = tile.frames;
        }
    }
    for (tiled::Object& object : source.objects) {
        map.objectTree.items.push_back({.box = object.box, .key = static_cast<std::uint32_t>(map.objects.size())});
        map.objects.push_back({object.name, object.type, object.box, object.tile, std::move(object.properties)});
    }
    map.objectTree.build();
    map.objectsNoticed.resize(map.objects.size());
    return handle;
}

void ObjTileMap::setImage(Assets& assets, std::string_view path) const {
    auto* map = find<TileMap>();
    if (!map) return;
    const TextureRef texture = loadSheet(assets, path);
    const int columns = texture->size().width / map->cellSize.width,
              rows = texture->size().height / map->cellSize.height;
    if (columns * rows == 0) throw Fault(fmt::format("the image {} is smaller than one cell", path));
    map->sheets = {{texture, 0, columns * rows, columns}};
    map->readMasks();
}

void ObjTileMap::setCollidesByPixel(bool on) const {
    if (auto* map = find<TileMap>()) {
        map->collidesByPixel = on;
        map->readMasks();
    }
}

Size ObjTileMap::size() const { return find<TileMap>() ? find<TileMap>()->size : Size{}; }
Size ObjTileMap::cellSize() const { return find<TileMap>() ? find<TileMap>()->cellSize : Size{}; }
int ObjTileMap::layerCount() const { return find<TileMap>() ? find<TileMap>()->layerCount() : 0; }

int ObjTileMap::findLayer(std::string_view name) const {
    for (int layer = 0; layer < layerCount(); ++layer) {
        if (find<TileMap>()->layers[layer].name == name) return layer;
    }
    return -1;
}

void ObjTileMap::setLayerVisible(int layer, bool visible) const {
    if (auto* map = find<TileMap>(); hasCell(map, layer, {})) map->layers[layer].visible = visible;
}

std::uint32_t ObjTileMap::tile(int layer, Cell cell) const {
    const auto* map = find<TileMap>();
    return hasCell(map, layer, cell) ? map->cells[map->indexOf(layer, cell)] : 0;
}

void ObjTileMap::setTile(int layer, Cell cell, std::uint32_t tile) const {
    if (auto* map = find<TileMap>(); hasCell(map, layer, cell)) map->write(map->indexOf(layer, cell), tile);
}

void ObjTileMap::setTiles(std::span<const std::uint32_t> tiles) const {
    auto* map = find<TileMap>();
    if (!map) return;
    if (tiles.size() > map->cells.size()) {
        throw Fault(fmt::format("{} tiles are too many for a map of {} cells", tiles.size(), map->cells.size()));
    }
    for (std::size_t i = 0; i < tiles.size(); ++i) map->write(i, tiles[i]);
}

void ObjTileMap::write(int layer, Cell start, std::u16string_view text, int offset) const {
    std::int64_t x = start.x, y = start.y;
    for (const char16_t unit : text) {
        if (unit == u'\n') {
            x = start.x;
            ++y;
        } else if (unit != u'\r') {
            const Cell cell{static_cast<int>(x++), static_cast<int>(y)};
            setTile(layer, cell, std::max<std::int64_t>(std::int64_t{unit} + offset, 0));
        }
    }
}

int ObjTileMap::attribute(int tile) const { return find<TileMap>() ? find<TileMap>()->attributeOf(tile) : 0; }

void ObjTileMap::setAttribute(int firstTile, int lastTile, int attribute) const {
    auto* map = find<TileMap>();
    if (!map || lastTile < firstTile) return;
    if (firstTile < 0 || lastTile >= limits::tileNumbers) {
        throw Fault(fmt::format("tile numbers go from 0 to {}", limits::tileNumbers - 1));
    }
    map->attributes.resize(std::max<std::size_t>(map->attributes.size(), lastTile + 1));
    std::fill(map->attributes.begin() + firstTile, map->attributes.begin() + lastTile + 1, attribute);
    map->attributeBits |= attribute;
}

void ObjTileMap::setView(Size pixels) const {
    if (auto* map = find<TileMap>()) {
        checkViewCells(pixels, map->cellSize, map->noticeMargin);
        map->view = pixels;
    }
}

Vec2 ObjTileMap::scroll() const { return find<TileMap>() ? find<TileMap>()->scroll : Vec2{}; }

void ObjTileMap::setScroll(Vec2 pixels) const {
    if (auto* map = find<TileMap>()) {
        map->scroll = pixels;
        world().noteSet(*map, TrackTarget::SourceCorner);
    }
}

void ObjTileMap::setWraps(bool wraps) const { set(find<TileMap>(), &TileMap::wraps, wraps); }
void ObjTileMap::setOpaque(bool opaque) const { set(find<TileMap>(), &TileMap::opaque, opaque); }
void ObjTileMap::setAnimationOffset(int offset) const { set(find<TileMap>(), &TileMap::animationOffset, offset); }
void ObjTileMap::setGroup(int filter) const { set(find<TileMap>(), &TileMap::groupFilter, filter); }
void ObjTileMap::setBlockMask(int mask) const { set(find<TileMap>(), &TileMap::blockMask, mask); }
void ObjTileMap::setBlockingLayer(int layer) const { set(find<TileMap>(), &TileMap::blockingLayer, layer); }

void ObjTileMap::setBlockBurst(std::string_view burst) const {
    set(find<TileMap>(), &TileMap::blockBurst, Sprites(world()).burst(burst));
}

std::vector<MapHit> ObjTileMap::sweep(const Rect& box, Vec2 step) const {
    std::vector<MapHit> hits;
    auto* map = find<TileMap>();
    if (!map) return hits;
    if (!(box.width() >= 0 && box.height() >= 0)) throw Fault("a box cannot have a negative width or height");
    Sweep moving{{0, 0, box.width(), box.height()}, {box.left, box.top}, hits};
    map->sweep(moving, xAxis, box.left + step.x);
    map->sweep(moving, yAxis, box.top + step.y);
    hits.push_back({.position = moving.position});
    return hits;
}

void ObjTileMap::setNotices(unsigned options, int margin) const {
    if (auto* map = find<TileMap>()) {
        checkViewCells(map->view, map->cellSize, margin);
        map->noticeOptions = options;
        map->noticeMargin = margin;
    }
}

std::vector<MapHit> ObjTileMap::notices() const {
    return find<TileMap>() ? find<TileMap>()->lastNotices : std::vector<MapHit>();
}

std::vector<MapHit> ObjTileMap::scan(MapSide side, int depth) const {
    std::vector<MapHit> found;
    auto* map = find<TileMap>();
    if (!map) return found;
    if (side > MapSide::InView) throw Fault(fmt::format("there is no side {}", static_cast<int>(side)));
    checkViewCells(map->view, map->cellSize, depth / 2.0);
    Rect area = map->viewArea();
    if (side != MapSide::InView) {
        const Axis axis = side == MapSide::Below || side == MapSide::Above ? yAxis : xAxis;
        const double cell = toVec2(map->cellSize).*axis.along;
        const bool ahead = side == MapSide::Below || side == MapSide::Right;
        area.*axis.low = cell * (ahead ? std::ceil(area.*axis.high / cell) : std::floor(area.*axis.low / cell) - depth);
        area.*axis.high = area.*axis.low + cell * depth;
    }
    map->scan(area, found);
    return found;
}

std::span<const MapObject> ObjTileMap::objects() const {
    if (const auto* map = find<TileMap>()) return map->objects;
    return {};
}

ObjectId ObjTileMap::walkerAt(Cell cell) const {
    const auto* map = find<TileMap>();
    return hasCell(map, 0, cell) && !map->walkers.empty() ? map->walkers[map->indexOf(0, cell)] : noObject;
}

int ObjTileMap::eventAt(Cell cell) const {
    const ObjWalker walker(world(), walkerAt(cell));
    return walker.isDeleted() ? 0 : walker.event() == 0 ? -1 : walker.event();
}

}  // namespace tamakaze
