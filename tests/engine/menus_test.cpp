#include <gmock/gmock.h>

#include "engine/script_menu.hpp"
#include "engine/settings_screen.hpp"
#include "support/game_rig.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ScriptMenuTest : public GameRig {
protected:
    ScriptMenuTest() {
        disk.write("script/a/boss.dnh", "#TouhouDanmakufu[Single]\n#Title[\"Boss\"]\n#Text[\"Hard\"]");
        disk.write("script/a/library.dnh", "function f {}");
        disk.write("script/b/game.dnh", "#TouhouDanmakufu[Package]");
        disk.write("script/b/open.dnh", "#TouhouDanmakufu[Single]\n#Title[\"never closed]");
        disk.write("script/b/replay/game_replay01.dat", writeReplay({}));
        disk.write("script/a/replay/boss_replay04.dat", writeReplay({.userName = "Me"}));
        start({.mainScript = listScript});
        showPage(*game, menu.emplace(folder, folder.root(), "", reporter).page());
    }

    /// Gives the order that the last key led to.
    std::optional<Order> press(std::initializer_list<std::string_view> keys) {
        std::optional<Order> order;
        for (const std::string_view key : keys) {
            tap(key);
            order = menu->act(takeEvent(*game));
            showPage(*game, menu->page());
        }
        return order;
    }

    std::vector<std::string> labels() {
        std::vector<std::string> found;
        for (const ListRow& row : menu->page().rows) found.push_back(row.label);
        return found;
    }

    std::optional<ScriptMenu> menu;
};

TEST_F(ScriptMenuTest, ListsTheKindsThatAreThere) {
    EXPECT_THAT(labels(),
                ElementsAre("All scripts", "Packages", "Singles", "Faulty scripts", "Folders", "Settings", "Quit"));
    EXPECT_EQ(press({"X", "Z"})->kind, Order::Kind::Quit);
}

TEST_F(ScriptMenuTest, AFaultyHeaderIsListedWithItsFaultAndCannotBePlayed) {
    EXPECT_FALSE(press({"Z", "UP", "Z"}));
    EXPECT_THAT(labels(), ElementsAre("Boss", "game.dnh", "open.dnh"));
    EXPECT_EQ(menu->page().rows[0].text, "Hard");
    EXPECT_EQ(menu->page().rows[2].footnote, "script/b/open.dnh:2: this string is never closed");
}

TEST_F(ScriptMenuTest, AScriptIsPlayedByAPlayerOrFromAReplay) {
    EXPECT_THAT(press({"Z", "Z", "RETURN"})->player, HasSubstr("Default_Player_Rumia.txt"));
    const Order order = *press({"DOWN", "Z"});
    EXPECT_EQ(order.script, disk.path("script/a/boss.dnh"));
    EXPECT_EQ(order.replay, disk.path("script/a/replay/boss_replay04.dat"));
}

TEST_F(ScriptMenuTest, FoldersLeadToAPackageWhichStartsAtOnce) {
    press({"UP", "UP", "UP", "Z"});
    EXPECT_THAT(labels(), ElementsAre("a/", "b/"));
    EXPECT_TRUE(press({"DOWN", "Z", "Z"})->isPackage);
}

class SettingsTest : public GameRig {
protected:
    const std::string path = disk.path("config/settings.json");
    Settings settings;
};

TEST_F(SettingsTest, TheScreenChangesVolumesSwitchesAndBindings) {
    start({.mainScript = listScript});
    SettingsScreen screen(*game, settings);
    const auto press = [&](const RawInput& raw) { return screen.tick(raw) && screen.tick({}); };
    for (const char* key :
         {"LEFT", "DOWN", "DOWN", "DOWN", "Z", "DOWN", "DOWN", "DOWN", "Z", "X", "Z", "ESCAPE", "Z"}) {
        ASSERT_TRUE(press(holding(key))) << key;
    }
    press({.pad = 1 << 12});

    Settings expected{.volume = 95, .fullScreen = true};
    expected.bindings[vk::Left] = {scanCodeNamed("X"), 12};
    EXPECT_EQ(settings, expected);
    EXPECT_FALSE(press(holding("ESCAPE")));
}

TEST_F(SettingsTest, AreSavedAndLoaded) {
    EXPECT_EQ(loadSettings(path, reporter), Settings());
    settings = {10, 20, 30, true, true, false};
    settings.bindings[vk::Slow] = {scanCodeNamed("SPACE"), 35};
    settings.bindings[vk::Pause] = {};
    EXPECT_TRUE(saveSettings(path, settings, reporter));
    EXPECT_EQ(loadSettings(path, reporter), settings);
    EXPECT_THAT(reporter.headlines, ElementsAre());
}

TEST_F(SettingsTest, AFileWrittenByHandMayBePartialAndKeepsWhatIsUnknown) {
    disk.write("config/settings.json", "\xEF\xBB\xBF{\"keys\": {\"shot\": \"space\"},\r\n \"later\": 1}");
    settings.bindings[vk::Shot].key = scanCodeNamed("SPACE");
    EXPECT_EQ(loadSettings(path, reporter), settings);
    saveSettings(path, settings, reporter);
    EXPECT_THAT(contentsOf(path), HasSubstr("\"later\": 1"));
}

TEST_F(SettingsTest, ADamagedFileIsReportedAndKept) {
    for (const auto& [text, cause] : {std::pair("{\n\"volume\": }", ":2:11: warning: this is not valid JSON"),
                                      {"{\"volume\": 101}", ": warning: volume must be a number from 0 to 100"},
                                      {R"({"keys": {"up": "UPP"}})", ": warning: keys/up must be a key's name"},
                                      {"{\"volume\": 1e999}", ": warning: a number in it is too large"},
                                      {"{\"pad\": 1}", "must be JSON objects"}}) {
        disk.write("config/settings.json", text);
        EXPECT_EQ(loadSettings(path, reporter), Settings());
        EXPECT_THAT(reporter.headlines.back(), HasSubstr(cause));
        EXPECT_FALSE(saveSettings(path, settings, reporter));
        EXPECT_EQ(contentsOf(path), text);
    }
}

}  // namespace
}  // namespace tamakaze
