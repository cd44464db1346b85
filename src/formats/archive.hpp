#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

// ph3's archives. They may be large, so they are read in parts. Damage throws a Fault with no place.
namespace tamakaze {

/// Gives up to `size` bytes of an archive, from an offset.
using ArchiveBytes = std::function<std::string(std::size_t offset, std::size_t size)>;

struct ArchiveEntry {
    std::string folder;  ///< Such as `img/`, or empty.
    std::string name;
    bool isCompressed = false;
    std::size_t size = 0, storedSize = 0, offset = 0;
};

bool isArchive(const ArchiveBytes& file);

std::vector<ArchiveEntry> readArchiveTable(const ArchiveBytes& archive);

std::string unpack(const ArchiveBytes& archive, const ArchiveEntry& entry);

/// The head and a plain table. Their length depends only on the names. Throws a Fault past the format's 2 GiB.
std::string writeArchiveTable(const std::vector<ArchiveEntry>& entries);

/// What to store for a file: compressed, if that is shorter. Sets all of the entry but its names and offset.
std::string packFile(std::string bytes, ArchiveEntry& entry);

}  // namespace tamakaze
