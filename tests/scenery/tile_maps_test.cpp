#include "draw/painter.hpp"
#include "scenery/rig.hpp"

namespace tamakaze {
namespace {

using Kind = MapHit::Kind;
using State = ObjWalker::State;
using Steps = std::vector<std::pair<Kind, Vec2>>;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr int wall = 1, ledge = 2, coin = 3, marker = 4;

class TileMaps : public SceneryTest {
protected:
    TileMaps() {
        map.setImage(assets, "sheet.png");
        map.setAttribute(wall, wall, attribute::wall + 9 * 256);
        map.setAttribute(ledge, ledge, attribute::floor);
        map.setAttribute(coin, coin, attribute::event);
        map.setAttribute(marker, marker, attribute::notice + 5);
    }

    Steps sweep(Vec2 from, Vec2 step) const {
        Steps steps;
        for (const MapHit& hit : map.sweep({from.x, from.y, from.x + 16, from.y + 16}, step))
            steps.emplace_back(hit.kind, hit.position);
        return steps;
    }

    ObjSprite makeSolid(Vec2 position, Vec2 velocity, unsigned options = 0) {
        sprites.defaults() = {.map = map.id(), .collides = true, .options = options};
        const ObjSprite sprite = make(position);
        sprite.setVelocity(velocity);
        return sprite;
    }

    static std::vector<int> columnsOf(const std::vector<MapHit>& hits) {
        std::vector<int> columns;
        columns.reserve(hits.size());
        for (const MapHit& hit : hits) columns.push_back(hit.cell.x);
        return columns;
    }

    /// For each quad, the left of the screen and of the image, in pixels.
    std::vector<Vec2> drawn() {
        const std::vector<DrawVertex>& vertices = painter.paintScreen({view, &world}).vertices;
        std::vector<Vec2> quads;
        for (std::size_t i = 0; i < vertices.size(); i += 4)
            quads.push_back({vertices[i].x + 0.5, vertices[i].u * 256});
        return quads;
    }

    ObjTileMap map = ObjTileMap::create(world, {40, 30}, {16, 16}, 2);
    View view{{640, 480}};
    Painter painter{assets};
};

TEST_F(TileMaps, ASweepStopsFlushWithAWall) {
    map.setTile(0, {3, 0}, wall);
    const Steps expected{{Kind::BlockX, {32, 0}}, {Kind::End, {32, 5}}};
    EXPECT_EQ(sweep({20, 0}, {20, 5}), expected);
    EXPECT_EQ(sweep({20, 0}, {2000, 5}), expected);
    EXPECT_EQ(sweep({-5000, 0}, {1e300, 5}), expected);
}

TEST_F(TileMaps, AFloorBlocksOnlyFromAbove) {
    map.setTile(1, {1, 2}, ledge);
    EXPECT_EQ(sweep({16, 10}, {0, 10}), (Steps{{Kind::BlockY, {16, 16}}, {Kind::End, {16, 16}}}));
    EXPECT_EQ(sweep({16, 50}, {0, -30}), (Steps{{Kind::End, {16, 20}}}));
    EXPECT_EQ(sweep({0, 32}, {40, 0}), (Steps{{Kind::End, {40, 32}}}));
}

TEST_F(TileMaps, AnEventIsReportedOnEntry) {
    map.setTile(0, {2, 0}, coin);
    EXPECT_EQ(sweep({0, 0}, {20, 0}), (Steps{{Kind::Event, {16, 0}}, {Kind::End, {20, 0}}}));
    EXPECT_EQ(sweep({0, 0}, {16, 0}), (Steps{{Kind::End, {16, 0}}}));

    const ObjSprite collector = makeSolid({}, {20, 0}, physics::clearsEvents);
    tick();
    EXPECT_EQ(collector.outcome(), outcome::event);
    EXPECT_EQ(map.tile(0, {2, 0}), 0);
}

TEST_F(TileMaps, ASpriteBouncesStopsOrDiesAtAWall) {
    map.setTile(0, {2, 0}, marker);
    map.setTile(0, {3, 0}, wall);
    map.setBlockMask(4);
    sprites.defineBurst("dust", {.pieces = 3});
    map.setBlockBurst("dust");
    const ObjSprite ball = makeSolid({}, {40, 0}), brick = makeSolid({}, {40, 0});
    const ObjSprite egg = makeSolid({}, {40, 0}, physics::diesOnBlock),
                    shy = makeSolid({}, {40, 0}, physics::usesBlockMask);
    ball.setBounce(0.25);
    EXPECT_EQ(lifetimeOf(egg), 1);
    EXPECT_EQ(ball.outcome(), outcome::blockedX);
    tick();
    EXPECT_THAT((std::array{ball.x(), brick.x(), shy.x()}), ElementsAre(22, 32, 16));
    EXPECT_EQ(sprites.find(0).size(), 6);
}

TEST_F(TileMaps, AnEarlyMoveTakesThePlaceOfTheNext) {
    map.setTile(0, {0, 1}, wall);
    const ObjSprite sprite = makeSolid({}, {2, 0});
    sprite.setGravity({0, 1});
    sprite.moveNow();
    EXPECT_EQ(sprite.tileValue(), 9);
    EXPECT_THAT(inFrames({0, 1, 2}, [&] { return placeOf(sprite); }), ElementsAre(Vec2{2, 0}, Vec2{2, 0}, Vec2{4, 0}));
}

TEST_F(TileMaps, AScrollingWallPushesWhatIsNotItsChild) {
    map.setTile(0, {9, 0}, wall);
    const ObjSprite sprite = make({100, 0});
    sprite.setMap(map.id());
    map.setScroll({120, 0});
    tick();
    EXPECT_EQ(sprite.x(), 8);
}

TEST_F(TileMaps, ARiderGoesWithItsPlatform) {
    const ObjSprite rider = makeSolid({0, 84}, {}, physics::rides),
                    platform = makeSolid({0, 100}, {2, 0}, physics::platform);
    platform.setVelocity({});
    rider.setGravity({0, 0.5});
    tick();
    platform.setVelocity({2, 0});
    for (int i = 0; i < 10; ++i) {
        tick();
        EXPECT_TRUE(rider.outcome() & outcome::ground);
    }
    EXPECT_EQ(placeOf(rider), (Vec2{20, 84}));
    platform.as<ObjAnim>().play(TrackTarget::Position, {{-2, 20, 160}, {-2, 20, 40}});
    EXPECT_THAT(inFrames({13, 15}, [&] { return rider.y(); }), ElementsAre(144, 24));
    platform.setVisible(false);
    tick();
    EXPECT_EQ(std::pair(rider.carrier(), rider.y()), std::pair(noObject, 24.5));
}

TEST_F(TileMaps, ARiderGoesWithAPlatformThatItsParentMoves) {
    const ObjSprite guest = make({100, 184}), sailor = make({0, -16}), deck = make(), ship = make({100, 200});
    deck.setOptions(physics::platform);
    deck.setParent(ship.id());
    sailor.setParent(ship.id());
    for (const ObjSprite rider : {guest, sailor}) {
        rider.setOptions(physics::rides);
        rider.setGravity({0, 0.5});
    }
    tick();
    for (const Vec2 velocity : {Vec2{3, 0}, Vec2{-2, 20}, Vec2{1, -25}}) {
        ship.setVelocity(velocity);
        tick(5);
        for (const ObjSprite rider : {guest, sailor}) {
            EXPECT_EQ(rider.screenPosition(), placeOf(ship) - (Vec2{0, 16}));
            EXPECT_EQ(rider.carrier(), deck.id());
        }
    }
}

TEST_F(TileMaps, ARiderStaysOnItsPlatformWhileTheMapScrolls) {
    const ObjSprite onMap = makeSolid({0, 184}, {}, physics::rides),
                    platform = makeSolid({0, 200}, {}, physics::platform);
    const ObjSprite onScreen = makeSolid({0, 184}, {}, physics::rides);
    onScreen.setParent(noObject);
    sprites.add(0, SpriteVector::Gravity, {0, 0.5});
    platform.setGravity({});
    for (const Vec2 scroll : {Vec2{}, Vec2{5, 20}, Vec2{-40, -30}, Vec2{0, 100}}) {
        map.setScroll(scroll);
        tick();
        EXPECT_EQ(placeOf(onMap), (Vec2{0, 184}));
        EXPECT_EQ(placeOf(onScreen), onMap.screenPosition());
    }
}

TEST_F(TileMaps, ByPixelATileBlocksOnlyWhereItIsOpaque) {
    // Both tiles are a slope that rises to the right.
    Image image({48, 16}, {0, 0, 0, 0});
    for (int x = 16; x < 48; ++x) {
        for (int y = 15 - x % 16; y < 16; ++y) image.at(x, y).a = 255;
    }
    folder.write("slopes.png", encodePng(image));
    map.setCollidesByPixel(true);
    map.setImage(assets, "slopes.png");
    map.setTile(0, {2, 2}, wall);
    EXPECT_EQ(sweep({20, 0}, {0, 1e9}), (Steps{{Kind::BlockY, {20, 28}}, {Kind::End, {20, 28}}}));
    EXPECT_EQ(sweep({20, 28}, {0, 1}).back().second, (Vec2{20, 28}));
    EXPECT_EQ(sweep({0, 20}, {20, 0}), (Steps{{Kind::End, {20, 20}}}));
    EXPECT_EQ(sweep({20, 20}, {100, 0}).back().second, (Vec2{28, 20}));
    EXPECT_EQ(sweep({100, 20}, {-100, 0}).back().second, (Vec2{48, 20}));
    map.setTile(0, {2, 2}, wall + tile::flipX);
    EXPECT_EQ(sweep({20, 0}, {0, 100}).back().second, (Vec2{20, 16}));
    map.setTile(0, {2, 2}, ledge);
    EXPECT_EQ(sweep({20, 0}, {0, 100}).back().second, (Vec2{20, 28}));
    EXPECT_EQ(sweep({20, 31.5}, {0, 100}).back().second, (Vec2{20, 131.5}));
    map.setCollidesByPixel(false);
    EXPECT_EQ(sweep({20, 0}, {0, 100}).back().second, (Vec2{20, 16}));
}

TEST_F(TileMaps, APlatformThatJumpsPicksNothingUp) {
    const ObjSprite rider = makeSolid({0, 200}, {}, physics::rides);
    const ObjSprite platform = makeSolid({0, 400}, {}, physics::platform);
    tick();
    platform.setPosition({0, 20});
    tick();
    EXPECT_EQ(rider.y(), 200);
    platform.setPosition({0, 220});
    tick();
    platform.setPosition({0, 210});
    tick();
    EXPECT_EQ(rider.y(), 194);
}

TEST_F(TileMaps, ABoxThatGrowsStaysOnTheFloor) {
    for (int column = 0; column < 4; ++column) map.setTile(0, {column, 5}, wall);
    const ObjSprite sprite = makeSolid({0, 0}, {});
    sprite.setGravity({0, 0.5});
    for (int i = 0; i < 40; ++i) tick();
    const double standing = sprite.y();
    sprite.setHitBox({0, 0, 16, 20});
    for (int i = 0; i < 10; ++i) tick();
    EXPECT_EQ(sprite.y(), standing - 4);
    EXPECT_TRUE(sprite.outcome() & outcome::ground);
}

TEST_F(TileMaps, OnlyAMovingWallBlocksFromTheSide) {
    const ObjSprite sprite = makeSolid({}, {50, 0});
    makeSolid({30, 0}, {}, physics::platform);
    makeSolid({100, 0}, {-10, 0}, physics::movingWall);
    EXPECT_THAT(inFrames({1, 2, 3}, [&] { return sprite.x(); }), ElementsAre(50, 64, 54));
}

TEST_F(TileMaps, NothingTunnelsAtAnySpeed) {
    for (int round = 0; round < 40; ++round) {
        // A closed room with thin walls, and rubble in it.
        const Size cell{1 + below(40), 1 + below(40)};
        const auto room = ObjTileMap::create(world, {20, 20}, cell);
        room.setAttribute(wall, wall, attribute::wall);
        room.setImage(assets, "sheet.png");
        room.setCollidesByPixel(round % 3 == 0);
        for (int i = 0; i < 400; ++i) {
            const Cell at{i % 20, i / 20};
            const bool isRim = at.x % 19 == 0 || at.y % 19 == 0,
                       isStart = std::abs(at.x - 10) < 3 && std::abs(at.y - 10) < 3;
            if (isRim || (!isStart && below(8) == 0)) room.setTile(0, at, wall);
        }
        const auto isClear = [&](double left, double top, double right, double bottom) {
            constexpr double error = 1e-5;
            for (int x = math::toInt((left + error) / cell.width); x * cell.width < right - error; ++x) {
                for (int y = math::toInt((top + error) / cell.height); y * cell.height < bottom - error; ++y) {
                    if (room.tile(0, {x, y}) == wall) return false;
                }
            }
            return true;
        };

        const ObjSprite sprite = make({10.0 * cell.width, 10.0 * cell.height});
        const double share = round % 4 == 0 ? 0 : 2;
        const Rect box{-between(0, share) * cell.width, -between(0, share) * cell.height,
                       between(0, share) * cell.width, between(0, share) * cell.height};
        sprite.setHitBox(box);
        sprite.setMap(room.id());
        sprite.setAutoDelete(false);
        for (int move = 0; move < 300; ++move) {
            const Vec2 from = placeOf(sprite);
            const Vec2 step =
                Vec2{between(-1, 1), between(-1, 1)} * math::pow(10, below(2) ? between(0, 3) : between(-8, 15));
            if (move % 3 == 0)
                sprite.as<ObjAnim>().play(TrackTarget::Position, {{1, step.x, step.y}}, {.relative = true});
            sprite.setVelocity(step);
            tick();
            const Vec2 to = placeOf(sprite);
            ASSERT_TRUE(to.x >= cell.width && to.x <= 19 * cell.width && to.y >= cell.height &&
                        to.y <= 19 * cell.height);
            ASSERT_TRUE(isClear(std::min(from.x, to.x) + box.left, from.y + box.top, std::max(from.x, to.x) + box.right,
                                from.y + box.bottom));
            ASSERT_TRUE(isClear(to.x + box.left, std::min(from.y, to.y) + box.top, to.x + box.right,
                                std::max(from.y, to.y) + box.bottom));
            ASSERT_TRUE(sprite.outcome() != 0 || to == from + step);
        }
        sprite.remove();
    }
}

TEST_F(TileMaps, TextIsWrittenIntoCells) {
    map.write(0, {2, 1}, u"AB\r\nC", -32);
    map.write(0, {39, 0}, u"XY", 0);
    EXPECT_THAT((std::array{map.tile(0, {2, 1}), map.tile(0, {3, 1}), map.tile(0, {2, 2}), map.tile(0, {0, 1})}),
                ElementsAre(33, 34, 35, 0));
}

TEST_F(TileMaps, AScrollInsideACellShowsOneMoreColumn) {
    for (int x = 0; x < 40; ++x) map.setTile(0, {x, 0}, marker);
    map.setView({20 * 16, 15 * 16});
    map.setScroll({8, 0});
    ASSERT_EQ(drawn().size(), 21);
    EXPECT_EQ(drawn().front(), (Vec2{0, 72}));
    EXPECT_THAT(columnsOf(map.scan(MapSide::Right, 2)), ElementsAre(21, 22));
    EXPECT_THAT(columnsOf(map.scan(MapSide::Left)), ElementsAre(39));
    EXPECT_EQ(map.scan(MapSide::InView).size(), 21);
}

TEST_F(TileMaps, ThePictureWrapsAnimatesAndIsFiltered) {
    map.setTile(0, {39, 0}, marker);
    map.setScroll({-16, 0});
    EXPECT_THAT(drawn(), ElementsAre(Vec2{0, 64}));
    map.setAttribute(marker, marker, attribute::animated + 5);
    map.setAnimationOffset(2);
    for (const int filter : {5, 16 + 4, -1}) {
        map.setGroup(filter);
        EXPECT_THAT(drawn(), ElementsAre(Vec2{0, 96}));
    }
    for (const int filter : {4, 16 + 2}) {
        map.setGroup(filter);
        EXPECT_THAT(drawn(), IsEmpty());
    }
    map.setGroup(-1);
    map.setWraps(false);
    EXPECT_THAT(drawn(), IsEmpty());
}

TEST_F(TileMaps, ASpriteOutsideTheViewIsDrawnIfAnyOfItReachesIn) {
    const ObjSprite sprite = make({-100, 0});
    sprite.setPose(0, {20, 1});
    EXPECT_THAT(drawn(), ElementsAre(Vec2{-252, 0.5}));
}

TEST_F(TileMaps, UnsortedSpritesAreDrawnOldestFirst) {
    make({1, 0}).setRenderPriority(0.7);
    make({2, 0}).setRenderPriority(0.3);
    EXPECT_THAT(drawn(), ElementsAre(Vec2{2, 0}, Vec2{1, 0}));
    sprites.setHolds(0, hold::sorting);
    EXPECT_THAT(drawn(), ElementsAre(Vec2{1, 0}, Vec2{2, 0}));
}

TEST_F(TileMaps, OnlyWhatIsInViewIsDrawn) {
    const auto huge = ObjTileMap::create(world, {2000, 2000});
    huge.setImage(assets, "sheet.png");
    huge.setOpaque(true);
    make({-100, 0});
    make({30, 0}, define({.source = {32, 0, 48, 16}, .origin = {8, 8}, .offset = {3, 0}}));
    ASSERT_EQ(drawn().size(), 40 * 30 + 1);
    EXPECT_EQ(drawn().back(), (Vec2{25, 32}));
}

TEST_F(TileMaps, TheTickReportsNotices) {
    map.setView({32, 32});
    map.setTiles(std::array<std::uint32_t, 3>{marker, coin, marker});
    const auto next = [&] {
        tick();
        return columnsOf(map.notices());
    };
    EXPECT_THAT(next(), ElementsAre(0));
    map.setNotices(notices::once);
    EXPECT_THAT(next(), ElementsAre(0));
    EXPECT_THAT(next(), IsEmpty());
    map.setNotices(notices::once | notices::events | notices::clearsEvents, 1);
    EXPECT_THAT(next(), ElementsAre(1, 2));
    EXPECT_EQ(std::pair(map.tile(0, {0, 0}), map.tile(0, {1, 0})), std::pair(4U, 0U));
}

class Walking : public SceneryTest {
protected:
    Walking() {
        int event = 0;
        for (const int first : {500, 1040, 920, 1000, 980, 1080, 1020}) {
            define({.count = 16}, first);
            ObjWalker::create(map, event, event == 0 ? Cell{1, 0} : Cell{3 + event, 2}, first);
            ++event;
        }
    }

    void holdUntil(unsigned directions, int last) {
        while (frame < last) {
            player().walk(directions);
            tick();
        }
    }

    ObjWalker player() { return sprites.find(0).front().as<ObjWalker>(); }

    ObjTileMap map = ObjTileMap::create(world, {16, 12}, {16, 16}, 2);
};

TEST_F(Walking, TheTutorialsScene) {
    for (const auto& [last, y] : {std::pair{1, 0}, {2, 1}, {17, 16}, {34, 32}}) {
        holdUntil(walk::down, last);
        EXPECT_EQ(player().y(), y);
    }
    for (const auto& [last, x] : {std::pair{51, 2}, {68, 3}}) {
        holdUntil(walk::right, last);
        EXPECT_EQ(std::pair(player().state(), player().cell()), std::pair(State::Arrived, Cell{x, 2}));
    }
    holdUntil(walk::right, 69);
    EXPECT_EQ(player().state(), State::Refused);
    EXPECT_EQ(ObjWalker(world, player().obstacle()).event(), 1);
    EXPECT_THAT((std::array{map.eventAt({2, 2}), map.eventAt({3, 2}), map.eventAt({9, 2})}), ElementsAre(0, -1, 6));
    EXPECT_EQ(player().drawnPattern(), 500 + 3 + 12);

    std::vector<std::uint32_t> tiles(228);
    tiles[227] = 7;
    map.setTiles(tiles);
    EXPECT_EQ(map.tile(1, {3, 2}), 7);
}

TEST_F(Walking, EdgesAndTheFirstLayerBlockButStillTurnIt) {
    map.setTile(0, {2, 0}, 9);
    map.setTile(1, {0, 0}, 9);
    const auto tryTo = [&](unsigned directions) {
        holdUntil(directions, frame + 1);
        return std::pair(player().facing(), player().isMoving());
    };
    EXPECT_EQ(tryTo(walk::up), std::pair(walk::up, false));
    EXPECT_EQ(tryTo(15), std::pair(walk::right, false));
    EXPECT_EQ(tryTo(14), std::pair(walk::left, true));
    EXPECT_EQ(tryTo(walk::down), std::pair(walk::left, true));
}

TEST_F(Walking, TheOlderWalkerWinsACellAndHoldsBoth) {
    const ObjWalker rival = ObjWalker::create(map, 9, {3, 0}, 500);
    rival.walk(walk::left);
    holdUntil(walk::right, 1);
    EXPECT_EQ(rival.obstacle(), player().id());
    EXPECT_EQ(map.eventAt({1, 0}) + map.eventAt({2, 0}), -2);
    EXPECT_FALSE(rival.setCell({2, 0}));
    player().remove();
    EXPECT_TRUE(rival.setCell({2, 0}));
}

TEST_F(Walking, ChainedStepsHaveNoIdleTick) {
    player().setPace(4);
    player().setChainsSteps(true);
    holdUntil(walk::down, 13);
    EXPECT_EQ(player().y(), 48);
}

}  // namespace
}  // namespace tamakaze
