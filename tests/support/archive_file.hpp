#pragma once

#include <zlib.h>

#include <cstdint>
#include <string>
#include <vector>

#include "base/encoding.hpp"

namespace tamakaze {

struct FileToPack {
    std::string folder, name, bytes;
};

/// The bytes of an archive with a plain table.
inline std::string archiveOf(const std::vector<FileToPack>& files, bool compressed = false) {
    const auto word = [](std::uint32_t number) { return std::string(reinterpret_cast<const char*>(&number), 4); };
    const auto text = [&](const std::string& utf8) {
        const std::string units = encode(utf8, Encoding::Utf16Le);
        return word(units.size() / 2) + units;
    };
    std::size_t offset = 20;
    for (const FileToPack& file : files) offset += 20 + (text(file.folder) + text(file.name)).size();
    std::string table, data;
    for (const auto& [folder, name, bytes] : files) {
        uLongf size = compressBound(bytes.size());
        std::string stored(size, '\0');
        compress(reinterpret_cast<Bytef*>(stored.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                 bytes.size());
        const std::string entry = text(folder) + text(name) + word(compressed) + word(bytes.size()) +
                                  word(compressed ? size : 0) + word(offset + data.size());
        table += word(entry.size()) + entry;
        data += compressed ? stored.substr(0, size) : bytes;
    }
    return "ArchiveFile" + word(files.size()) + '\0' + word(0) + table + data;
}

}  // namespace tamakaze
