#pragma once

#include <functional>
#include <map>
#include <variant>

#include "formats/json.hpp"
#include "tamakaze/color.hpp"
#include "tamakaze/geometry.hpp"

// Maps in the JSON format of the Tiled editor.
namespace tamakaze::tiled {

using Properties = std::vector<std::pair<std::string, std::variant<double, bool, std::string>>>;

struct Frame {
    int tile = 0;  ///< Numbered as in the map, like every tile here.
    int milliseconds = 0;
};

/// What a tile's properties say.
struct Tile {
    int number = 0;
    bool wall = false, floor = false, event = false, notice = false, animated = false;
    int group = 0, value = 0;
    std::vector<Frame> frames;
};

struct Tileset {
    int firstTile = 1, count = 0, columns = 0;
    int margin = 0, spacing = 0;
    std::string image;        ///< Joined to the folder of the file that names it.
    Vec2 objectAnchor{0, 1};  ///< The point of a tile object that its x and y name, in shares of its size.
    Diagnostic imagePlace;
    std::vector<Tile> tiles;  ///< Only those of which something is said.
};

/// With what its groups add.
struct Layer {
    std::string name;
    Vec2 offset, parallax{1, 1};
    Color tint;
    bool visible = true;
};

struct Object {
    std::string name, type;
    Rect box;
    int tile = 0;
    Properties properties;
};

struct Map {
    Size size, cellSize;
    Vec2 parallaxOrigin;
    std::vector<Tileset> tilesets;     ///< By rising first tile.
    std::vector<Layer> layers;         ///< The tile layers, lowest first.
    std::vector<std::uint32_t> cells;  ///< Row by row, then layer by layer; with Tiled's flip bits.
    std::vector<Object> objects;
};

/// Throws a Fault with no place if there is no such file.
using OpenFile = std::function<std::unique_ptr<JsonFile>(const std::string& path)>;

/// Throws a Fault at whatever is wrong, or is a feature that we lack. `open` is for external tilesets.
Map readMap(const JsonFile& file, const OpenFile& open);

}  // namespace tamakaze::tiled
