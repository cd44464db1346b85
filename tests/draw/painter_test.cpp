#include "draw/painter.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

#include "assets/assets.hpp"
#include "assets/image.hpp"
#include "draw/field_quads.hpp"
#include "files/game_folder.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"
#include "tamakaze/obj_prim.hpp"
#include "tamakaze/obj_text.hpp"
#include "world/field.hpp"
#include "world/stage_events.hpp"

namespace {
std::size_t allocations = 0;
}

void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t) noexcept { std::free(block); }

namespace tamakaze {
namespace {

using testing::ElementsAre;

struct NoEvents : StageEvents {
    bool isSpellKeyPushed() const override { return false; }
    bool isLastSpell() const override { return false; }
    bool requestSpell() override { return false; }
    void playerHit(ObjectId) override {}
    void playerGrazed(std::span<const Graze>) override {}
    void playerCastSpell() override {}
    void playerShotDown() override {}
    void playerReborn() override {}
    void itemTaken(int, ObjectId, bool) override {}
    void shotLeftItem(ObjectId, Vec2) override {}
    void shotEnded(ShotEnd, ObjectId, Vec2) override {}
};

/// Undoes the half pixel that ph3 takes off.
Vec2 placeOf(const DrawVertex& vertex) { return {vertex.x + 0.5, vertex.y + 0.5}; }

template <class Read>
auto eachDrawn(const DrawList& list, Read read) {
    std::vector<decltype(read(Batch()))> results;
    for (const Batch& batch : list.batches) {
        if (batch.indexCount > 0) results.push_back(read(batch));
    }
    return results;
}

class PainterTest : public testing::Test {
protected:
    static constexpr int alphaShot = 1, additiveShot = 2;

    PainterTest() {
        view.startStage();
        folder.write("sheet.png", encodePng(Image({64, 64}, {})));
        ShotSheet sheet;
        sheet.entries = {{{alphaShot, {0, 0, 15, 16}}}, {{additiveShot, {0, 0, 8, 8}, {}, Blend::AddArgb}}};
        for (ShotData& data : sheet.entries) {
            data.fixedAngle = true;
            data.collision = {{}};
        }
        field.shots.addSheet(Side::Enemy, sheet, assets.texture("sheet.png"));
    }

    ObjSprite2D sprite(World& world, int priority, double x = 0) {
        const auto made = ObjPrim::create(world, ObjectKind::Sprite2D).as<ObjSprite2D>();
        made.setTexture(assets, u"sheet.png");
        made.setSourceRect({0, 0, 16, 16});
        made.setDestRect({0, 0, 16, 16});
        made.setRenderPosition(x, 0, 0);
        made.setRenderLevel(priority);
        return made;
    }

    const DrawList& paint() { return painter.paintScreen({view, &package, &field}); }

    std::vector<Vec2> spriteCorners() {
        std::vector<Vec2> corners;
        const DrawList& list = paint();
        for (std::size_t i = 0; i < list.vertices.size(); i += 4) corners.push_back(placeOf(list.vertices[i]));
        return corners;
    }

    TempFolder disk;
    GameFolder folder{disk.path()};
    RecordingReporter reporter;
    View view{{640, 480}};
    Assets assets{folder, reporter, view.screen};
    NoEvents events;
    World package;
    Field field{events, view, 0};
    Painter painter{assets};
};

TEST_F(PainterTest, OrderIsByPriorityThenStageThenCreation) {
    sprite(package, 5, 1);
    sprite(field, 6, 2);
    sprite(field, 5, 3);
    sprite(field, 5, 4);
    sprite(field, 5, 5).setVisible(false);
    EXPECT_THAT(spriteCorners(), ElementsAre(Vec2{3, 0}, Vec2{4, 0}, Vec2{1, 0}, Vec2{2, 0}));
    EXPECT_THAT(eachDrawn(paint(), [](const Batch& batch) { return batch.indexCount; }), ElementsAre(24));
}

TEST_F(PainterTest, TheFrameMovesAndClipsItsPrioritiesAndTheCameraEndsAt69) {
    view.camera2D.focus.x += 10;
    for (const int priority : {19, 20, 69, 70, 80, 81}) sprite(field, priority);
    EXPECT_THAT(spriteCorners(), ElementsAre(Vec2{}, Vec2{22, 16}, Vec2{22, 16}, Vec2{32, 16}, Vec2{32, 16}, Vec2{}));
    EXPECT_THAT(eachDrawn(paint(), [](const Batch& batch) { return batch.state.viewport; }),
                ElementsAre(view.screenRect(), View::defaultFrame, view.screenRect()));
}

TEST_F(PainterTest, InvalidPrioritiesAreLeftOutOfTheScreenOnly) {
    sprite(field, 5);
    view.invalidPriorities = {0, 10};
    EXPECT_TRUE(paint().vertices.empty());
    EXPECT_EQ(painter.paintPriorities({view, &package, &field}, {INT_MIN, INT_MAX}, false).vertices.size(), 4U);
}

TEST_F(PainterTest, ShotsMakeOneBatchForEachBlendWithAdditiveOnesFirst) {
    for (int i = 0; i < 100; ++i) field.shots.fire({}, {100, 100}, i % 2 ? additiveShot : alphaShot, 0);
    const DrawList& list = paint();
    EXPECT_THAT(eachDrawn(list, [](const Batch& batch) { return batch.state.blend; }),
                ElementsAre(Blend::AddArgb, Blend::Alpha));
    // The odd pixel of the width 15 goes to the right.
    EXPECT_EQ(placeOf(list.vertices[list.vertices.size() - 4]), (Vec2{32 + 93, 16 + 92}));
    EXPECT_EQ(placeOf(list.vertices.back()), (Vec2{32 + 108, 16 + 108}));
}

TEST_F(PainterTest, BuiltInItemsAndScoresUseTheEnginesArt) {
    folder.write(FieldQuads::itemArtPath, encodePng(Image({256, 64}, {})));
    field.items.createScoreNumber({50, 50}, 907);
    field.items.toss(ItemKind::Power, {50, 50}, {}, 0, noScript);
    field.items.toss(ItemKind::Point, {50, -20}, {}, 0, noScript);

    const DrawList& list = paint();
    std::vector<Vec2> cells;
    for (std::size_t i = 0; i < list.vertices.size(); i += 4)
        cells.push_back({list.vertices[i].u * 256, list.vertices[i].v * 64});
    EXPECT_THAT(cells, ElementsAre(Vec2{144, 32}, Vec2{0, 32}, Vec2{112, 32}, Vec2{64, 0}, Vec2{160, 0}));
}

TEST_F(PainterTest, ASpriteListBakesEachSpriteAndMovesOnlyOnceClosed) {
    const auto list = ObjPrim::create(package, ObjectKind::SpriteList2D).as<ObjSpriteList2D>();
    list.setTexture(assets, u"sheet.png");
    list.setRenderLevel(0);
    list.setDestRect({1.9, 0, 8, 8});
    list.setRenderPosition(100, 0, 0);
    list.add();
    EXPECT_EQ(list.vertexCount(), 6);
    EXPECT_EQ(placeOf(paint().vertices[0]), (Vec2{101, 0}));

    list.close();
    list.setRenderX(10);
    list.add();
    EXPECT_EQ(list.vertexCount(), 6);
    EXPECT_EQ(placeOf(paint().vertices[0]), (Vec2{111, 0}));
}

TEST_F(PainterTest, TooManyVerticesIsAFault) {
    EXPECT_THAT(faultOf([&] { sprite(field, 0).setVertexCount(INT_MAX); }), testing::HasSubstr("vertices at most"));
}

TEST_F(PainterTest, AMessageIsDrawnLineByLineWithNoTags) {
    const DrawList& list = painter.paintMessage("[r]\nb", view.screen);
    ASSERT_EQ(list.vertices.size(), 16U);
    EXPECT_GT(list.vertices[12].y, list.vertices[3].y);
}

TEST_F(PainterTest, ASteadyFrameAllocatesNothing) {
    const ObjText label = ObjText::create(field, assets);
    for (int i = 0; i < 50; ++i) field.shots.fire({}, {100, 100}, i % 2 ? additiveShot : alphaShot, 0);
    const auto frame = [&](std::u16string_view score) {
        const ObjSprite2D spark = sprite(field, 40);
        label.setText(score);
        paint();
        spark.remove();
        field.reclaim();
    };
    for (int i = 0; i < 2000; ++i) frame(u"Score 0123456789");

    const std::size_t before = allocations;
    frame(u"Score 9876543210");
    EXPECT_EQ(allocations, before);
}

}  // namespace
}  // namespace tamakaze
