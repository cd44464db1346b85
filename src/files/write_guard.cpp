#include "files/write_guard.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"

namespace tamakaze {
namespace {

constexpr const char* outside = "a game may write only inside its own folder";
constexpr std::string_view programEndings[] = {".bat", ".desktop", ".dll", ".exe", ".sh", ".so"};

bool windowsRefuses(char c) {
    return static_cast<unsigned char>(c) < ' ' || std::string_view("<>:\"|?*").find(c) != std::string_view::npos;
}

/// Not told by permissions, since a disk from Windows shows every file as executable.
bool startsAProgram(std::string_view bytes) { return bytes.starts_with("\177ELF") || bytes.starts_with("#!"); }

bool isProgram(const std::string& file) {
    const std::string folded = foldCase(file);
    return std::ranges::any_of(programEndings, [&](std::string_view ending) { return folded.ends_with(ending); }) ||
           (disk::isFile(file) && startsAProgram(disk::readPart(file, 0, 4)));
}

}  // namespace

void checkWrittenName(std::optional<std::string_view> path) {
    if (!path) throw Fault(outside);
    if (path->empty() || path->ends_with('/') || std::ranges::any_of(*path, windowsRefuses))
        throw Fault("a file cannot have this name");
}

void checkWrittenFile(const std::string& file, std::string_view bytes, const std::string& writtenFolder,
                      const std::string& engineFolder) {
    if (!file.starts_with(writtenFolder)) throw Fault(outside);
    if (file.find("/.", writtenFolder.size() - 1) != std::string::npos)
        throw Fault("a game may not write hidden files, whose names start with a dot");
    if (file.starts_with(engineFolder) && !writtenFolder.starts_with(engineFolder))
        throw Fault("a game may not write the engine's files");
    if (startsAProgram(bytes) || isProgram(file)) throw Fault("a game may not write a program");
}

}  // namespace tamakaze
