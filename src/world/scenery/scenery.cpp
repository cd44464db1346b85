#include "world/scenery/scenery.hpp"

#include "world/maps/tile_map.hpp"

namespace tamakaze {

void World::DeleteScenery::operator()(Scenery* unwanted) const { delete unwanted; }

void World::tellScenery(Object& object, TrackTarget property) const { scenery->onSet(object, property); }

void World::dropRig(Object& object) const { scenery->forget(object); }

void World::beforeMoves() const {
    if (scenery) scenery->beforeMoves();
}

void World::afterMoves() const {
    if (scenery) scenery->afterMoves();
}

Rig& Scenery::makeRig(Object& object) {
    if (const Row row = world.rowOf(object); row != noRow) world.rows.set(row, flag::rigged, true);
    if (freeRigs_.empty()) {
        object.rig = static_cast<std::int32_t>(rigs_.size());
        return rigs_.emplace_back();
    }
    object.rig = freeRigs_.back();
    freeRigs_.pop_back();
    return rigs_[object.rig] = {};
}

void Scenery::beforeMoves() {
    ++frame;
    tracks.removeSpent();
    solids.beginMoves();
    sprites.allMoved();
}

void Scenery::afterMoves() {
    tracks.advance();
    sprites.allMoved();
    solids.finishMoves();
    walkers.update();
    sprites.update();
    std::erase_if(maps, [&](ObjectId map) { return !world.contains(map); });
    for (const ObjectId map : maps) world.find<TileMap>(map)->notice();
    tracks.announceEnds();
}

void Scenery::forget(Object& object) {
    tracks.stopAll(object);
    solids.remove(object);
    for (Sprite* child = rigOf(object).firstChild; child; child = rigOf(object).firstChild) {
        sprites.setParent(*child, nullptr);
        orphans_.push_back(child);
    }
    if (Sprite::holds(object.kind)) {
        walkers.remove(static_cast<Sprite&>(object));
        sprites.forget(static_cast<Sprite&>(object));
    }
    freeRigs_.push_back(std::exchange(object.rig, noRig));

    // One loop deletes all descendants, since a family may be too deep to recurse through.
    if (std::exchange(removingOrphans_, true)) return;
    while (!orphans_.empty()) {
        Sprite& orphan = *orphans_.back();
        orphans_.pop_back();
        world.remove(orphan);
    }
    removingOrphans_ = false;
}

void Scenery::onSet(Object& object, TrackTarget property) {
    tracks.stop(object, property);
    if (property == TrackTarget::Alpha) tracks.stop(object, TrackTarget::Color);
    if (property == TrackTarget::Position) solids.onPlaced(object);
    if (property == TrackTarget::Scale && solids.find(object)) solids.forgetScales();
    if (property != TrackTarget::Color && property != TrackTarget::Alpha) sprites.onMoved(object);
}

}  // namespace tamakaze
