#include "game/archives.hpp"

#include "base/text.hpp"
#include "files/game_folder.hpp"
#include "formats/archive.hpp"
#include "formats/record.hpp"

namespace tamakaze {
namespace {

/// Nothing if the file is missing, damaged or no archive.
std::optional<std::vector<std::string>> listArchive(GameFolder& folder, std::string_view path, Reporter& reporter) {
    const ArchiveBytes bytes = folder.openInParts(path);
    if (!bytes) return std::nullopt;
    std::optional<std::vector<ArchiveEntry>> entries;
    try {
        readingFile(folder.shortName(path), "archive", [&] {
            if (isArchive(bytes)) entries = readArchiveTable(bytes);
        });
    } catch (Fault& fault) {
        fault.diagnostic.severity = Severity::Warning;
        reporter.report(fault.diagnostic);
    }
    if (!entries) return std::nullopt;

    const std::string archive = folder.resolve(path);
    std::vector<PackedFile> files;
    std::vector<std::string> paths;
    for (const ArchiveEntry& entry : *entries) {
        files.push_back({entry.folder, entry.name, entry.size, [=] { return unpack(bytes, entry); }});
        paths.push_back(pathOf(files.back(), archive));
    }
    folder.listArchive(archive, std::move(files));
    return paths;
}

}  // namespace

std::vector<std::string> filesAndPackedFilesIn(GameFolder& folder, std::string_view inner, Reporter& reporter) {
    std::vector<std::string> paths;
    for (const std::string& path : folder.listFiles(inner)) {
        const auto packed = foldCase(path).ends_with(".dat") ? listArchive(folder, path, reporter) : std::nullopt;
        for (const std::string& each : packed.value_or(std::vector{path})) {
            if (!packed || folder.isPacked(each)) paths.push_back(each);
        }
    }
    return paths;
}

bool addArchive(GameFolder& folder, std::string_view path, Reporter& reporter) {
    if (!listArchive(folder, path, reporter)) return false;
    folder.addArchive(path);
    return true;
}

}  // namespace tamakaze
