// Any value into any built-in gives a result or a script error, and the game can still tick and be painted.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "builtins/library.hpp"
#include "engine/clocks.hpp"
#include "engine/stock_handlers.hpp"
#include "game/game.hpp"
#include "game/stage.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"

namespace tamakaze {
namespace {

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
    SetCommonData("objects", [CreateShotA1(9, 9, 1, 0, 1, 0), CreateLooseLaserA1(9, 9, 1, 0, 50, 9, 1, 0),
        CreateStraightLaserA1(9, 9, 0, 50, 9, 99, 1, 0), CreateCurveLaserA1(9, 9, 1, 0, 20, 9, 1, 0), enemy, dead,
        CreateItemA1(ITEM_POINT, 9, 9, 1), ObjItem_Create(ITEM_USER), GetPlayerObjectID(), ObjText_Create(),
        ObjPrim_Create(OBJ_SPRITE_2D), ObjPrim_Create(OBJ_PRIMITIVE_2D), ObjPrim_Create(OBJ_SPRITE_LIST_2D),
        ObjPrim_Create(OBJ_SPRITE_3D), ObjPrim_Create(OBJ_TRAJECTORY_3D), ObjMesh_Create(), ObjSound_Create(),
        ObjShader_Create(), ObjFile_Create(OBJ_FILE_TEXT), ObjFile_Create(OBJ_FILE_BINARY), ObjEnemyBossScene_Create()]);
})";

std::vector<Value> oddValues() {
    std::vector<Value> values{Value::boolean(true), Value::character('c'), Value::array({Value(1.0), Value(NAN)}),
                              Value::array({Value::array({Value(1.0)})})};
    for (const double real : {0.0, 1.0, -1.0, 0.5, 7.0, 256.0, 0x1p31 - 1, -0x1p31, 0x1p63, 1e300, -1e300})
        values.emplace_back(real);
    for (const double real : {NAN, INFINITY, -INFINITY}) values.emplace_back(real);
    for (const auto* text : {u"", u"homing", u"../..", u"[ruby rb=", u"resource/tamakaze/img/glow.png"}) {
        values.push_back(Value::string(text));
    }
    return values;
}

/// A stage in which scripts may fail one after another.
class Sandbox {
public:
    Sandbox(const script::Library& library, const TempFolder& root)
        : folder_(root.path(), {}, TAMAKAZE_SOURCE_DIR),
          game_(library, {.folder = folder_, .reporter = reporter_, .clock = *clock_, .handlers = &handlers_},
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

ScriptKind kindFor(const script::Builtin& builtin) {
    using enum ScriptKind;
    for (const ScriptKind kind : {Stage, Player, Shot, Item}) {
        if (builtin.audience & audience::of(kind)) return kind;
    }
    return Package;
}

std::string callOf(const script::Builtin& builtin) {
    std::string list;
    for (int i = 0; i < builtin.arity; ++i) list += fmt::format("GetScriptArgument({}),", i);
    return fmt::format("@Event {{ {}({}); }}", builtin.name(), list);
}

TEST(AnyValue, IntoAnyBuiltInGivesAResultOrAScriptError) {
    const char* const seed = std::getenv("TAMAKAZE_FIRST_SEED");
    Random random(seed ? std::atoi(seed) : 1);
    const script::Library library = builtins::makeLibrary();
    const std::vector<Value> odd = oddValues();
    int results = 0, errors = 0;
    for (const script::Builtin& builtin : library.entries()) {
        if (builtin.arity == 0) continue;
        if (seed) fmt::print(stderr, "{}\n", builtin.signature);  // To tell where a crash came from.
        const TempFolder root;
        root.write("stage.dnh", stageScript);
        root.write("call.dnh", callOf(builtin));
        Sandbox sandbox(library, root);
        const Value objects = sandbox.objects();
        for (std::size_t turn = 0; turn < 4 * objects.size(); ++turn) {
            std::vector<Value> arguments(builtin.arity);
            for (Value& argument : arguments) argument = odd[random.next() % odd.size()];
            if (turn % 4 != 0) arguments[0] = objects.at(turn / 4);
            ++(sandbox.call(kindFor(builtin), std::move(arguments)) ? results : errors);
            if (turn % 4 == 3 && !sandbox.tickAndPaint()) break;
        }
    }
    EXPECT_GT(errors, 0);
    EXPECT_GT(results, 4 * errors);
}

}  // namespace
}  // namespace tamakaze
