#include "game/dialects.hpp"

#include <algorithm>
#include <cctype>
#include <initializer_list>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "files/game_folder.hpp"

namespace tamakaze {
namespace {

constexpr const char* oldMessage = "this game was made for Danmakufu 0.12m, and Tamakaze plays only those made for ph3";
constexpr const char* forkMessage = "this game seems to be made for ph3sx, and Tamakaze plays only those made for ph3";

using Words = std::initializer_list<std::string_view>;

bool isAmong(std::string_view word, Words words) { return std::ranges::count(words, word) > 0; }

bool holdsAny(std::string_view text, Words parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

bool isNameByte(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c >= 0x80; }

/// Removes and gives the next name, number or sign that is outside comments and quotes. Empty at the end.
std::string_view takeWord(std::string_view& code) {
    const auto skipPast = [&](std::string_view end, std::size_t from) {
        code.remove_prefix(std::min(code.find(end, from), code.size() - std::min(end.size(), code.size())));
        code.remove_prefix(std::min(end.size(), code.size()));
    };
    while (!code.empty()) {
        if (code.starts_with("//") || code[0] == '#') {
            skipPast("\n", 1);
        } else if (code.starts_with("/*")) {
            skipPast("*/", 2);
        } else if (code[0] == '"' || code[0] == '\'') {
            skipPast(code.substr(0, 1), 1);
        } else if (static_cast<unsigned char>(code[0]) <= ' ') {
            code.remove_prefix(1);
        } else {
            const auto nameLength = std::ranges::find_if_not(code, isNameByte) - code.begin();
            const std::string_view word = code.substr(0, std::max<std::size_t>(nameLength, 1));
            code.remove_prefix(word.size());
            return word;
        }
    }
    return {};
}

template <class Test>
bool hasPairOfWords(std::string_view code, Test test) {
    for (std::string_view first = takeWord(code), second; !first.empty(); first = second) {
        second = takeWord(code);
        if (!second.empty() && test(first, second)) return true;
    }
    return false;
}

bool isOldScript(std::string_view text) {
    if (holdsAny(text, {"#ScriptVersion[3]"})) return false;
    return holdsAny(text, {"\n#ScriptPathData"}) ||
           hasPairOfWords(text, [](std::string_view first, std::string_view second) {
               return second == "{" && isAmong(first, {"script_enemy_main", "script_stage_main", "script_player_main"});
           });
}

bool hasForksSyntax(std::string_view text) {
    return hasPairOfWords(text, [](std::string_view first, std::string_view second) {
        if (isAmong(first, {"int", "float", "bool", "char", "string", "const"}))
            return isNameByte(second[0]) && second != "in";
        if (first == "for") return isAmong(second, {"(", "each"});
        if (first == "~") return isAmong(second, {"=", "/"});
        return first == "?" || (first == "async" && second == "{") || (first == "function" && second == "<") ||
               (first == "continue" && second == ";");
    });
}

/// The commonest of the hundreds that it adds, some by the start of their names.
bool missesForksFunction(std::string_view message) {
    return message.ends_with("is not declared") &&
           holdsAny(message, {"'wait'", "'prand", "'rand_int'", "'as_", "'Interpolate_", "'ObjPatternShot_",
                              "'ObjParticleList_", "'ObjMove_SetSpeedX", "'ObjMove_SetSpeedY", "'StringFormat'"});
}

bool comesWithFork(const GameFolder& folder) {
    const auto isItsProgram = [](const std::string& path) {
        const std::string name = foldCase(fileNameOf(path));
        return name.ends_with(".exe") && holdsAny(name, {"ph3sx"});
    };
    return std::ranges::any_of(folder.listFiles(""), isItsProgram) ||
           holdsAny(folder.readText("th_dnh.def").value_or(""), {"window.size.list", "skip.rate", "dynamic.scaling"});
}

}  // namespace

void refuseOldDialect(const GameFolder& folder, std::string_view path) {
    if (!isOldScript(folder.readText(path).value_or(""))) return;
    throw Fault({.where = {folder.shortName(path), 1, 1}, .message = oldMessage});
}

void blameDialect(Diagnostic& fault, const GameFolder& folder) {
    if (fault.where.line == 0 || fault.message.starts_with("cannot ")) return;
    const std::string text = folder.readText(fault.where.path).value_or("");
    const bool isOld = isOldScript(text);
    if (!isOld && !hasForksSyntax(text) && !missesForksFunction(fault.message) && !comesWithFork(folder)) return;
    fault.notes.insert(fault.notes.begin(), "read as ph3: " + fault.message);
    fault.message = isOld ? oldMessage : forkMessage;
}

}  // namespace tamakaze
