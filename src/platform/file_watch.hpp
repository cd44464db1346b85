#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace tamakaze {

/// Notices files that are saved, whether in place or by renaming a new one over them. It watches folders, since such a
/// rename ends a watch on the file.
class FileWatch {
public:
    /// Throws a Fault.
    FileWatch();
    FileWatch(const FileWatch&) = delete;
    FileWatch& operator=(const FileWatch&) = delete;
    ~FileWatch();

    /// A folder on disk, and all that are or come to be below it, but for hidden ones. Throws a Fault.
    void add(const std::string& folder);

    /// The files saved since it last gave any, as game paths. It holds them until the disk has been quiet for a moment,
    /// since an editor may save in several steps. It never waits.
    std::vector<std::string> takeSaved();

private:
    int descriptor_;
    std::map<int, std::string> folders_;
    std::set<std::string> saved_;
    unsigned ownRename_ = 0;  ///< What a game writes comes from a draft of `disk::replace`, and is no save.
    double firstSave_ = 0, lastSave_ = 0;
};

}  // namespace tamakaze
