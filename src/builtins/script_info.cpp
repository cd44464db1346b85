#include "game/script_info.hpp"

#include <fmt/core.h>

#include "base/path.hpp"
#include "builtins/areas.hpp"
#include "builtins/context.hpp"
#include "game/game.hpp"

namespace tamakaze::builtins {
namespace {

constexpr int anyType = -1;

/// The values are those of ph3's INFO_SCRIPT_ constants.
enum class Question { Type = 6, Path, Id, Title, Text, Image, ReplayName };

Value answer(const ScriptInfo& info, Question question) {
    const auto text = Result<std::string>::from;
    switch (question) {
        case Question::Type: return Result<ScriptType>::from(info.type);
        case Question::Path: return text(info.path);
        case Question::Id: return text(info.id);
        case Question::Title: return text(info.title);
        case Question::Text: return text(info.text);
        case Question::Image: return text(info.image);
        case Question::ReplayName: return text(info.replayName);
    }
    return {};
}

std::vector<std::string> scriptPaths(Game& game, std::string_view path, int type) {
    std::vector<std::string> paths;
    for (ScriptInfo& info : scriptsIn(game.folder, folderOf(path), game.reporter, Archives::Skip)) {
        if (type == anyType || type == static_cast<int>(info.type)) paths.push_back(std::move(info.path));
    }
    return paths;
}

Value playerInfo(Game& game, int index, Question question) {
    const std::vector<ScriptInfo>& players = game.catalog.players();
    if (index < 0 || index >= std::ssize(players)) {
        throw Fault({.message = fmt::format("there is no player {}: the list has {}", index, players.size()),
                     .notes = {"GetLoadFreePlayerScriptList fills the list, which counts from 0"}});
    }
    return answer(players[index], question);
}

}  // namespace

void bindScriptInfo(const Binder& api) {
    api.constant("TYPE_SCRIPT_ALL", anyType);
    api.constant("TYPE_SCRIPT_PLAYER", ScriptType::Player);
    api.constant("TYPE_SCRIPT_SINGLE", ScriptType::Single);
    api.constant("TYPE_SCRIPT_PLURAL", ScriptType::Plural);
    api.constant("TYPE_SCRIPT_STAGE", ScriptType::Stage);
    api.constant("TYPE_SCRIPT_PACKAGE", ScriptType::Package);
    api.constant("INFO_SCRIPT_TYPE", Question::Type);
    api.constant("INFO_SCRIPT_PATH", Question::Path);
    api.constant("INFO_SCRIPT_ID", Question::Id);
    api.constant("INFO_SCRIPT_TITLE", Question::Title);
    api.constant("INFO_SCRIPT_TEXT", Question::Text);
    api.constant("INFO_SCRIPT_IMAGE", Question::Image);
    api.constant("INFO_SCRIPT_REPLAY_NAME", Question::ReplayName);

    api.bind<scriptPaths>("GetScriptPathList(folder, type)");
    api.bind<[](Game& game, std::string_view path, Question question) {
        return answer(game.catalog.infoOf(path), question);
    }>("GetScriptInfoA1(path, info)");
    api.bind<[](Game& game) {
        game.catalog.loadPlayers(game.reporter);
        return game.catalog.players().size();
    }>("GetLoadFreePlayerScriptList()");
    api.bind<[](Game& game) { return game.catalog.players().size(); }>("GetFreePlayerScriptCount()");
    api.bind<playerInfo>("GetFreePlayerScriptInfo(index, info)");
}

}  // namespace tamakaze::builtins
