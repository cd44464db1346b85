#include "formats/tiled.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

namespace tamakaze::tiled {
namespace {

using Kind = JsonValue::Kind;

/// The rest are flips. The lowest of those is for hexagons, and Tiled asks that it be cleared all the same.
constexpr std::uint32_t numberBits = (1U << 28) - 1, hexagonTurn = 1U << 28;

[[noreturn]] void refuse(const JsonValue& where, std::string_view feature, std::string_view advice = {}) {
    Diagnostic fault = where.diagnose(fmt::format("{} are not supported", feature));
    if (!advice.empty()) fault.notes.emplace_back(advice);
    throw Fault(fault);
}

void refuseKey(const JsonValue& object, std::string_view key, std::string_view feature, std::string_view advice = {}) {
    const JsonValue* value = object.find(key);
    if (value && (value->kind() != Kind::Boolean || value->boolean())) refuse(*value, feature, advice);
}

std::string beside(const JsonFile& file, const std::string& path) {
    return path.starts_with('/') ? path : std::string(folderOf(file.path)) + path;
}

std::string fromBase64(const JsonValue& data) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::uint32_t bits = 0;
    int count = 0;
    for (const char digit : std::string_view(data.text()).substr(0, data.text().find('='))) {
        const std::size_t value = digits.find(digit);
        if (value == std::string_view::npos) data.fail("this is not Base64");
        bits = bits << 6 | value;
        count += 6;
        if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
    }
    return bytes;
}

/// From zlib or gzip. What is longer than `size` gives a byte more.
std::string inflated(const JsonValue& where, std::string packed, std::size_t size) {
    constexpr int eitherHeader = 32;
    std::string bytes(size + 1, '\0');
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()), .avail_in = static_cast<uInt>(packed.size())};
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool whole =
        inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!whole && stream.avail_out > 0) where.fail("the compressed data is damaged");
    bytes.resize(stream.total_out);
    return bytes;
}

Color colorOf(const JsonValue& value) {
    const auto channel = [code = value.color()](int shift) { return static_cast<std::uint8_t>(code >> shift); };
    return {channel(16), channel(8), channel(0), channel(24)};
}

/// Tiled 1.9 alone writes "class".
std::string typeOf(const JsonValue& thing) { return thing.text(thing.find("class") ? "class" : "type"); }

Properties propertiesOf(const JsonValue& owner) {
    Properties properties;
    for (const JsonValue& property : owner.elements("properties")) {
        const JsonValue& value = property["value"];
        auto& [name, held] = properties.emplace_back(property["name"].text(), 0.0);
        switch (value.kind()) {
            case Kind::Number: held = value.number(); break;
            case Kind::Boolean: held = value.boolean(); break;
            case Kind::Text: held = value.text(); break;
            default: refuse(value, "properties of a class or list type");
        }
    }
    return properties;
}

class Reader {
public:
    Reader(const JsonFile& file, const OpenFile& open) : file_(file), open_(open) {}

    Map read() {
        const JsonValue& root = file_.root();
        if (root.text("type") == "tileset") root.fail("this is a tileset, not a map");
        const JsonValue& orientation = root["orientation"];
        if (orientation.text() != "orthogonal") refuse(orientation, orientation.text() + " maps");
        refuseKey(root, "infinite", "infinite maps", "clear Infinite in Tiled's Map Properties");
        map_.size = {root["width"].integer(1, limits::mapCells), root["height"].integer(1, limits::mapCells)};
        map_.cellSize = {root["tilewidth"].integer(1, limits::imageSide),
                         root["tileheight"].integer(1, limits::imageSide)};
        map_.parallaxOrigin = {root.number("parallaxoriginx", 0), root.number("parallaxoriginy", 0)};
        for (const JsonValue& tileset : root["tilesets"].elements()) addTileset(tileset);
        addLayers(root["layers"], {});
        if (map_.layers.empty()) root["layers"].fail("the map has no tile layer");
        return std::move(map_);
    }

private:
    void addTileset(const JsonValue& entry) {
        const int lowest = map_.tilesets.empty() ? 1 : map_.tilesets.back().firstTile + 1;
        const int firstTile = entry["firstgid"].integer(lowest, limits::tileNumbers);
        const JsonValue* source = entry.find("source");
        if (!source) return readTileset(file_, entry, firstTile);
        if (foldCase(source->text()).ends_with(".tsx")) {
            refuse(*source, "XML tilesets (.tsx)", "save the tileset as JSON (.tsj), or embed it in the map");
        }
        const auto external = source->placing([&] { return open_(beside(file_, source->text())); });
        readTileset(*external, external->root(), firstTile);
    }

    void readTileset(const JsonFile& home, const JsonValue& json, int firstTile) {
        if (!json.find("image")) refuse(json, "tilesets that are collections of images");
        refuseKey(json, "transparentcolor", "transparent colours", "use an image with an alpha channel");
        if (const JsonValue* offset = json.find("tileoffset")) {
            if (offset->number("x", 0) != 0 || offset->number("y", 0) != 0) refuse(*offset, "tile offsets");
        }
        if (Size{json["tilewidth"].integer(), json["tileheight"].integer()} != map_.cellSize) {
            refuse(json["tilewidth"], "tiles of another size than the map's cells");
        }
        Tileset tileset{.firstTile = firstTile,
                        .count = json["tilecount"].integer(0, limits::tileNumbers - firstTile),
                        .columns = json["columns"].integer(0, limits::imageSide),
                        .margin = json.integer("margin", 0, 0, limits::imageSide),
                        .spacing = json.integer("spacing", 0, 0, limits::imageSide),
                        .image = beside(home, json["image"].text()),
                        .imagePlace = json["image"].diagnose({})};
        if (const JsonValue* alignment = json.find("objectalignment");
            alignment && alignment->text() != "unspecified") {
            constexpr std::string_view anchors[] = {"topleft", "top",        "topright", "left",       "center",
                                                    "right",   "bottomleft", "bottom",   "bottomright"};
            const auto [row, column] = std::div(static_cast<int>(alignment->oneOf(anchors)), 3);
            tileset.objectAnchor = {column / 2.0, row / 2.0};
        }
        if (tileset.count == 0 || tileset.columns == 0) json["image"].fail("Tiled found no tiles in this image");
        for (const JsonValue& tile : json.elements("tiles")) tileset.tiles.push_back(readTile(tile, tileset));
        map_.tilesets.push_back(std::move(tileset));
    }

    Tile readTile(const JsonValue& json, const Tileset& tileset) {
        if (const JsonValue* shapes = json.find("objectgroup"); shapes && !shapes->elements("objects").empty()) {
            refuse(*shapes, "collision shapes of tiles", "give the tile a bool property named wall or floor");
        }
        const auto numberOf = [&](const JsonValue& id) { return tileset.firstTile + id.integer(0, tileset.count - 1); };
        Tile tile{.number = numberOf(json["id"])};
        for (const JsonValue& property : json.elements("properties")) {
            const std::string name = foldCase(property["name"].text());
            const JsonValue& value = property["value"];
            if (name == "wall") tile.wall = value.boolean();
            if (name == "floor") tile.floor = value.boolean();
            if (name == "event") tile.event = value.boolean();
            if (name == "notice") tile.notice = value.boolean();
            if (name == "animated") tile.animated = value.boolean();
            if (name == "group") tile.group = value.integer(0, 15);
            if (name == "value") tile.value = value.integer(0, 255);
        }
        if (tile.wall + tile.floor + tile.event > 1) {
            json["properties"].fail("a tile can be only one of wall, floor and event");
        }
        for (const JsonValue& frame : json.elements("animation")) {
            tile.frames.push_back({numberOf(frame["tileid"]), frame["duration"].integer(0)});
        }
        if (json.find("properties") || !typeOf(json).empty())
            tileTraits_[tile.number] = {.type = typeOf(json), .properties = propertiesOf(json)};
        return tile;
    }

    void addLayers(const JsonValue& layers, const Layer& group) {
        for (const JsonValue& json : layers.elements()) {
            const Layer layer = inherit(json, group);
            constexpr std::string_view types[] = {"tilelayer", "objectgroup", "group", "imagelayer"};
            switch (json["type"].oneOf(types)) {
                case 0: addTiles(json, layer); break;
                case 1:
                    for (const JsonValue& object : json["objects"].elements()) addObject(object, layer.offset);
                    break;
                case 2: addLayers(json["layers"], layer); break;
                default: refuse(json["type"], "image layers", "draw the image as a sprite");
            }
        }
    }

    static Layer inherit(const JsonValue& json, const Layer& group) {
        if (const JsonValue* mode = json.find("mode"); mode && mode->text() != "normal") refuse(*mode, "blend modes");
        const Color own = json.find("tintcolor") ? colorOf(json["tintcolor"]) : Color{};
        const double opacity = std::clamp(json.number("opacity", 1), 0.0, 1.0);
        const auto times = [](double a, double b) { return static_cast<std::uint8_t>(std::lround(a * b / 255)); };
        const Color& outer = group.tint;
        return {json.text("name"),
                group.offset + Vec2{json.number("offsetx", 0), json.number("offsety", 0)},
                {group.parallax.x * json.number("parallaxx", 1), group.parallax.y * json.number("parallaxy", 1)},
                {times(own.r, outer.r), times(own.g, outer.g), times(own.b, outer.b), times(own.a * opacity, outer.a)},
                group.visible && json.boolean("visible", true)};
    }

    void addTiles(const JsonValue& json, const Layer& layer) {
        const std::size_t count = std::size_t{1} * map_.size.width * map_.size.height;
        if (map_.cells.size() + count > limits::mapCells) {
            json.fail(fmt::format("a map may have {} cells at most, in all its layers", limits::mapCells));
        }
        map_.layers.push_back(layer);
        const JsonValue& data = json["data"];
        if (json.text("encoding") != "base64") {
            for (const JsonValue& cell : data.elements(count))
                map_.cells.push_back(checked(cell.whole(0, UINT32_MAX), cell));
            return;
        }
        std::string bytes = fromBase64(data);
        if (const std::string packing = json.text("compression"); packing == "zlib" || packing == "gzip") {
            bytes = inflated(data, std::move(bytes), 4 * count);
        } else if (!packing.empty()) {
            refuse(json["compression"], "layers compressed with " + packing,
                   "choose CSV, zlib or gzip in Map Properties");
        }
        if (bytes.size() != 4 * count) data.fail(fmt::format("this does not hold the map's {} cells", count));
        for (std::size_t at = 0; at < bytes.size(); at += 4) {
            std::uint32_t cell = 0;
            for (const int byte : {3, 2, 1, 0}) cell = cell << 8 | static_cast<unsigned char>(bytes[at + byte]);
            map_.cells.push_back(checked(cell, data));
        }
    }

    std::uint32_t checked(std::uint32_t cell, const JsonValue& where) const {
        const int number = static_cast<int>(cell & numberBits);
        if (number == 0) return 0;
        const auto next = std::ranges::upper_bound(map_.tilesets, number, {}, &Tileset::firstTile);
        if (next == map_.tilesets.begin() || number >= next[-1].firstTile + next[-1].count) {
            where.fail(fmt::format("no tileset has tile {}", number));
        }
        return cell & ~hexagonTurn;
    }

    void addObject(const JsonValue& json, Vec2 offset) {
        refuseKey(json, "template", "object templates", "detach the object, or export with Detach templates");
        for (const std::string_view shape : {"ellipse", "capsule", "polygon", "polyline", "text"}) {
            refuseKey(json, shape, fmt::format("{} objects", shape), "use a rectangle, a point or a tile");
        }
        if (json.number("rotation", 0) != 0) refuse(json["rotation"], "rotated objects");

        Object object{json.text("name"), typeOf(json), {}, 0, propertiesOf(json)};
        const Vec2 size{json.number("width", 0), json.number("height", 0)};
        Vec2 corner = offset + Vec2{json["x"].number(), json["y"].number()};
        if (const JsonValue* tile = json.find("gid")) {
            object.tile = static_cast<int>(checked(tile->whole(1, UINT32_MAX), *tile) & numberBits);
            corner = corner - anchorOf(object.tile, size);
            inheritFromTile(object);
        }
        object.box = {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
        map_.objects.push_back(std::move(object));
    }

    Vec2 anchorOf(int tile, Vec2 size) const {
        const auto next = std::ranges::upper_bound(map_.tilesets, tile, {}, &Tileset::firstTile);
        const Vec2 share = next == map_.tilesets.begin() ? Vec2{} : next[-1].objectAnchor;
        return {share.x * size.x, share.y * size.y};
    }

    void inheritFromTile(Object& object) const {
        const auto traits = tileTraits_.find(object.tile);
        if (traits == tileTraits_.end()) return;
        if (object.type.empty()) object.type = traits->second.type;
        for (const auto& property : traits->second.properties) {
            const auto nameOf = [](const auto& own) { return std::string_view(own.first); };
            if (std::ranges::count(object.properties, property.first, nameOf) == 0)
                object.properties.push_back(property);
        }
    }

    const JsonFile& file_;
    const OpenFile& open_;
    Map map_;
    std::map<int, Object> tileTraits_;  ///< The class and properties that tiles hand on to objects.
};

}  // namespace

Map readMap(const JsonFile& file, const OpenFile& open) { return Reader(file, open).read(); }

}  // namespace tamakaze::tiled
