#include "world/maps/tile_map.hpp"

#include <algorithm>

#include "base/shapes.hpp"
#include "world/maps/ruler.hpp"

namespace tamakaze {
namespace {

using Kind = MapHit::Kind;

/// A thinner box could slip between two tiles.
constexpr double thinnest = 1.0 / 1024;

bool isEvent(int bits) { return (bits & attribute::wall) == attribute::event; }

Rect thickened(Rect box) {
    for (const Axis axis : {xAxis, yAxis}) {
        if (box.*axis.high - box.*axis.low >= thinnest) continue;
        box.*axis.low -= thinnest / 2;
        box.*axis.high += thinnest / 2;
    }
    return box;
}

}  // namespace

bool TileMap::passesFilter(int attribute) const {
    constexpr int groups = 16;
    const int group = attribute % groups;
    return groupFilter < 0 || (groupFilter < groups ? group == groupFilter : (group & groupFilter) != 0);
}

const TileSheet* TileMap::sheetOf(std::int64_t number) const {
    const auto next = std::ranges::upper_bound(sheets, number, {}, &TileSheet::firstTile);
    return next != sheets.begin() && number < next[-1].firstTile + next[-1].count ? &next[-1] : nullptr;
}

int TileMap::valueAt(Vec2 point) const {
    const Cell cell{Ruler(size, cellSize, xAxis).firstFrom(point.x), Ruler(size, cellSize, yAxis).firstFrom(point.y)};
    for (int layer = contains(cell) ? layerCount() : 0; layer-- > 0;) {
        if (const int value = attributeOf(cells[indexOf(layer, cell)]) >> 8) return value;
    }
    return 0;
}

void TileMap::write(std::size_t index, std::uint32_t content) {
    if (std::exchange(cells[index], content) != content && !cellsNoticed.empty()) cellsNoticed.erase(index);
}

IntRect TileMap::cellsIn(const Rect& area) const {
    constexpr int far = INT32_MAX / 2;
    const auto fit = [&](double whole, int count) {
        return clampedToInt(whole, wraps ? -far : 0, wraps ? far : count);
    };
    return {fit(std::floor(area.left / cellSize.width), size.width),
            fit(std::floor(area.top / cellSize.height), size.height),
            fit(std::ceil(area.right / cellSize.width), size.width),
            fit(std::ceil(area.bottom / cellSize.height), size.height)};
}

Cell TileMap::wrapped(Cell cell) const {
    if (contains(cell)) return cell;
    return {(cell.x % size.width + size.width) % size.width, (cell.y % size.height + size.height) % size.height};
}

MapHit TileMap::hitOf(Kind what, int layer, Cell cell, Vec2 at) const {
    const std::uint32_t content = cells[indexOf(layer, cell)];
    return {what, static_cast<int>(content & tile::numberBits), attributeOf(content), cell, at, -1, layer};
}

MapHit TileMap::hitOf(Kind what, const BoxTree::Item& object, Vec2 at) const {
    const IntRect covered = cellsIn(object.box);
    return {what, objects[object.key].tile, 0, {covered.left, covered.top}, at, static_cast<int>(object.key)};
}

/// Compiled once for each axis, which keeps the box in registers.
[[gnu::flatten]] bool TileMap::sweep(Sweep& moving, Axis axis, double goal) {
    return axis.isY() ? sweepAlong(moving, yAxis, goal) : sweepAlong(moving, xAxis, goal);
}

bool TileMap::sweepAlong(Sweep& moving, Axis axis, double goal) {
    const Vec2 start = moving.position;
    double& at = moving.position.*axis.along;
    if (!(goal > at || goal < at)) return false;

    const Ruler ruler(size, cellSize, axis);
    const Rect box = thickened(moving.box), placed = moved(box, start);
    const auto [firstAcross, lastAcross] = Ruler(size, cellSize, axis.other()).covered(placed, axis.other());
    const int way = goal > at ? 1 : -1;
    const std::optional<MapHit> pixel = collidesByPixel ? firstSolidPixel(moving, box, axis, goal) : std::nullopt;
    if (pixel) goal = pixel->position.*axis.along;

    // A line is a column or a row that the box's leading side enters.
    bool blocked = false;
    int line = ruler.ahead(placed, axis, way);
    for (; !blocked && line >= 0 && line < ruler.count && firstAcross <= lastAcross; line += way) {
        at = ruler.gapTo(line, box, axis, way);
        const double depth = (goal - at) * way;
        if (depth <= 0) break;
        const std::size_t firstHit = moving.hits.size();
        for (int layer = 0; layer < layerCount() && !blocked; ++layer) {
            for (int other = firstAcross; other <= lastAcross && !blocked; ++other) {
                const Cell cell = axis.isY() ? Cell{other, line} : Cell{line, other};
                const int bits = attributeOf(cells[indexOf(layer, cell)]);
                blocked = stops(bits, moving, axis.isY() && way > 0) && !collidesByPixel;
                if (blocked) {
                    moving.hits.resize(firstHit);  // The box does not enter this line after all.
                    moving.hits.push_back(
                        hitOf(axis.isY() ? Kind::BlockY : Kind::BlockX, layer, cell, moving.position));
                } else if (isEvent(bits) && depth > skin) {
                    moving.hits.push_back(hitOf(Kind::Event, layer, cell, moving.position));
                }
            }
        }
        for (const MapHit& event : std::span(moving.hits).subspan(blocked ? moving.hits.size() : firstHit)) {
            moving.metEvent = true;
            if (moving.options & physics::clearsEvents) write(indexOf(event.layer, event.cell), 0);
        }
    }
    if (!blocked) at = goal;
    if (pixel) moving.hits.push_back(*pixel);
    if (!objects.empty()) reportObjects(moving, axis, start);
    return blocked || pixel;
}

void TileMap::reportObjects(Sweep& moving, Axis axis, Vec2 start) const {
    const Rect box = thickened(moving.box), before = moved(box, start);
    const Rect path = united(before, moved(box, moving.position));
    const bool forwards = moving.position.*axis.along > start.*axis.along;
    const std::size_t firstHit = moving.hits.size();
    objectTree.forEachNear(path, [&](const BoxTree::Item& item) {
        if (!intersect(item.box, path) || intersect(item.box, before)) return;
        Vec2 entry = start;
        entry.*axis.along = forwards ? item.box.*axis.low - box.*axis.high : item.box.*axis.high - box.*axis.low;
        moving.hits.push_back(hitOf(Kind::Event, item, entry));
        moving.metEvent = true;
    });
    std::ranges::sort(std::span(moving.hits).subspan(firstHit), {}, &MapHit::object);
}

void TileMap::scan(const Rect& area, std::vector<MapHit>& found) {
    const bool wantsEvents = (noticeOptions & notices::events) != 0;
    const bool mayHaveAny = (attributeBits & (attribute::notice | (wantsEvents ? attribute::event : 0))) != 0;
    const IntRect range = mayHaveAny ? cellsIn(area) : IntRect{};
    for (int layer = 0; layer < layerCount(); ++layer) {
        for (int y = range.top; y < range.bottom; ++y) {
            for (int x = range.left; x < range.right; ++x) {
                const Cell cell = wrapped({x, y});
                const std::size_t index = indexOf(layer, cell);
                const int bits = attributeOf(cells[index]);
                const bool asEvent = wantsEvents && isEvent(bits);
                if (!(asEvent || (bits & attribute::notice)) || !passesFilter(bits)) continue;
                if ((noticeOptions & notices::once) && !cellsNoticed.insert(index).second) continue;
                found.push_back(hitOf(asEvent ? Kind::Event : Kind::Notice, layer, cell, cornerOf({x, y})));
                if (asEvent && (noticeOptions & notices::clearsEvents)) write(index, 0);
            }
        }
    }

    const std::size_t firstObject = found.size();
    objectTree.forEachNear(area, [&](const BoxTree::Item& item) {
        if (objectsNoticed[item.key] || item.box.left >= area.right || item.box.top >= area.bottom) return;
        objectsNoticed[item.key] = true;
        found.push_back(hitOf(Kind::Notice, item, {item.box.left, item.box.top}));
    });
    std::ranges::sort(std::span(found).subspan(firstObject), {}, &MapHit::object);
}

void TileMap::notice() {
    const Vec2 margin = cornerOf({noticeMargin, noticeMargin});
    lastNotices.clear();
    scan(united(moved(viewArea(), margin * -1), moved(viewArea(), margin)), lastNotices);
}

}  // namespace tamakaze
