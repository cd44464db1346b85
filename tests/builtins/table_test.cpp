// The table of built-ins against ph3's own tables, the other tests and the manual.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "base/text.hpp"
#include "builtins/library.hpp"
#include "files/encoding.hpp"
#include "game/script.hpp"
#include "support/temp_folder.hpp"

namespace tamakaze {
namespace {

namespace fs = std::filesystem;

const std::string sourceDir = TAMAKAZE_SOURCE_DIR;

std::vector<std::string> piecesOf(const std::string& text, char separator) {
    std::vector<std::string> pieces;
    std::istringstream stream(text);
    for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
    return pieces;
}

/// Name, argument count or value, and kinds of script.
std::vector<std::vector<std::string>> rowsOf(const std::string& table) {
    std::vector<std::vector<std::string>> rows;
    const std::string text = contentsOf(sourceDir + "/tests/builtins/" + table);
    for (const std::string& line : piecesOf(text, '\n')) {
        if (!line.starts_with("name\t")) rows.push_back(piecesOf(line, '\t'));
    }
    return rows;
}

class Table : public testing::Test {
protected:
    /// As ph3's tables spell them.
    std::string kindsOf(std::string_view name) const {
        constexpr std::pair<ScriptKind, const char*> all[] = {{ScriptKind::Stage, "stage"},
                                                              {ScriptKind::Player, "player"},
                                                              {ScriptKind::Item, "item"},
                                                              {ScriptKind::Shot, "shot"},
                                                              {ScriptKind::Package, "package"}};
        std::string kinds;
        for (const auto& [kind, word] : all) {
            if (library.find(name, audience::of(kind))) kinds += (kinds.empty() ? "" : ",") + std::string(word);
        }
        return kinds == "stage,player,item,shot,package" ? "all" : kinds;
    }

    std::set<std::string> functionNames() const {
        std::set<std::string> names;
        for (const script::Builtin& builtin : library.entries()) {
            if (!builtin.isConstant()) names.emplace(builtin.name());
        }
        return names;
    }

    std::string manualRow(const std::string& name, const std::string& description) const {
        const std::string kinds = kindsOf(name);
        return fmt::format("| `{}` | {} | {} |", library.find(name, script::everyone)->signature,
                           kinds == "stage,player,item,shot" ? "stage" : kinds, description);
    }

    const script::Library library = builtins::makeLibrary();
};

TEST_F(Table, HasEveryFunctionOfPh3) {
    const auto rows = rowsOf("functions.tsv");
    ASSERT_EQ(rows.size(), 564);
    for (const auto& row : rows) {
        ASSERT_EQ(kindsOf(row[0]), row[2]) << row[0];
        EXPECT_EQ(library.find(row[0], script::everyone)->arity, std::stoi(row[1])) << row[0];
    }
}

TEST_F(Table, HasEveryConstantOfPh3) {
    const auto rows = rowsOf("constants.tsv");
    ASSERT_EQ(rows.size(), 325);
    for (const auto& row : rows) {
        ASSERT_EQ(kindsOf(row[0]), row[2]) << row[0];
        const Value& value = library.find(row[0], script::everyone)->constant;
        if (value.isReal()) {
            EXPECT_EQ(value.real(), std::stod(row[1])) << row[0];
        } else {
            EXPECT_EQ(toUtf8(value.toText()), row[1]) << row[0];
        }
    }
}

TEST_F(Table, OnlyWhatPh3LacksGivesWayToAScriptsNames) {
    std::set<std::string, std::less<>> ofPh3;
    for (const char* table : {"functions.tsv", "constants.tsv"}) {
        for (const auto& row : rowsOf(table)) ofPh3.insert(row[0]);
    }
    for (const script::Builtin& builtin : library.entries()) {
        EXPECT_NE(builtin.givesWay, ofPh3.contains(builtin.name())) << builtin.name();
    }
}

TEST_F(Table, EveryFunctionIsUsedByATestOrACase) {
    std::set<std::string> unused = functionNames();
    for (const fs::path& path : fs::recursive_directory_iterator(sourceDir + "/tests")) {
        const bool isCode = path.extension() == ".dnh" || path.extension() == ".cpp";
        if (!isCode || path.string().starts_with(sourceDir + "/tests/bench/")) continue;
        for (std::string line : piecesOf(decodeText(contentsOf(path)), '\n')) {
            line = line.substr(0, line.find("// "));
            std::ranges::replace_if(
                line, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; }, ' ');
            for (const std::string& word : piecesOf(line, ' ')) unused.erase(word);
        }
    }
    EXPECT_EQ(unused, std::set<std::string>());
}

// The descriptions are written in the manual itself, and the rest of each row comes from the table. With
// TAMAKAZE_UPDATE_DOCS set, this rewrites the rows, and adds one to additions.md for each function that has none.
TEST_F(Table, TheManualIsCurrent) {
    const bool updates = std::getenv("TAMAKAZE_UPDATE_DOCS") != nullptr;
    const std::string folder = sourceDir + "/docs/functions/";
    std::set<std::string> unlisted = functionNames();
    for (const fs::path& path : fs::directory_iterator(folder)) {
        std::string current;
        for (const std::string& line : piecesOf(contentsOf(path), '\n')) {
            if (!line.starts_with("| `")) {
                current += line + '\n';
                continue;
            }
            const std::string name = line.substr(3, line.find_first_of("(`", 3) - 3);
            const std::string cell = piecesOf(line, '|').at(3);
            const std::string description = cell.size() > 2 ? cell.substr(1, cell.size() - 2) : "";
            ASSERT_EQ(unlisted.erase(name), 1) << name << " is listed twice, or is no function";
            EXPECT_NE(description, "") << "describe " << name << " in " << path;
            current += manualRow(name, description) + '\n';
        }
        if (updates) std::ofstream(path) << current;
        EXPECT_EQ(contentsOf(path), current) << "see docs/functions/README.md";
    }
    for (const std::string& name : unlisted) {
        if (updates) std::ofstream(folder + "additions.md", std::ios::app) << manualRow(name, "") << '\n';
        ADD_FAILURE() << name << " needs a line in the manual: see docs/functions/README.md";
    }
}

}  // namespace
}  // namespace tamakaze
