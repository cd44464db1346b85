#include "world/maps/walkers.hpp"

#include <fmt/core.h>

#include <bit>

#include "world/maps/tile_map.hpp"
#include "world/scenery/scenery.hpp"

namespace tamakaze {
namespace {

using State = ObjWalker::State;

constexpr Cell steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
constexpr unsigned anyDirection = walk::right | walk::left | walk::down | walk::up;

bool isOpen(const TileMap& map, Cell cell) {
    if (!map.contains(cell)) return false;
    for (int layer = 0; layer < map.layerCount(); ++layer) {
        const std::uint32_t content = map.cells[map.indexOf(layer, cell)];
        if (layer == map.blockingLayer && content != 0) return false;
        if ((map.attributeOf(content) & attribute::wall) == attribute::wall) return false;
    }
    return true;
}

bool isVacant(ObjTileMap map, Cell cell, ObjectId asker) {
    const auto* tiles = map.world().find<TileMap>(map.id());
    return tiles && tiles->contains(cell) && (map.walkerAt(cell) == noObject || map.walkerAt(cell) == asker);
}

Walker* walkerOf(const Obj& object) {
    const auto* sprite = object.world().find<Sprite>(object.id());
    return sprite ? object.world().scenery->walkers.find(*sprite) : nullptr;
}

template <class T>
T read(const Obj& object, T Walker::*member, T otherwise = {}) {
    const Walker* walker = walkerOf(object);
    return walker ? walker->*member : otherwise;
}

}  // namespace

Walker& Walkers::add(Sprite& sprite, ObjectId map, int event) {
    sprite.walker = static_cast<std::int32_t>(walkers_.size());
    constexpr Cell nowhere{-1, -1};
    return walkers_.emplace_back(Walker{&sprite, map, event, nowhere, nowhere});
}

void Walkers::remove(Sprite& sprite) {
    if (Walker* walker = find(sprite)) {
        hold(*walker, noObject);
        walker->sprite = nullptr;
    }
}

void Walkers::hold(const Walker& walker, ObjectId holder) {
    auto* map = scenery_.world.find<TileMap>(walker.map);
    if (!map || !map->contains(walker.cell)) return;
    if (map->walkers.empty()) map->walkers.assign(map->indexOf(1, {}), noObject);
    map->walkers[map->indexOf(0, walker.cell)] = map->walkers[map->indexOf(0, walker.goal)] = holder;
}

void Walkers::put(Walker& walker, Cell cell) {
    World& world = scenery_.world;
    hold(walker, noObject);
    walker.cell = walker.goal = cell;
    walker.progress = 0;
    hold(walker, walker.sprite->id);
    world.rows.place(world.rowOf(*walker.sprite), world.find<TileMap>(walker.map)->cornerOf(cell));
}

void Walkers::start(Walker& walker, unsigned directions) {
    walker.facing = std::countr_zero(directions);
    walker.sprite->facingOffset = walker.facingOffsets[walker.facing];
    const Cell next{walker.cell.x + steps[walker.facing].x, walker.cell.y + steps[walker.facing].y};
    walker.obstacle = ObjTileMap(scenery_.world, walker.map).walkerAt(next);
    const bool goes = walker.obstacle == noObject && isOpen(*scenery_.world.find<TileMap>(walker.map), next);
    if (walker.state != State::Arrived) walker.state = goes ? State::Moving : State::Refused;
    if (!goes) return;
    walker.goal = next;
    hold(walker, walker.sprite->id);
}

void Walkers::proceed(Walker& walker) {
    World& world = scenery_.world;
    const TileMap& map = *world.find<TileMap>(walker.map);
    const Cell step = steps[walker.facing];
    walker.progress += walker.pace;
    if (walker.progress >= (step.x != 0 ? map.cellSize.width : map.cellSize.height) - skin) {
        walker.state = State::Arrived;
        return put(walker, walker.goal);
    }
    const Vec2 way{1.0 * step.x, 1.0 * step.y};
    world.rows.place(world.rowOf(*walker.sprite), map.cornerOf(walker.cell) + way * walker.progress);
}

void Walkers::update() {
    std::erase_if(walkers_, [](const Walker& walker) { return !walker.sprite; });
    for (Walker& walker : walkers_) {
        walker.sprite->walker = static_cast<std::int32_t>(&walker - walkers_.data());
        const unsigned directions = std::exchange(walker.held, 0) & anyDirection;
        const bool moving = walker.cell != walker.goal;
        walker.obstacle = noObject;
        walker.state = moving ? State::Moving : State::Idle;
        if ((walker.sprite->held & hold::motion) || !scenery_.world.contains(walker.map)) continue;
        if (moving) proceed(walker);
        const bool mayStart = !moving || (walker.chainsSteps && walker.state == State::Arrived);
        if (directions != 0 && mayStart) start(walker, directions);
    }
}

ObjWalker ObjWalker::create(ObjTileMap map, int event, Cell cell, int firstPattern, int loops, ScriptId owner) {
    World& world = map.world();
    const auto* tiles = world.find<TileMap>(map.id());
    if (!tiles) throw Fault(fmt::format("object {} is not a tile map", map.id()));
    if (!isVacant(map, cell, noObject)) {
        throw Fault(
            fmt::format("cell ({}, {}) is {}", cell.x, cell.y, tiles->contains(cell) ? "occupied" : "outside the map"));
    }
    Scenery& scenery = *world.scenery;
    Sprite& sprite = scenery.sprites.create({}, scenery.catalog.cel(firstPattern), {.map = map.id()}, owner);
    sprite.autoDelete = false;
    scenery.walkers.put(scenery.walkers.add(sprite, map.id(), event), cell);

    constexpr int frames = 20;
    const Track tread{{frames, 0}, {frames, 1}, {frames, 2}, {frames, 3}};
    ObjAnim(world, sprite.id).play(TrackTarget::Pattern, tread, {.loops = loops, .relative = true});
    return {world, sprite.id};
}

void ObjWalker::walk(unsigned directions) const {
    if (Walker* walker = walkerOf(*this)) walker->held = directions;
}

void ObjWalker::setPace(double pace) const {
    if (!(pace > 0)) throw Fault(fmt::format("a walker's pace must be above 0, not {}", pace));
    if (Walker* walker = walkerOf(*this)) walker->pace = pace;
}

void ObjWalker::setChainsSteps(bool chains) const {
    if (Walker* walker = walkerOf(*this)) walker->chainsSteps = chains;
}

void ObjWalker::setFacingOffsets(int right, int left, int down, int up) const {
    if (Walker* walker = walkerOf(*this)) {
        walker->facingOffsets = {right, left, down, up};
        walker->sprite->facingOffset = walker->facingOffsets[walker->facing];
    }
}

State ObjWalker::state() const { return read(*this, &Walker::state); }
bool ObjWalker::isMoving() const { return cell() != read(*this, &Walker::goal); }
unsigned ObjWalker::facing() const { return walkerOf(*this) ? 1U << walkerOf(*this)->facing : 0; }
int ObjWalker::event() const { return read(*this, &Walker::event); }
Cell ObjWalker::cell() const { return read(*this, &Walker::cell); }
ObjectId ObjWalker::obstacle() const { return read(*this, &Walker::obstacle, noObject); }

bool ObjWalker::setCell(Cell cell) const {
    Walker* walker = walkerOf(*this);
    if (!walker || !isVacant({world(), walker->map}, cell, id())) return false;
    world().scenery->walkers.put(*walker, cell);
    world().noteSet(*walker->sprite, TrackTarget::Position);
    return true;
}

}  // namespace tamakaze
