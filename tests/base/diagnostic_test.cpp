#include "base/diagnostic.hpp"

#include <gtest/gtest.h>

namespace tamakaze {
namespace {

TEST(Diagnostic, PointsAtTheColumnPastTabsAndWideCharacters) {
    const std::string text = "first\r\n\t弾 = x;\r\n";
    Diagnostic diagnostic = diagnosticAt("a.dnh", text, text.find('x'), "x is not declared");
    diagnostic.notes = {"did you mean y?"};

    EXPECT_EQ(describe(diagnostic),
              "a.dnh:2:6: error: x is not declared\n    \t弾 = x;\n    \t     ^\n  note: did you mean y?\n");
}

TEST(Diagnostic, CannotSendControlCodes) { EXPECT_EQ(describe({.message = "\x1b[2J"}), "error: \uFFFD[2J\n"); }

TEST(Diagnostic, SuggestsOnlyCloseNames) {
    const std::string_view names[] = {"CreateShotA1", "CreateItemA1", "yield"};

    EXPECT_EQ(closestName("createshota1", names), "CreateShotA1");
    EXPECT_EQ(closestName("yeild", names), "yield");
    EXPECT_EQ(closestName("Boss", names), "");
}

}  // namespace
}  // namespace tamakaze
