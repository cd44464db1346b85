#include "files/game_root.hpp"

#include "base/text.hpp"
#include "files/disk.hpp"

namespace tamakaze {
namespace {

/// Unlike `folderOf`, it takes a backslash as part of a name: it may be half of a CP932 character.
std::string above(const std::string& path) { return path.substr(0, path.rfind('/', path.size() - 2) + 1); }

}  // namespace

std::string gameRootOf(const std::string& file) {
    std::string own = above(disk::realPath(file));
    if (isDefFileName(file)) return foldCase(own).ends_with("/th_def/") ? above(own) : own;
    for (std::string folder = own; folder.size() > 1; folder = above(folder)) {
        const std::string folded = foldCase(folder);
        if (folded.ends_with("/script/") || folded.ends_with("/scripts/")) return above(folder);
    }
    return own;
}

bool isDefFileName(const std::string& file) { return foldCase(file).ends_with(".def"); }

}  // namespace tamakaze
