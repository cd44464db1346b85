// Sweeps in a map whose tiles block only where their pictures are opaque.
#include "assets/image.hpp"
#include "base/shapes.hpp"
#include "world/maps/ruler.hpp"
#include "world/maps/tile_map.hpp"

namespace tamakaze {
namespace {

constexpr int leastSolidAlpha = 128;

/// The pixels of one cell. A tile with no picture is solid throughout.
class CellMask {
public:
    CellMask(const TileMap& map, std::uint32_t content)
        : size_(map.cellSize), flips_(content), sheet_(map.sheetOf(content & tile::numberBits)) {
        if (sheet_) cut_ = sheet_->cornerOf(content & tile::numberBits, size_);
    }

    bool isSolid(Cell pixel) const {
        if (!sheet_) return true;
        Vec2 share{(pixel.x + 0.5) / size_.width, (pixel.y + 0.5) / size_.height};
        share = tile::unflipped(share, flips_);
        const auto x = static_cast<std::size_t>(cut_.x + share.x * size_.width);
        const auto y = static_cast<std::size_t>(cut_.y + share.y * size_.height);
        return sheet_->solid[y * sheet_->texture->size().width + x];
    }

    /// The first line of pixels that stops a box, which is given from the cell's corner.
    std::optional<int> firstStop(const Rect& box, Axis axis, int way, bool onlyTops) const {
        const Ruler ruler(size_, {1, 1}, axis);
        const auto [first, last] = Ruler(size_, {1, 1}, axis.other()).covered(box, axis.other());
        for (int line = ruler.ahead(box, axis, way); line >= 0 && line < ruler.count; line += way) {
            for (int other = first; other <= last; ++other) {
                const bool isCovered = onlyTops && line > 0 && isSolid({other, line - 1});
                if (!isCovered && isSolid(axis.isY() ? Cell{other, line} : Cell{line, other})) return line;
            }
        }
        return std::nullopt;
    }

private:
    Size size_;
    std::uint32_t flips_;
    const TileSheet* sheet_;
    Vec2 cut_;
};

}  // namespace

void TileMap::readMasks() {
    for (TileSheet& sheet : sheets) {
        if (!collidesByPixel || !sheet.solid.empty()) continue;
        Image scratch;
        const Image& image = sheet.texture->pixels(scratch);
        const Size whole = sheet.texture->size();
        sheet.solid.assign(std::size_t{1} * whole.width * whole.height, true);
        if (image.size != whole) continue;  // It is damaged, and has been reported.
        for (std::size_t i = 0; i < sheet.solid.size(); ++i) sheet.solid[i] = image.pixels[i].a >= leastSolidAlpha;
    }
}

std::optional<MapHit> TileMap::firstSolidPixel(const Sweep& moving, const Rect& box, Axis axis, double goal) const {
    const Ruler ruler(size, cellSize, axis), pixels(cellSize, {1, 1}, axis);
    const Rect placed = moved(box, moving.position);
    const auto [first, last] = Ruler(size, cellSize, axis.other()).covered(placed, axis.other());
    const int way = goal > moving.position.*axis.along ? 1 : -1;
    std::optional<MapHit> nearest;
    // It starts in the line that holds its leading side.
    for (int line = std::clamp(ruler.ahead(placed, axis, way) - way, 0, ruler.count - 1);
         line >= 0 && line < ruler.count && (goal - ruler.gapTo(line, box, axis, way)) * way > 0; line += way) {
        for (int layer = 0; layer < layerCount(); ++layer) {
            for (int other = first; other <= last; ++other) {
                const Cell cell = axis.isY() ? Cell{other, line} : Cell{line, other};
                const std::uint32_t content = cells[indexOf(layer, cell)];
                if (!stops(attributeOf(content), moving, axis.isY() && way > 0)) continue;
                const Vec2 corner = cornerOf(cell);
                const std::optional<int> stop =
                    CellMask(*this, content)
                        .firstStop(moved(placed, corner * -1), axis, way, !stops(attributeOf(content), moving, false));
                if (!stop) continue;
                Vec2 at = moving.position;
                at.*axis.along = corner.*axis.along + pixels.gapTo(*stop, box, axis, way);
                if ((goal - at.*axis.along) * way <= 0) continue;
                goal = at.*axis.along;
                nearest = hitOf(axis.isY() ? MapHit::Kind::BlockY : MapHit::Kind::BlockX, layer, cell, at);
            }
        }
    }
    return nearest;
}

}  // namespace tamakaze
