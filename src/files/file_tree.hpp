#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tamakaze {

/// A name or path from the disk as UTF-8. An unzip on Linux leaves Japanese names as CP932 bytes.
std::string textOfDiskName(const std::string& name);

/// Folders on disk, laid over each other into one case-blind tree. Each is listed once, when first needed.
class FileTree {
public:
    /// Where two layers have a file of one name, the earlier wins.
    enum class Layer { Saves, CommandLine, Game, StandIns };

    struct Source {
        Layer layer = Layer::Game;
        std::string path;      ///< Real. A folder's ends in `/`.
        std::string boundary;  ///< The mounted folder, which links may not leave.

        bool isFolder() const { return path.ends_with('/'); }
    };

    struct Node {
        std::string name;
        std::vector<Source> sources;  ///< By layer. Empty for a folder that only leads to a mount.
        Node* parent = nullptr;
        std::map<std::string, Node, std::less<>> children;  ///< By folded name.
        bool listed = false;

        bool isFile() const { return !sources.empty() && !sources.front().isFolder(); }
    };

    /// Shows a real file or folder at `path`. All paths in the tree are tidy.
    void mount(const std::string& path, Layer layer, const std::string& realPath);

    /// The children of the node found are listed. It lasts until the next change to the tree.
    const Node* find(std::string_view path);

    /// The real path that a new or changed file in a folder mounted at `top` should have: whatever of it exists
    /// already keeps its spelling.
    std::string spell(std::string_view top, std::string_view rest, Layer layer);

    /// Has the folders on the way to a new file listed again.
    void forget(std::string_view path);
    void forgetAll();

private:
    struct Mount {
        std::string path;
        Source source;
    };

    void attach(const Mount& mount);

    std::vector<Mount> mounts_;
    Node top_;
};

}  // namespace tamakaze
