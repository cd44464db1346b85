#include "game/replay_shelf.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/diagnostic.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "files/game_folder.hpp"

namespace tamakaze {
namespace {

void warn(Reporter& reporter, Fault& fault) {
    fault.diagnostic.severity = Severity::Warning;
    reporter.report(fault.diagnostic);
}

}  // namespace

ReplayShelf::ReplayShelf(GameFolder& folder, Reporter& reporter, std::string_view mainScript)
    : folder_(folder),
      reporter_(reporter),
      prefix_(fmt::format("{}replay/{}_replay", folderOf(mainScript), stemOf(mainScript))) {}

Replay ReplayShelf::read(std::string_view path) const {
    const std::optional<std::string> bytes = folder_.read(path);
    if (!bytes) throw Fault(fmt::format("there is no replay {}", folder_.shortName(path)));
    return readReplay(folder_.shortName(path), *bytes);
}

void ReplayShelf::refresh() {
    entries_.clear();
    folder_.refresh();
    const std::string start = foldCase(fileNameOf(prefix_));
    int unnumbered = firstUnnumbered;
    for (const std::string& path : folder_.listFiles(folderOf(prefix_))) {
        const std::string name = foldCase(fileNameOf(path));
        if (!name.starts_with(start)) continue;
        int index = 0;
        std::from_chars(name.data() + start.size(), name.data() + name.size(), index);
        try {
            Entry entry{path, read(path)};
            entries_[index > 0 ? index : unnumbered++] = std::move(entry);
        } catch (Fault& fault) {
            folder_.noteDamaged(path);
            warn(reporter_, fault);
        }
    }
}

bool ReplayShelf::save(int index, const Replay& replay) {
    try {
        if (isLocked) throw Fault("the replay is not saved, since the inspector or --watch has altered this run");
        folder_.write(fmt::format("{}{:02}.dat", prefix_, index), writeReplay(replay));
    } catch (Fault& fault) {
        warn(reporter_, fault);
        return false;
    }
    return true;
}

}  // namespace tamakaze
