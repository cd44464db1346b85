#include "formats/json.hpp"
#include "assets/assets.hpp"
#include "draw/painter.hpp"
#include "engine/settings.hpp"
#include "files/game_folder.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/targets/attempt.hpp"
#include "support/temp_folder.hpp"
#include "tamakaze/obj_tile_map.hpp"
#include "world/scenery/scenery.hpp"
#include "world/view.hpp"
#include "world/world.hpp"

namespace tamakaze::fuzz {
namespace {

constexpr Size screen{640, 480};

/// Holds the images and tile sets that the seeds name.
struct Disk : TempFolder {
    Disk() {
        std::filesystem::copy(TAMAKAZE_SOURCE_DIR "/img", path("img"));
        std::filesystem::copy(TAMAKAZE_SOURCE_DIR "/tests/scenery/tiled", path("defs"));
    }
};

void useDefinitions(World& world) {
    const Catalog& catalog = sceneryOf(world).catalog;
    const Sprites sprites(world);
    for (const auto& [name, pattern] : catalog.patterns) ObjSprite::create(world, {9, 9}, pattern);
    for (const auto& burst : catalog.bursts) sprites.fireBurst(burst.first, {9, 9});
    for (const auto& track : catalog.tracks)
        attempt([&] { sprites.playTrack(ObjSprite::create(world, {}, 0).as<ObjAnim>(), track.first); });
}

void useMap(ObjTileMap map) {
    map.sweep({8, 8, 24, 24}, {90, 70});
    map.scan(MapSide::InView);
    map.notices();
}

}  // namespace

void json(std::string_view bytes) {
    static const Disk disk;
    const std::string path = disk.write("defs/file.json", bytes);
    static GameFolder folder(disk.path());
    QuietReporter reporter;
    loadSettings(path, reporter);

    bool isJson = false;
    attempt([&] { isJson = JsonFile(path, *folder.readText(path)).root().kind() == JsonValue::Kind::Object; });
    if (!isJson) return;  // A world is slow to make.

    Assets assets(folder, reporter, screen);
    World world;
    attempt([&] {
        Sprites(world).load(assets, path);
        useDefinitions(world);
    });
    attempt([&] { useMap(ObjTileMap::load(world, assets, path)); });
    attempt([&] {
        for (int frame = 0; frame < 12; ++frame) {
            world.beforeMoves();
            world.update();
            world.afterMoves();
            world.reclaim();
        }
        Painter(assets).paintScreen({View(screen), &world});
    });
}

}  // namespace tamakaze::fuzz
