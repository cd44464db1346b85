#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/limits.hpp"
#include "base/path.hpp"
#include "files/packed_files.hpp"

namespace tamakaze {

struct Diagnostic;

/// All that a game may read and write, seen as Windows would show it.
///
/// A *game path* is UTF-8, in any letter case, with `/` or `\`; a relative one starts at the root. A file is looked
/// for in the save folder, then in the game's own, then in its archives, then among the engine's stand-ins for ph3's
/// files. Whatever lies elsewhere, links resolved, does not exist. Any thread may call the const members.
class GameFolder {
public:
    /// These are paths on disk. With no `saveDir`, writes go to `root`; with no `dataDir`, nothing stands in.
    /// Throws a Fault if `root` is not a folder.
    explicit GameFolder(const std::string& root, const std::string& saveDir = {}, const std::string& dataDir = {});
    ~GameFolder();

    /// Lets the game read a file, or all in a folder, that the user named on the command line. Gives its game path.
    std::string admit(const std::string& diskPath);

    /// Absolute, and ends in `/`.
    const std::string& root() const;

    /// Absolute, with `/` alone, and `.` and `..` removed from the text. Letter case and a final `/` are kept.
    std::string resolve(std::string_view path) const;

    /// The same for a path that stands in the file `from`, as in an #include or a header: there, `./` and `../`
    /// start at that file's folder.
    std::string resolve(std::string_view path, std::string_view from) const;

    /// Equal for all spellings of one path.
    std::string key(std::string_view path) const;

    /// For messages: from the root, where it lies inside. This is a game path too.
    std::string shortName(std::string_view path) const;

    /// Whether it is a file.
    bool exists(std::string_view path) const;

    /// Whether it is a file that only the engine has.
    bool isStandIn(std::string_view path) const;

    /// Whether it is a file that only an archive has.
    bool isPacked(std::string_view path) const;

    /// Nothing if there is no such file. Throws a Fault for one that cannot be read, or is too large.
    std::optional<std::string> read(std::string_view path, std::size_t mostBytes = limits::fileBytes) const;

    /// The same, decoded to UTF-8.
    std::optional<std::string> readText(std::string_view path) const;

    /// A function that gives up to `size` bytes from an offset. Empty unless the file is on disk.
    std::function<std::string(std::size_t offset, std::size_t size)> openInParts(std::string_view path) const;

    /// Makes an archive's files readable in its own folder and below. They appear in no folder's list.
    void listArchive(std::string_view path, std::vector<PackedFile> files);

    /// Makes those of a listed archive readable everywhere, by name. Throws a Fault if an added archive shares a name.
    void addArchive(std::string_view path);
    /// Undoes every `addArchive`, for the next game to be played from this folder.
    void removeAddedArchives();

    /// Shows an archive's files as if it were unpacked where it lies, and hides the archive. None of ph3's quirks
    /// apply, so a packed game sees what it saw on its author's disk. A file that is on disk comes first.
    void unpackInPlace(std::string_view archive, std::vector<PackedFile> files);

    /// What a folder holds, as resolved paths in case-blind order. Those of folders end in `/`.
    std::vector<std::string> listFiles(std::string_view folder) const;
    std::vector<std::string> listFolders(std::string_view folder) const;

    /// Makes missing folders, and replaces the file whole. On failure it throws a Fault, and the old file is intact.
    /// It writes nothing hidden, no program, and none of the engine's files.
    void write(std::string_view path, std::string_view bytes);

    /// Hears the cause before `write` throws.
    void onFailedWrite(std::function<void(const Diagnostic&)> listener);

    /// Has the file copied to `damaged-NAME` before it is next replaced, since it may yet be mended.
    void noteDamaged(std::string_view path);

    /// Forgets what it knows of the disk, so that it sees files that other programs have added or removed.
    void refresh();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tamakaze
