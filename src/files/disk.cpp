#include "files/disk.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

#include "base/diagnostic.hpp"
#include "base/work.hpp"

namespace tamakaze::disk {
namespace {

namespace fs = std::filesystem;

/// One name for each folder, so that the next write there clears away what a kill has left.
constexpr std::string_view draftName = ".tamakaze-draft";

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail(std::string_view action, int code) {
    throw Fault(fmt::format("cannot {} the file: {}", action, std::generic_category().message(code)));
}

std::size_t sizeOf(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) fail("read", errno);
    return static_cast<std::size_t>(status.st_size);
}

bool fill(const File& file, std::string_view bytes) {
    return file && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1) &&
           std::fflush(file.get()) == 0;
}

bool writeDraft(const std::string& draft, const std::string& original, std::string_view bytes) {
    const File file(std::fopen(draft.c_str(), "wbx"));
    if (struct stat status{}; file && stat(original.c_str(), &status) == 0)
        fchmod(fileno(file.get()), status.st_mode & DEFFILEMODE);
    return fill(file, bytes) && fsync(fileno(file.get())) == 0;
}

/// Keeps other copies of the engine from a folder's draft. At its end, a rename there is on the disk.
class FolderLock {
public:
    explicit FolderLock(const fs::path& folder) : descriptor_(open((folder / ".").c_str(), O_RDONLY | O_CLOEXEC)) {
        flock(descriptor_, LOCK_EX);
    }
    FolderLock(const FolderLock&) = delete;
    ~FolderLock() {
        fsync(descriptor_);
        close(descriptor_);
    }

private:
    int descriptor_;
};

}  // namespace

std::string realPath(const std::string& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path.empty() ? "." : path), error);
    if (error) fail("reach", error.value());
    return real;
}

std::string realFolder(const std::string& path) { return fs::path(realPath(path)) / ""; }

std::string ownProgram() {
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored);
}

bool isFolder(const std::string& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool isFile(const std::string& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

std::vector<Entry> list(const std::string& folder) {
    std::vector<Entry> entries;
    std::error_code error, ignored;
    for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        if (at->path().filename() == draftName) continue;
        const fs::path real = at->is_symlink(ignored) ? fs::canonical(at->path(), ignored) : at->path();
        if (at->is_directory(ignored)) entries.push_back({at->path().filename(), real / "", true});
        if (at->is_regular_file(ignored)) entries.push_back({at->path().filename(), real, false});
    }
    work::count(work::openedFile + entries.size() * work::openedFile / 4);
    std::ranges::sort(entries, {}, &Entry::name);
    return entries;
}

void checkSize(std::size_t size, std::size_t mostBytes) {
    if (size > mostBytes) throw Fault(fmt::format("the file is larger than the limit of {} MiB", mostBytes >> 20));
}

std::string read(const std::string& path, std::size_t mostBytes) {
    const std::size_t size = sizeOf(path);
    checkSize(size, mostBytes);
    return readPart(path, 0, size);
}

std::string readPart(const std::string& path, std::size_t offset, std::size_t size) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file || fseeko(file.get(), static_cast<off_t>(offset), SEEK_SET) != 0) fail("read", errno);
    std::string bytes(std::min(size, std::max(sizeOf(path), offset) - offset), '\0');
    work::count(work::openedFile + bytes.size() / 8);
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (std::ferror(file.get())) fail("read", errno);
    return bytes;
}

void write(const std::string& path, std::string_view bytes) {
    if (!fill(File(std::fopen(path.c_str(), "wb")), bytes)) fail("write", errno);
}

void replace(const std::string& path, std::string_view bytes) {
    work::count(work::writtenFile + 4 * bytes.size());
    // A rename would replace even a file that the player has made read-only.
    if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) fail("write", errno);
    const fs::path folder = fs::path(path).parent_path();
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) fail("write", error.value());

    const FolderLock lock(folder);
    const std::string draft = folder / draftName;
    std::remove(draft.c_str());
    if (!writeDraft(draft, path, bytes) || std::rename(draft.c_str(), path.c_str()) != 0) {
        const int code = errno;
        std::remove(draft.c_str());
        fail("write", code);
    }
}

}  // namespace tamakaze::disk
