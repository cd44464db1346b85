#include "files/packed_files.hpp"

#include <fmt/core.h>

#include "base/diagnostic.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

namespace tamakaze {

std::string pathOf(const PackedFile& file, std::string_view archive) {
    return tidyPath(std::string(folderOf(archive)) + file.folder + file.name);
}

std::shared_ptr<const PackedFile> PackedFiles::Archive::findAt(std::string_view wanted) const {
    for (auto [file, end] = files.equal_range(fileNameOf(wanted)); file != end; ++file) {
        if (foldCase(pathOf(*file->second, path)) == foldCase(wanted)) return file->second;
    }
    return nullptr;
}

/// ph3 quirk: a file is known by its bare name, in exact case. Its folder counts only if several have that name.
std::shared_ptr<const PackedFile> PackedFiles::Archive::findByName(std::string_view shortPath) const {
    auto [file, end] = files.equal_range(fileNameOf(shortPath));
    if (file != end && std::next(file) == end) return file->second;
    while (file != end && shortPath.find(file->second->folder) == std::string_view::npos) ++file;
    return file == end ? nullptr : file->second;
}

void PackedFiles::list(const std::string& archive, std::vector<PackedFile> files) {
    Archive& listed = archives_[foldCase(archive)];
    listed.path = archive;
    listed.files.clear();
    for (PackedFile& file : files) {
        const auto shared = std::make_shared<const PackedFile>(std::move(file));
        listed.files.emplace(shared->name, shared);
    }
}

void PackedFiles::add(const std::string& archive) {
    Archive& added = archives_.at(foldCase(archive));
    for (const auto& [key, other] : archives_) {
        if (!other.isAdded || &other == &added) continue;
        for (const auto& [name, file] : added.files) {
            if (!other.files.contains(name)) continue;
            throw Fault(fmt::format("the archives {} and {} both hold a file named {}", fileNameOf(other.path),
                                    fileNameOf(archive), name));
        }
    }
    added.isAdded = true;
}

void PackedFiles::removeAdded() {
    for (auto& [key, archive] : archives_) archive.isAdded = false;
}

std::shared_ptr<const PackedFile> PackedFiles::find(std::string_view path, std::string_view shortPath) const {
    std::shared_ptr<const PackedFile> inPlace, nearby;
    for (const auto& [key, archive] : archives_) {
        std::shared_ptr<const PackedFile> named = archive.findByName(shortPath);
        if (named && archive.isAdded) return named;
        if (!inPlace) inPlace = archive.findAt(path);
        if (named && foldCase(path).starts_with(folderOf(key))) nearby = named;
    }
    return inPlace ? inPlace : nearby;
}

}  // namespace tamakaze
