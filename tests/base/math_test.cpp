#include "base/math.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"

namespace tamakaze {
namespace {

double unitsOff(double got, long double exact) {
    const double rounded = std::abs(static_cast<double>(exact));
    return static_cast<double>(std::abs(got - exact) / (std::nextafter(rounded, 2) - rounded));
}

TEST(Math, DirectionIsWithinOneUnitInTheLastPlace) {
    Random random(1);
    for (const double range : {1.0, 720.0, 1e5, 9e7, 1e12}) {
        for (int i = 0; i < 20'000; ++i) {
            const double degrees = random.between(-range, range);
            const long double radians = math::toRadians(degrees);
            ASSERT_LT(unitsOff(math::sin(degrees), std::sin(radians)), 1) << degrees;
            ASSERT_LT(unitsOff(math::cos(degrees), std::cos(radians)), 1) << degrees;
        }
    }
}

// Games truncate products such as 100 * sin(30), where the last bit decides a whole pixel.
TEST(Math, DirectionIsCorrectlyRoundedWhereItIsNearlyRational) {
    for (int degrees = -3600; degrees <= 3600; degrees += 30) {
        const long double radians = math::toRadians(degrees);
        if (degrees % 180 != 60 && degrees % 180 != -60 && degrees % 180 != 120 && degrees % 180 != -120) {
            EXPECT_EQ(math::sin(degrees), static_cast<double>(std::sin(radians))) << degrees;
        }
        if (degrees % 60 == 0 || degrees % 90 == 0) {
            EXPECT_EQ(math::cos(degrees), static_cast<double>(std::cos(radians))) << degrees;
        }
    }
}

TEST(Math, ArcTangentIsAsGoodAsTheRoundingToDegreesAllows) {
    Random random(1);
    int inexact = 0;
    for (int i = 0; i < 100'000; ++i) {
        const double y = random.between(-500, 500), x = random.between(-500, 500);
        const double best = math::toDegrees(static_cast<double>(atan2l(y, x)));
        ASSERT_NEAR(math::atan2(y, x), best, std::abs(best) * 0x1p-51) << y << ", " << x;
        if (math::atan2(y, x) != best) ++inexact;
    }
    EXPECT_LT(inexact, 3000);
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
