#include "tools/scaffold.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"

namespace tamakaze {
namespace {

namespace fs = std::filesystem;

/// The copies are the author's to edit, whatever the permissions of ours.
void copyInto(const fs::path& game, const fs::path& starter) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(starter)) {
        if (entry.is_directory()) continue;
        disk::replace(game / entry.path().lexically_relative(starter), disk::read(entry.path(), limits::fileBytes));
    }
}

}  // namespace

std::string startGame(const NewGameOptions& options) {
    try {
        const fs::path game = disk::realFolder(options.folder), starters = fs::path(options.dataDir) / "starter";
        if (disk::isFile(options.folder) || (fs::exists(game) && !fs::is_empty(game))) {
            throw Fault("this exists already: name a new or empty folder");
        }
        copyInto(game, starters / "game");
        if (options.cpp) copyInto(game, starters / "cpp");
        std::string title = printable(game.parent_path().filename().string());
        std::erase(title, '\n');
        const std::string def = game / "th_dnh.def";
        disk::replace(def, disk::read(def, limits::textFileBytes) + "window.title = " + title + '\n');
    } catch (const fs::filesystem_error& error) {
        throw Fault({.where = {error.path1()}, .message = error.code().message()});
    } catch (Fault& fault) {
        fault.diagnostic.where = {options.folder};
        throw;
    }
    return fmt::format("Made a game in {}. In that folder, try:\n{}", printable(options.folder),
                       options.cpp ? "    cmake -B build && cmake --build build && ctest --test-dir build\n"
                                     "    build/game run --watch .\n"
                                   : "    tamakaze run --watch .\n");
}

}  // namespace tamakaze
