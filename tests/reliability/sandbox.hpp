#pragma once

#include <fmt/core.h>

#include "builtins/library.hpp"
#include "engine/clocks.hpp"
#include "engine/stock_handlers.hpp"
#include "game/game.hpp"
#include "game/stage.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"

namespace tamakaze {

/// Leaves one object of each kind, and a dead id, in the common data.
constexpr std::string_view stageScript = R"(#TouhouDanmakufu[Stage]
#ScriptVersion[3]
#System["resource/script/System_BareFrame.dnh"]
@Initialize {
    LoadEnemyShotData("script/default_system/Default_ShotData.txt");
    let enemy = ObjEnemy_Create(OBJ_ENEMY);
    ObjEnemy_Regist(enemy);
    let dead = ObjText_Create();
    Obj_Delete(dead);
    DefinePatternA1(0, "resource/tamakaze/img/glow.png", 0, 0, 4, 4, 8, 1, false);
    let map = ObjTileMap_Create(9, 9, 4, 4, 2);
    ObjTileMap_SetImage(map, "resource/tamakaze/img/glow.png");
    ObjTileMap_SetAttribute(map, 1, 1, 192);
    ObjTileMap_SetTile(map, 0, 7, 7, 1);
    let sprite = ObjSprite_Create(9, 9, 0);
    ObjPhysics_SetMap(sprite, map);
    SetCommonData("objects", [map, sprite, ObjWalker_Create(map, 1, 1, 1, 0, true),
        CreateShotA1(9, 9, 1, 0, 1, 0), CreateLooseLaserA1(9, 9, 1, 0, 50, 9, 1, 0),
        CreateStraightLaserA1(9, 9, 0, 50, 9, 99, 1, 0), CreateCurveLaserA1(9, 9, 1, 0, 20, 9, 1, 0), enemy, dead,
        CreateItemA1(ITEM_POINT, 9, 9, 1), ObjItem_Create(ITEM_USER), GetPlayerObjectID(), ObjText_Create(),
        ObjPrim_Create(OBJ_SPRITE_2D), ObjPrim_Create(OBJ_PRIMITIVE_2D), ObjPrim_Create(OBJ_SPRITE_LIST_2D),
        ObjPrim_Create(OBJ_SPRITE_3D), ObjPrim_Create(OBJ_TRAJECTORY_3D), ObjMesh_Create(), ObjSound_Create(),
        ObjShader_Create(), ObjFile_Create(OBJ_FILE_TEXT), ObjFile_Create(OBJ_FILE_BINARY), ObjEnemyBossScene_Create()]);
})";

/// A stage in which scripts may fail one after another. Its folder needs `stage.dnh` and `call.dnh`.
class Sandbox {
public:
    Sandbox(const script::Library& library, const std::string& root, Screen* screen = nullptr)
        : folder_(root, {}, TAMAKAZE_SOURCE_DIR),
          game_(library,
                {.folder = folder_, .reporter = reporter_, .clock = *clock_, .screen = screen, .handlers = &handlers_},
                {.mainScript = "stage.dnh", .isPackage = false, .player = "resource/script/System_BarePlayer.dnh"}) {
        game_.start();
    }

    Value objects() { return *game_.commonData.find(u"")->find(u"objects"); }

    /// Returns whether the call gave a result.
    bool call(ScriptKind kind, std::vector<Value> arguments) {
        ScriptList& scripts = kind == ScriptKind::Package ? game_.package.scripts : game_.package.stage()->scripts;
        Script& script = scripts.load("call.dnh", kind);
        script.arguments = std::move(arguments);
        return faultOf([&] { script.notify(0); }).empty();
    }

    /// Returns whether the game goes on.
    bool tickAndPaint() {
        return faultOf([&] {
                   game_.tick({});
                   game_.painter.paintScreen(game_.scene());
               })
            .empty();
    }

private:
    GameFolder folder_;
    RecordingReporter reporter_;
    const std::unique_ptr<Clock> clock_ = makeTickClock();
    const Handlers handlers_ = withStockHandlers({});
    Game game_;
};

inline ScriptKind kindFor(const script::Builtin& builtin) {
    using enum ScriptKind;
    for (const ScriptKind kind : {Stage, Player, Shot, Item}) {
        if (builtin.audience & audience::of(kind)) return kind;
    }
    return Package;
}

inline std::string callOf(const script::Builtin& builtin) {
    std::string list;
    for (int i = 0; i < builtin.arity; ++i) list += fmt::format("GetScriptArgument({}),", i);
    return fmt::format("@Event {{ {}({}); }}", builtin.name(), list);
}

}  // namespace tamakaze
