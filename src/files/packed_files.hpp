#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tamakaze {

/// A file inside an archive.
struct PackedFile {
    std::string folder;  ///< Such as `img/`, or empty.
    std::string name;
    std::size_t size = 0;
    std::function<std::string()> read;  ///< Throws a Fault with no place. Any thread may call it.
};

/// The files in a game's archives. All paths are resolved game paths.
class PackedFiles {
public:
    /// Makes an archive's files known for paths in its own folder and below.
    void list(const std::string& archive, std::vector<PackedFile> files);

    /// Makes those of a listed archive known for all paths. Throws a Fault if an added one has any of the same names.
    void add(const std::string& archive);
    void removeAdded();

    /// `shortPath` is the same path from the game's root. Null if there is none.
    std::shared_ptr<const PackedFile> find(std::string_view path, std::string_view shortPath) const;

private:
    struct Archive {
        std::string path;
        std::multimap<std::string, std::shared_ptr<const PackedFile>, std::less<>> files;  ///< By name.
        bool isAdded = false;

        std::shared_ptr<const PackedFile> findAt(std::string_view wanted) const;
        std::shared_ptr<const PackedFile> findByName(std::string_view shortPath) const;
    };

    std::map<std::string, Archive> archives_;  // By folded path.
};

/// The path that a file has when its archive is unpacked where it lies.
std::string pathOf(const PackedFile& file, std::string_view archive);

}  // namespace tamakaze
