#include "base/math.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "base/x87.hpp"

namespace tamakaze {
namespace {

// The references are the C library's long double functions, which compute as ph3's x87 code does.
long double radiansOf(long double degrees) { return degrees * math::toRadians(1); }

TEST(Math, DirectionIsNearlyAlwaysPh3s) {
    Random random(1);
    int inexact = 0;
    for (int i = 0; i < 100'000; ++i) {
        const double degrees = random.between(-720, 720);
        const auto [cosine, sine] = math::direction(degrees);
        ASSERT_NEAR(cosine, std::cos(radiansOf(degrees)), 0x1p-53) << degrees;
        ASSERT_NEAR(sine, std::sin(radiansOf(degrees)), 0x1p-53) << degrees;
        if (sine != static_cast<double>(std::sin(radiansOf(degrees)))) ++inexact;
    }
    EXPECT_LT(inexact, 4000);
}

TEST(Math, DirectionHoldsForAnglesThatWereNeverWrapped) {
    for (const double degrees : {-1e5 - 0.25, 123456789.5, 1e12 + 0.125}) {
        EXPECT_NEAR(math::sin(degrees), std::sin(radiansOf(degrees)), std::abs(degrees) * 1e-20);
    }
}

// Games truncate products such as 100 * sin(30), where the last bit decides a whole pixel.
TEST(Math, DirectionIsPh3sWhereItIsNearlyRational) {
    for (int degrees = -1800; degrees <= 1800; degrees += 15) {
        const auto sine = static_cast<double>(std::sin(radiansOf(degrees)));
        EXPECT_NEAR(math::sin(degrees), sine, 1e-19) << degrees;
    }
    EXPECT_EQ(math::sin(30), 0.5);
    EXPECT_LT(math::roundedSin(30), 0.5);
}

TEST(Math, ArcTangentIsMostlyPh3sAndElseItsNeighbour) {
    Random random(1);
    int inexact = 0, slowInexact = 0;
    for (int i = 0; i < 100'000; ++i) {
        const double y = random.between(-500, 500), x = random.between(-500, 500);
        const auto best = static_cast<double>(atan2l(y, x) * math::toDegrees(1));
        ASSERT_NEAR(math::atan2(y, x), best, std::abs(best) * 0x1p-51) << y << ", " << x;
        if (math::atan2(y, x) != best) ++inexact;
        if (x87::atan2(y, x) != best) ++slowInexact;
    }
    EXPECT_LT(inexact, 3000);
    EXPECT_LT(slowInexact, 100);
}

TEST(Math, ArcTangentIsExactOnAxesAndDiagonals) {
    const Vec2 points[] = {{-3, -3}, {0, -3}, {3, -3}, {3, 0}, {3, 3}, {0, 3}, {-3, 3}, {-3, 0}};
    for (int i = 0; i < 8; ++i) EXPECT_EQ(math::angleOf(points[i]), 45 * i - 135);
    EXPECT_EQ(math::atan2(-0.0, -1), -180);
    EXPECT_EQ(math::atan2(0, 0), 0);
    EXPECT_EQ(math::atan2(INFINITY, 1), 90);
    EXPECT_TRUE(std::isnan(math::atan2(1, NAN)));
}

TEST(Math, DirectionOfInfinityIsNotANumber) { EXPECT_TRUE(std::isnan(math::direction(INFINITY).x)); }

TEST(Math, ToIntKeepsTheLowBitsAndGivesZeroForNonFiniteNumbers) {
    EXPECT_EQ(math::toInt(-2.9), -2);
    EXPECT_EQ(math::toInt(4294967297.0), 1);
    EXPECT_EQ(math::toInt(NAN), 0);
    EXPECT_EQ(math::toInt(INFINITY), 0);
}

TEST(Random, IsTheStandardMersenneTwister) {
    Random random(5489);
    for (int i = 1; i < 10'000; ++i) random.next();
    EXPECT_EQ(random.next(), 4123659995U);
}

TEST(Random, EqualBoundsDrawNothing) {
    Random random(1);
    EXPECT_EQ(random.between(3, 3), 3);
    EXPECT_EQ(random.draws(), 0U);
}

}  // namespace
}  // namespace tamakaze
