#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// The operating system's files, by their exact names. Failures throw a Fault with the cause and no place.
// A folder's path ends in `/`.
namespace tamakaze::disk {

/// Absolute, with links resolved as far as the path exists.
std::string realPath(const std::string& path);
std::string realFolder(const std::string& path);

/// The file of the running program. Empty if the system does not say.
std::string ownProgram();

bool isFolder(const std::string& path);
bool isFile(const std::string& path);

struct Entry {
    std::string name;
    std::string realPath;
    bool isFolder = false;
};

/// The plain files and folders in a real folder, in byte order, without the drafts of `replace`. Empty if it cannot be
/// read.
std::vector<Entry> list(const std::string& folder);

std::string read(const std::string& path, std::size_t mostBytes);

/// Up to `size` bytes, from an offset.
std::string readPart(const std::string& path, std::size_t offset, std::size_t size);

/// Throws if a file of that size is past a limit.
void checkSize(std::size_t size, std::size_t mostBytes);

/// Writes in place, so the path may name a pipe or a device.
void write(const std::string& path, std::string_view bytes);

/// Makes missing folders. A crash or a full disk leaves the old file or the new, never a part of either. The new one
/// has the old one's permissions, but is never executable.
void replace(const std::string& path, std::string_view bytes);

}  // namespace tamakaze::disk
