// The fast ways to move and to find contacts, each against the plain way.
#include <gtest/gtest.h>

#include "world/field.hpp"
#include "world/motion.hpp"

namespace tamakaze {
namespace {

Rect randomBox(Random& random, double largest) {
    const Vec2 corner{random.between(-50, 500), random.between(-50, 500)};
    return boundsOf(corner, corner + Vec2{random.between(0, largest), random.between(0, largest)});
}

/// Where rows of every kind of motion are after a while.
std::vector<Vec2> positionsAfterMoving(bool oneByOne) {
    Random random(3);
    World world;
    for (int i = 0; i < 301; ++i) {
        const Row row = world.addRow(world.create<Mover>(ObjectKind::Enemy), flag::active | flag::movable);
        const auto any = [&](double range) { return random.next() % 3 == 0 ? 0 : random.between(-range, range); };
        const Motion motion(world, row);
        if (i % 3 == 0) {
            motion.start(XyMotion{{any(3), any(3)}, {any(0.1), any(0.1)}, {any(4), any(4)}});
        } else {
            motion.start(AngleMotion{any(5), any(720), any(0.1), any(4), any(6)});
        }
        if (i % 5 == 0) motion.addPattern(i % 40, {AngleMotion{noChange, any(360), 0, any(2)}});
    }
    for (int tick = 0; tick < 80; ++tick) {
        for (Row row = 0; oneByOne && row < world.rows.size(); ++row) world.at(row).update(world);
        if (!oneByOne) world.update();
    }
    std::vector<Vec2> positions(world.rows.size());
    for (Row row = 0; row < world.rows.size(); ++row) positions[row] = world.rows.position(row);
    return positions;
}

TEST(Kernels, GiveTheSameBitsOnEveryInstructionSetAndOneRowAtATime) {
    const std::vector<Vec2> best = positionsAfterMoving(false);
    EXPECT_TRUE(positionsAfterMoving(true) == best);
    useBaselineKernels(true);
    EXPECT_TRUE(positionsAfterMoving(false) == best);
    useBaselineKernels(false);
}

TEST(Kernels, SelectTheSameRowsAsALookAtEach) {
    Random random(5);
    World world;
    Rows& rows = world.rows;
    const auto anywhere = [&] { return Vec2{random.between(0, 400), random.between(0, 400)}; };
    for (int tick = 0; tick < 200; ++tick) {
        const auto meddle = [&] {
            const Row row = world.addRow(world.create<Mover>(ObjectKind::Enemy), flag::active | flag::movable);
            rows.set(row, flag::item, random.next() % 4 != 0);
            rows.place(row, anywhere());
            Motion(world, row).start(AngleMotion{2, random.between(0, 360)});
            const auto other = static_cast<Row>(random.next() % rows.size());
            if (rows.id[other] == noObject) return;
            if (tick % 3 == 0) rows.place(other, anywhere());
            if (tick % 3 == 1) rows.setReach(other, static_cast<float>(random.between(0, 90)));
            if (tick % 3 == 2 || tick > 150) world.remove(world.at(other));
        };
        const Vec2 centre = anywhere();
        rows.watchSquare(centre, 40);
        for (int i = 0; i < 6; ++i) meddle();
        world.update();
        for (int i = 0; i < 6; ++i) meddle();
        world.reclaim();

        for (const Rect box : {widened(boundsOf(centre, centre), 38), randomBox(random, 200)}) {
            std::vector<Row> found, expected;
            rows.select(0, flag::item, box, found);
            for (Row row = 0; row < rows.size(); ++row) {
                const bool near = !isOutside(rows.position(row), widened(box, rows.reach[row]));
                if (near && rows.has(row, flag::item)) expected.push_back(row);
            }
            ASSERT_EQ(found, expected) << "in tick " << tick;
        }
    }
}

TEST(BoxIndex, FindsEveryOverlap) {
    Random random(1);
    for (const int count : {1, 63, 64, 65, 300}) {
        std::vector<Rect> boxes(count);
        for (Rect& box : boxes) box = randomBox(random, 90);
        BoxIndex index;
        index.build(boxes);
        for (int query = 0; query < 200; ++query) {
            const Rect near = randomBox(random, 40);
            std::vector<bool> found(count);
            index.forEachNear(near, [&](std::size_t i) { found[i] = true; });
            for (int i = 0; i < count; ++i) ASSERT_TRUE(found[i] || !overlap(boxes[i], near));
        }
    }
}

TEST(Trail, KeepsItsNewestNodesAndFindsEverySegmentNearABox) {
    Random random(2);
    Trail trail;
    for (const int length : {2, 47, 48, 60, 200, 5}) {
        trail.clear();
        std::vector<Vec2> nodes;
        for (Vec2 head{200, 200}; nodes.size() < 400;) {
            head = head + Vec2{random.between(-20, 20), random.between(-20, 20)};
            nodes.insert(nodes.begin(), head);
            trail.push(head, length);
            ASSERT_EQ(trail.size(), std::min<int>(length, nodes.size()));

            const Rect near = moved({-30, -30, 30, 30}, nodes[random.next() % trail.size()]);
            std::vector<Vec2> expected, found;
            for (int i = 0; i + 1 < trail.size(); ++i) {
                if (overlap(boundsOf(nodes[i], nodes[i + 1]), near)) expected.push_back(nodes[i]);
            }
            trail.forEachSegmentNear(near, [&](Vec2 from, Vec2) { found.push_back(from); });
            ASSERT_TRUE(found == expected) << length << ' ' << nodes.size();
        }
    }
}

TEST(SweptBox, MeetsACircleOnItsWayButNotPastItsCorner) {
    const SweptBox swept{{100, 0, 102, 10}, {100, 0}};
    EXPECT_TRUE(touches(swept, Shape(Circle{{50, 14}, 5})));
    EXPECT_FALSE(touches(swept, Shape(Circle{{50, 15}, 5})));
    EXPECT_TRUE(touches(swept, Shape(Circle{{105, 13}, 5})));
    EXPECT_FALSE(touches(swept, Shape(Circle{{106, 14}, 5})));
}

TEST(World, AStaleIdStaysDeadWhileItsSlotIsReused) {
    World world;
    const ObjectId first = world.create<Object>(ObjectKind::Sound).id;
    world.remove(*world.find(first));
    for (int i = 0; i < 70'000; ++i) {
        Object& later = world.create<Object>(ObjectKind::Sound);
        ASSERT_FALSE(world.contains(first));
        world.remove(later);
        world.reclaim();
    }
}

}  // namespace
}  // namespace tamakaze
