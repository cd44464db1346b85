// Any value into any built-in gives a result or a script error, and the game can still tick and be painted.
#include <gtest/gtest.h>

#include "reliability/sandbox.hpp"

namespace tamakaze {
namespace {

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
        Sandbox sandbox(library, root.path());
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

TEST(AnyValue, ThatCrashesOrHangsPh3IsHarmless) {
    const script::Library library = builtins::makeLibrary();
    const TempFolder root;
    root.write("stage.dnh", stageScript);
    root.write("call.dnh", R"(@Event {
        let id = GetScriptArgument(0);
        ObjShot_Regist(id); ObjEnemy_Regist(id); ObjEnemyBossScene_Regist(id); GetAngleToPlayer(id);
        ObjCol_GetIntersectedCount(id); ObjShot_SetIntersectionCircleA1(id, 1); ObjEnemy_AddIntersectionCircleA(id, 0, 0, 1);
        CollectAllItems();
        let laser = CreateStraightLaserA1(9, 9, 0, 50, 9, 99, 1, 0);
        ObjShot_Regist(laser); ObjLaser_SetItemDistance(laser, 0); ObjShot_ToItem(laser);
        CreateItemA1(GetScriptArgument(1), 9, 9, 1);
    })");
    Sandbox sandbox(library, root.path());
    for (const double id : {-1.0, 2e9}) {
        EXPECT_TRUE(sandbox.call(ScriptKind::Stage,
                                 {Value(id), library.find("ITEM_POINT", audience::of(ScriptKind::Stage))->constant}));
        EXPECT_FALSE(sandbox.call(ScriptKind::Stage, {Value(id), Value(id)}));
        EXPECT_TRUE(sandbox.tickAndPaint());
    }
}

}  // namespace
}  // namespace tamakaze
