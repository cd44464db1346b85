#include "platform/file_watch.hpp"

#include <sys/inotify.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "base/diagnostic.hpp"
#include "files/disk.hpp"
#include "files/file_tree.hpp"
#include "game/statistics.hpp"

namespace tamakaze {
namespace {

constexpr double quietSeconds = 0.04, longestHold = 0.25;

[[noreturn]] void fail(const std::string& folder) {
    throw Fault({.where = {folder},
                 .message = "cannot watch for changes: " + std::generic_category().message(errno),
                 .notes = {"the limits are under /proc/sys/fs/inotify/"}});
}

}  // namespace

FileWatch::FileWatch() : descriptor_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    if (descriptor_ < 0) fail("tamakaze");
}

FileWatch::~FileWatch() { close(descriptor_); }

void FileWatch::add(const std::string& folder) {
    const int watch =
        inotify_add_watch(descriptor_, folder.c_str(), IN_CLOSE_WRITE | IN_MOVED_FROM | IN_MOVED_TO | IN_CREATE);
    if (watch < 0 && (errno == ENOSPC || errno == ENOMEM)) fail(folder);
    if (watch < 0) return;  // It has gone again, or the game could not read it either.
    folders_[watch] = folder;
    for (const disk::Entry& entry : disk::list(folder)) {
        const bool isLink = entry.realPath != folder + entry.name + '/';
        if (entry.isFolder && !isLink && !entry.name.starts_with('.')) add(entry.realPath);
    }
}

std::vector<std::string> FileWatch::takeSaved() {
    alignas(inotify_event) char buffer[4096];
    const double now = stopwatchSeconds();
    for (ssize_t size = 0; (size = read(descriptor_, buffer, sizeof buffer)) > 0;) {
        for (const char* at = buffer; at < buffer + size;) {
            const auto& event = *reinterpret_cast<const inotify_event*>(at);
            at += sizeof event + event.len;
            if (event.len == 0) continue;
            if (std::string_view(event.name).starts_with(".tamakaze-")) ownRename_ = event.cookie;
            if (event.name[0] == '.' || (event.mask & IN_MOVED_FROM) ||
                (event.cookie != 0 && event.cookie == ownRename_))
                continue;
            if (event.mask & IN_ISDIR) add(folders_[event.wd] + event.name + '/');
            if (event.mask & (IN_ISDIR | IN_CREATE)) continue;
            if (saved_.empty()) firstSave_ = now;
            lastSave_ = now;
            saved_.insert(textOfDiskName(folders_[event.wd]) + textOfDiskName(event.name));
        }
    }
    if (now - lastSave_ < quietSeconds && now - firstSave_ < longestHold) return {};
    std::vector<std::string> taken(saved_.begin(), saved_.end());
    saved_.clear();
    return taken;
}

}  // namespace tamakaze
