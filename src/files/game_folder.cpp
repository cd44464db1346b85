#include "files/game_folder.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "files/disk.hpp"
#include "files/encoding.hpp"
#include "files/file_tree.hpp"
#include "files/write_guard.hpp"

namespace tamakaze {
namespace {

using Layer = FileTree::Layer;

struct StandIn {
    const char* inGame;
    const char* inData;
};

constexpr StandIn standIns[] = {
    {"script/default_system/", "scripts/default_system/"},
    {"script/player/default_player/", "scripts/player/default_player/"},
    {"resource/", "scripts/resource/"},
    {"resource/tamakaze/defs/", "defs/"},
    {"resource/tamakaze/img/", "img/"},
    {"resource/tamakaze/sound/", "sound/"},
};

std::string gamePathOf(const std::string& realPath) {
    // Part by part, since folders unzipped from CP932 may lie in one with a UTF-8 name.
    std::string path;
    for (std::size_t start = 0, end = 0; start < realPath.size(); start = end) {
        end = std::min(realPath.find('/', start), realPath.size() - 1) + 1;
        path += textOfDiskName(realPath.substr(start, end - start));
    }
    return tidyPath(path);
}

bool startsAtItsFile(std::string_view path) {
    const std::string_view first = takePart(path);
    return first == "." || first == "..";
}

/// Windows orders names by their capitals, which puts `_` after the letters.
bool listsBefore(std::string_view a, std::string_view b) {
    const auto capital = [](unsigned char c) { return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c; };
    return std::ranges::lexicographical_compare(a, b, {}, capital, capital);
}

void keepCopy(const std::string& file) {
    if (!disk::isFile(file)) return;
    const std::string bytes = disk::read(file, limits::fileBytes);
    const std::size_t name = file.rfind('/') + 1;
    std::string copy = std::string(file).insert(name, "damaged-");
    for (int n = 2; disk::isFile(copy) && disk::readPart(copy, 0, bytes.size() + 1) != bytes; ++n)
        copy = std::string(file).insert(name, "damaged" + std::to_string(n) + '-');
    disk::replace(copy, bytes);
}

/// Runs `work`, and gives any Fault of it the file as its place.
template <class Work>
auto at(const GameFolder& folder, std::string_view path, Work work) {
    try {
        return work();
    } catch (Fault& fault) {
        fault.diagnostic.where.path = folder.shortName(path);
        throw;
    }
}

}  // namespace

struct GameFolder::State {
    std::string root, foldedRoot;
    Layer writtenLayer = Layer::Game;
    std::string writtenFolder, engineFolder;
    std::function<void(const Diagnostic&)> onFailedWrite;
    std::set<std::string> damaged;  ///< Folded paths.
    std::mutex mutex;
    FileTree tree;
    PackedFiles packed;

    struct Unpacked {
        std::string path;
        PackedFile file;
    };
    std::map<std::string, Unpacked> unpacked;  ///< By folded path. Set before the game starts.
    std::string unpackedArchive;

    /// The part of a resolved path below the root, if it lies there.
    std::optional<std::string_view> belowRoot(std::string_view path) const {
        if (!foldCase(path).starts_with(foldedRoot)) return std::nullopt;
        for (auto depth = std::ranges::count(root, '/'); depth > 0; --depth) takePart(path);
        return path;
    }

    std::optional<FileTree::Source> realFile(std::string_view path) {
        const std::scoped_lock lock(mutex);
        const FileTree::Node* node = tree.find(path);
        if (!node || !node->isFile() || path.ends_with('/')) return std::nullopt;
        return node->sources.front();
    }

    /// Null if a file on disk comes first.
    const PackedFile* unpackedFile(std::string_view path) {
        const auto found = unpacked.empty() ? unpacked.end() : unpacked.find(foldCase(path));
        if (found == unpacked.end()) return nullptr;
        const std::optional<FileTree::Source> real = realFile(path);
        return real && real->layer != Layer::StandIns ? nullptr : &found->second.file;
    }

    /// Adds the names in a folder that only the unpacked archive has.
    void addUnpacked(const std::string& folder, bool files, std::vector<std::string>& paths) const {
        if (unpacked.empty()) return;
        std::erase(paths, unpackedArchive);
        std::set<std::string> listed;
        for (const std::string& path : paths) listed.insert(foldCase(path));
        const std::string folded = foldCase(folder);
        for (auto at = unpacked.lower_bound(folded); at != unpacked.end() && at->first.starts_with(folded); ++at) {
            std::string_view rest = at->second.path;
            for (auto depth = std::ranges::count(folder, '/'); depth > 0; --depth) takePart(rest);
            const std::string path = folder + std::string(takePart(rest));
            if (rest.empty() == files && listed.insert(foldCase(path)).second) paths.push_back(path);
        }
    }

    /// Null if a file on disk comes first. ph3 has its own files on disk, so ours give way only to a copy of
    /// themselves, and not to every file of the same name.
    std::shared_ptr<const PackedFile> packedFile(std::string_view path) {
        const std::optional<FileTree::Source> real = realFile(path);
        if ((real && real->layer != Layer::StandIns) || unpackedFile(path)) return nullptr;
        const std::scoped_lock lock(mutex);
        std::shared_ptr<const PackedFile> file = packed.find(path, belowRoot(path).value_or(path));
        const bool isCopy = file && !file->folder.empty() && folderOf(path).ends_with('/' + file->folder);
        return !real || isCopy ? file : nullptr;
    }

    std::vector<std::string> list(const std::string& folder, bool files) {
        const std::scoped_lock lock(mutex);
        std::vector<std::string> paths;
        if (const FileTree::Node* node = tree.find(folder)) {
            for (const auto& [folded, child] : node->children) {
                if (child.isFile() == files) paths.push_back(folder + child.name);
            }
        }
        addUnpacked(folder, files, paths);
        work::count(paths.size() * work::path);
        std::ranges::sort(paths, listsBefore);
        if (!files) std::ranges::for_each(paths, [](std::string& path) { path += '/'; });
        return paths;
    }

    void write(const std::string& path, std::string_view bytes) {
        const auto rest = belowRoot(path);
        checkWrittenName(rest);
        const std::scoped_lock lock(mutex);
        const std::string real = disk::realPath(tree.spell(root, *rest, writtenLayer));
        checkWrittenFile(real, bytes, writtenFolder, engineFolder);
        tree.forget(path);
        if (damaged.contains(foldCase(path))) keepCopy(real);
        disk::replace(real, bytes);
        damaged.erase(foldCase(path));
    }
};

GameFolder::GameFolder(const std::string& root, const std::string& saveDir, const std::string& dataDir)
    : state_(std::make_unique<State>()) {
    if (!disk::isFolder(root.empty() ? "." : root))
        throw Fault({.where = {root}, .message = "there is no such folder"});
    State& state = *state_;
    state.writtenFolder = disk::realFolder(root);
    state.root = gamePathOf(state.writtenFolder);
    state.foldedRoot = foldCase(state.root);
    state.tree.mount(state.root, Layer::Game, state.writtenFolder);
    if (!saveDir.empty()) {
        state.writtenLayer = Layer::Saves;
        state.writtenFolder = disk::realFolder(saveDir);
        state.tree.mount(state.root, Layer::Saves, state.writtenFolder);
    }
    if (dataDir.empty()) return;
    state.engineFolder = disk::realFolder(dataDir);
    for (const auto& [inGame, inData] : standIns) {
        const std::string real = disk::realFolder(dataDir + '/' + inData);
        if (disk::isFolder(real)) state.tree.mount(state.root + inGame, Layer::StandIns, real);
    }
}

GameFolder::~GameFolder() = default;

std::string GameFolder::admit(const std::string& diskPath) {
    const std::string real = disk::isFolder(diskPath) ? disk::realFolder(diskPath) : disk::realPath(diskPath);
    std::string path = gamePathOf(real);
    const std::scoped_lock lock(state_->mutex);
    if (disk::isFolder(real) || disk::isFile(real)) state_->tree.mount(path, Layer::CommandLine, real);
    return path;
}

const std::string& GameFolder::root() const { return state_->root; }

std::string GameFolder::resolve(std::string_view path) const {
    work::count(work::path + 2 * path.size());
    const bool absolute = path.starts_with('/') || path.starts_with('\\');
    return absolute ? tidyPath(path) : tidyPath(root() + std::string(path));
}

std::string GameFolder::resolve(std::string_view path, std::string_view from) const {
    if (startsAtItsFile(path)) return resolve(std::string(folderOf(from)).append(path));
    // Authors cannot know where the game will lie, so their `/script/a.txt` starts at the root too.
    const bool isWhole = path.starts_with(root()) || (path.starts_with('/') && state_->realFile(tidyPath(path)));
    return isWhole ? tidyPath(path) : tidyPath(root() + std::string(path));
}

std::string GameFolder::key(std::string_view path) const { return foldCase(resolve(path)); }

std::string GameFolder::shortName(std::string_view path) const {
    const std::string resolved = resolve(path);
    return std::string(state_->belowRoot(resolved).value_or(resolved));
}

bool GameFolder::exists(std::string_view path) const {
    return state_->realFile(resolve(path)) || state_->unpackedFile(resolve(path)) || isPacked(path);
}

bool GameFolder::isPacked(std::string_view path) const { return state_->packedFile(resolve(path)) != nullptr; }

bool GameFolder::isStandIn(std::string_view path) const {
    const auto real = state_->realFile(resolve(path));
    return real && real->layer == Layer::StandIns && !isPacked(path) && !state_->unpackedFile(resolve(path));
}

std::optional<std::string> GameFolder::read(std::string_view path, std::size_t mostBytes) const {
    const std::shared_ptr<const PackedFile> listed = state_->packedFile(resolve(path));
    if (const PackedFile* packed = listed ? listed.get() : state_->unpackedFile(resolve(path))) {
        return at(*this, path, [&] {
            disk::checkSize(packed->size, mostBytes);
            work::count(2 * packed->size);
            return packed->read();
        });
    }
    const auto real = state_->realFile(resolve(path));
    if (!real) return std::nullopt;
    return at(*this, path, [&] { return disk::read(real->path, mostBytes); });
}

std::optional<std::string> GameFolder::readText(std::string_view path) const {
    const std::optional<std::string> bytes = read(path, limits::textFileBytes);
    return bytes ? std::optional(decodeText(*bytes)) : std::nullopt;
}

std::function<std::string(std::size_t, std::size_t)> GameFolder::openInParts(std::string_view path) const {
    if (const PackedFile* file = state_->unpackedFile(resolve(path))) {
        return [bytes = std::make_shared<std::string>(file->read())](std::size_t offset, std::size_t size) {
            return bytes->substr(std::min(offset, bytes->size()), size);
        };
    }
    const auto real = state_->realFile(resolve(path));
    if (!real) return nullptr;
    return [file = real->path](std::size_t offset, std::size_t size) { return disk::readPart(file, offset, size); };
}

void GameFolder::listArchive(std::string_view path, std::vector<PackedFile> files) {
    const std::scoped_lock lock(state_->mutex);
    state_->packed.list(resolve(path), std::move(files));
}

void GameFolder::unpackInPlace(std::string_view archive, std::vector<PackedFile> files) {
    state_->unpackedArchive = resolve(archive);
    for (PackedFile& file : files) {
        const std::string path = pathOf(file, state_->unpackedArchive);
        state_->unpacked[foldCase(path)] = {path, std::move(file)};
    }
}

void GameFolder::addArchive(std::string_view path) {
    const std::scoped_lock lock(state_->mutex);
    state_->packed.add(resolve(path));
}

void GameFolder::removeAddedArchives() {
    const std::scoped_lock lock(state_->mutex);
    state_->packed.removeAdded();
}

std::vector<std::string> GameFolder::listFiles(std::string_view folder) const {
    return state_->list(resolve(std::string(folder) + (folder.empty() ? "" : "/")), true);
}

std::vector<std::string> GameFolder::listFolders(std::string_view folder) const {
    return state_->list(resolve(std::string(folder) + (folder.empty() ? "" : "/")), false);
}

void GameFolder::write(std::string_view path, std::string_view bytes) {
    try {
        at(*this, path, [&] { state_->write(resolve(path), bytes); });
    } catch (const Fault& fault) {
        if (state_->onFailedWrite) state_->onFailedWrite(fault.diagnostic);
        throw;
    }
}

void GameFolder::onFailedWrite(std::function<void(const Diagnostic&)> listener) {
    state_->onFailedWrite = std::move(listener);
}

void GameFolder::noteDamaged(std::string_view path) { state_->damaged.insert(key(path)); }

void GameFolder::refresh() {
    const std::scoped_lock lock(state_->mutex);
    state_->tree.forgetAll();
}

}  // namespace tamakaze
