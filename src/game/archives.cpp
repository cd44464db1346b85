#include "game/archives.hpp"

#include "base/text.hpp"
#include "files/game_folder.hpp"
#include "formats/archive.hpp"
#include "formats/record.hpp"

namespace tamakaze {
namespace {

std::vector<PackedFile> filesOf(const ArchiveBytes& bytes, const std::vector<ArchiveEntry>& entries) {
    std::vector<PackedFile> files;
    files.reserve(entries.size());
    for (const ArchiveEntry& entry : entries) {
        files.push_back({entry.folder, entry.name, entry.size, [=] { return unpack(bytes, entry); }});
    }
    return files;
}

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
    std::vector<PackedFile> files = filesOf(bytes, *entries);
    std::vector<std::string> paths;
    paths.reserve(files.size());
    for (const PackedFile& file : files) paths.push_back(pathOf(file, archive));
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

void openPackedGame(GameFolder& folder) {
    const ArchiveBytes bytes = folder.openInParts(packedGameName);
    if (!bytes) return;
    const auto entries = readingFile(std::string(packedGameName), "archive", [&] { return readArchiveTable(bytes); });
    folder.unpackInPlace(packedGameName, filesOf(bytes, entries));
}

bool addArchive(GameFolder& folder, std::string_view path, Reporter& reporter) {
    if (!listArchive(folder, path, reporter)) return false;
    folder.addArchive(path);
    return true;
}

}  // namespace tamakaze
