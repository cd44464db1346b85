#include "base/path.hpp"
#include "builtins/areas.hpp"
#include "builtins/context.hpp"
#include "game/game.hpp"

namespace tamakaze::builtins {

void bindPaths(const Binder& api) {
    api.bind<[](Game& game) { return game.folder.root(); }>("GetModuleDirectory()");
    api.bind<[](Script& script) { return folderOf(script.path); }>("GetMainScriptDirectory()");
    api.bind<[](script::Machine& machine) { return folderOf(machine.currentFile()); }>("GetCurrentScriptDirectory()");
    api.bind<[](std::string_view path) { return std::string(folderOf(path)); }>("GetFileDirectory(path)");
    api.bind<[](Game& game, std::string_view path) { return game.folder.listFiles(folderOf(path)); }>(
        "GetFilePathList(folder)");
    api.bind<[](Game& game, std::string_view path) { return game.folder.listFolders(folderOf(path)); }>(
        "GetDirectoryList(folder)");
}

}  // namespace tamakaze::builtins
