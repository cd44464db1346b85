#pragma once

#include "draw/batcher.hpp"

namespace tamakaze {

class World;
struct Sprite;
struct TileMap;

/// Both add only what can be seen in the viewport. `camera` leads to the screen.
void addSprite(const World& world, const Sprite& sprite, const Transform& camera, const IntRect& viewport,
               Batcher& batcher);
void addTileMap(const World& world, const TileMap& map, const Transform& camera, const IntRect& viewport,
                Batcher& batcher);

}  // namespace tamakaze
