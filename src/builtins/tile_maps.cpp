#include <fmt/core.h>

#include "builtins/areas.hpp"
#include "builtins/scenery.hpp"

namespace tamakaze::builtins {

template <>
struct Argument<Cell> {
    static Cell from(script::Host&, int x, int y) { return {x, y}; }
};

template <>
struct Result<MapHit> {
    static constexpr script::Types types = script::Types::real.inArray();
    static Value from(const MapHit& hit) {
        return Value::reals(std::array{1.0 * static_cast<int>(hit.kind), 1.0 * hit.tile, 1.0 * hit.attribute,
                                       1.0 * hit.cell.x, 1.0 * hit.cell.y, hit.position.x, hit.position.y,
                                       1.0 * hit.object, 1.0 * hit.layer});
    }
};

namespace {

Vec2 pairOf(int x, int y) { return {1.0 * x, 1.0 * y}; }

void setTiles(ObjTileMap map, const Value& array) {
    std::vector<std::uint32_t> tiles(array.size());
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (array.at(i).isArray()) throw Fault("expected one array with all the tiles, not an array of rows");
        tiles[i] = static_cast<std::uint32_t>(math::toInt64(array.at(i).toReal()));
    }
    map.setTiles(tiles);
}

const MapObject& objectOf(ObjTileMap map, int index) {
    if (index >= 0 && index < std::ssize(map.objects())) return map.objects()[index];
    throw Fault(fmt::format("the map has {} objects, so there is no object {}", map.objects().size(), index));
}

Value propertyOf(ObjTileMap map, int index, std::string_view name, const Value& otherwise) {
    for (const auto& [key, value] : objectOf(map, index).properties) {
        if (key == name) return std::visit([]<class T>(const T& held) { return Result<T>::from(held); }, value);
    }
    return otherwise;
}

void bindCells(const Binder& api) {
    api.constant("OBJ_TILE_MAP", ObjectKind::TileMap);
    api.bind<[](Script& script, Size cells, Size cellSize, int layers) {
        return ObjTileMap::create(script.world, cells, cellSize, layers, script.id);
    }>("ObjTileMap_Create(columns, rows, cellWidth, cellHeight, layers)");
    api.bind<[](Script& script, Assets& assets, std::string_view path) {
        return ObjTileMap::load(script.world, assets, path, script.id);
    }>("ObjTileMap_Load(path)");
    api.bind<&ObjTileMap::setImage>("ObjTileMap_SetImage(map, path)");
    api.bind<[](ObjTileMap map) { return pairOf(map.size().width, map.size().height); }>("ObjTileMap_GetSize(map)");
    api.bind<[](ObjTileMap map) { return pairOf(map.cellSize().width, map.cellSize().height); }>(
        "ObjTileMap_GetCellSize(map)");
    api.bind<&ObjTileMap::layerCount>("ObjTileMap_GetLayerCount(map)");
    api.bind<&ObjTileMap::findLayer>("ObjTileMap_FindLayer(map, name)");
    api.bind<&ObjTileMap::setLayerVisible>("ObjTileMap_SetLayerVisible(map, layer, visible)");

    api.constant("TILE_FLIP_X", tile::flipX);
    api.constant("TILE_FLIP_Y", tile::flipY);
    api.constant("TILE_FLIP_DIAGONAL", tile::flipDiagonal);
    api.bind<&ObjTileMap::tile>("ObjTileMap_GetTile(map, layer, column, row)");
    api.bind<&ObjTileMap::setTile>("ObjTileMap_SetTile(map, layer, column, row, tile)");
    api.bind<setTiles>("ObjTileMap_SetTiles(map, tiles)");
    api.bind<&ObjTileMap::write>("ObjTileMap_Write(map, layer, column, row, text, offset)");

    api.constant("TILE_NOTICE", attribute::notice);
    api.constant("TILE_ANIMATED", attribute::animated);
    api.constant("TILE_EVENT", attribute::event);
    api.constant("TILE_FLOOR", attribute::floor);
    api.constant("TILE_WALL", attribute::wall);
    api.bind<[](ObjTileMap map, std::uint32_t content) { return map.attribute(static_cast<int>(content)); }>(
        "ObjTileMap_GetAttribute(map, tile)");
    api.bind<&ObjTileMap::setAttribute>("ObjTileMap_SetAttribute(map, firstTile, lastTile, attribute)");

    api.bind<&ObjTileMap::setView>("ObjTileMap_SetView(map, width, height)");
    api.bind<&ObjTileMap::scroll>("ObjTileMap_GetScroll(map)");
    api.bind<&ObjTileMap::setScroll>("ObjTileMap_SetScroll(map, x, y)");
    api.bind<&ObjTileMap::setWraps>("ObjTileMap_SetWrap(map, on)");
    api.bind<&ObjTileMap::setOpaque>("ObjTileMap_SetOpaque(map, on)");
    api.bind<&ObjTileMap::setAnimationOffset>("ObjTileMap_SetAnimationOffset(map, offset)");
    api.bind<&ObjTileMap::setGroup>("ObjTileMap_SetGroup(map, filter)");
}

void bindHits(const Binder& api) {
    nameNumbers(api, {"HIT_KIND", "HIT_TILE", "HIT_ATTRIBUTE", "HIT_COLUMN", "HIT_ROW", "HIT_X", "HIT_Y", "HIT_OBJECT",
                      "HIT_LAYER"});
    nameNumbers(api, {"MAP_END", "MAP_BLOCK_X", "MAP_BLOCK_Y", "MAP_EVENT", "MAP_NOTICE", "MAP_PLATFORM"});
    api.bind<&ObjTileMap::setBlockMask>("ObjTileMap_SetBlockMask(map, mask)");
    api.bind<&ObjTileMap::setCollidesByPixel>("ObjTileMap_SetPixelCollision(map, on)");
    api.bind<&ObjTileMap::setBlockBurst>("ObjTileMap_SetBlockBurst(map, burst)");
    api.bind<&ObjTileMap::sweep>("ObjTileMap_Sweep(map, left, top, right, bottom, stepX, stepY)");
    api.bind<&ObjPhysics::hits>("ObjPhysics_GetHits(object)");

    nameBits(api, {"NOTICE_ONCE", "NOTICE_EVENTS", "NOTICE_CLEAR_EVENTS"});
    nameNumbers(api, {"SCAN_BELOW", "SCAN_RIGHT", "SCAN_ABOVE", "SCAN_LEFT", "SCAN_VIEW"});
    api.bind<&ObjTileMap::setNotices>("ObjTileMap_SetNotices(map, options, margin)");
    api.bind<&ObjTileMap::notices>("ObjTileMap_GetNotices(map)");
    api.bind<&ObjTileMap::scan>("ObjTileMap_Scan(map, side, depth)");

    api.bind<[](ObjTileMap map) { return map.objects().size(); }>("ObjTileMap_GetObjectCount(map)");
    api.bind<[](ObjTileMap map, int index) { return objectOf(map, index).name; }>(
        "ObjTileMap_GetObjectName(map, index)");
    api.bind<[](ObjTileMap map, int index) { return objectOf(map, index).type; }>(
        "ObjTileMap_GetObjectType(map, index)");
    api.bind<[](ObjTileMap map, int index) { return objectOf(map, index).box; }>("ObjTileMap_GetObjectBox(map, index)");
    api.bind<[](ObjTileMap map, int index) { return objectOf(map, index).tile; }>(
        "ObjTileMap_GetObjectTile(map, index)");
    api.bind<propertyOf>("ObjTileMap_GetObjectProperty(map, index, name, otherwise)");
}

void bindWalkers(const Binder& api) {
    api.bind<&ObjTileMap::setBlockingLayer>("ObjTileMap_SetBlockingLayer(map, layer)");
    api.bind<&ObjTileMap::eventAt>("ObjTileMap_GetEvent(map, column, row)");
    api.bind<&ObjTileMap::walkerAt>("ObjTileMap_GetWalker(map, column, row)");

    nameBits(api, {"WALK_RIGHT", "WALK_LEFT", "WALK_DOWN", "WALK_UP"});
    nameNumbers(api, {"WALKER_IDLE", "WALKER_MOVING", "WALKER_ARRIVED", "WALKER_REFUSED"});
    api.bind<[](Script& script, ObjTileMap map, int event, Cell cell, PatternId pattern, int loops) {
        return ObjWalker::create(map, event, cell, pattern, loops, script.id);
    }>("ObjWalker_Create(map, event, column, row, pattern, loops)");
    api.bind<&ObjWalker::walk>("ObjWalker_Walk(walker, directions)");
    api.bind<&ObjWalker::setPace>("ObjWalker_SetPace(walker, pace)");
    api.bind<&ObjWalker::setChainsSteps>("ObjWalker_SetChainSteps(walker, on)");
    api.bind<&ObjWalker::setFacingOffsets>("ObjWalker_SetFacingOffsets(walker, right, left, down, up)");
    api.bind<&ObjWalker::state>("ObjWalker_GetState(walker)");
    api.bind<&ObjWalker::isMoving>("ObjWalker_IsMoving(walker)");
    api.bind<&ObjWalker::facing>("ObjWalker_GetFacing(walker)");
    api.bind<&ObjWalker::event>("ObjWalker_GetEvent(walker)");
    api.bind<[](ObjWalker walker) { return pairOf(walker.cell().x, walker.cell().y); }>("ObjWalker_GetCell(walker)");
    api.bind<&ObjWalker::setCell>("ObjWalker_SetCell(walker, column, row)");
    api.bind<&ObjWalker::obstacle>("ObjWalker_GetObstacle(walker)");
}

}  // namespace

void bindTileMaps(const Binder& api) {
    const Binder added = api.additions();
    bindCells(added);
    bindHits(added);
    bindWalkers(added);
}

}  // namespace tamakaze::builtins
