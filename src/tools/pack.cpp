#include "tools/pack.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <random>

#include "assets/fonts.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"
#include "files/game_folder.hpp"
#include "formats/archive.hpp"
#include "game/archives.hpp"
#include "platform/process.hpp"
#include "tools/check.hpp"

namespace tamakaze {
namespace {

namespace fs = std::filesystem;

/// What X and OpenGL bring. Our copies would come before those that the player's graphics driver was built for.
constexpr std::string_view desktopLibraries[] = {
    "ld-linux",  "linux-vdso", "libc.",     "libm.",    "libdl.",  "libpthread.", "librt.",    "libstdc++.",
    "libgcc_s.", "libz.",      "libexpat.", "libudev.", "libGL",   "libEGL",      "libOpenGL", "libX11",
    "libXext.",  "libXau.",    "libXdmcp.", "libxcb",   "libbsd.", "libmd."};

/// Debian's packages whose code is compiled into the program.
constexpr std::string_view builtInPackages[] = {
    "glslang-dev",        "libcli11-dev", "libglm-dev",   "libimgui-dev", "libspirv-cross-c-shared-dev",
    "nlohmann-json3-dev", "spirv-tools",  "tao-pegtl-dev"};

constexpr std::string_view launcher = R"sh(#!/bin/sh
here=$(dirname "$(readlink -f "$0")")
export FONTCONFIG_FILE="$here/share/fonts/fonts.conf"
# The loader expands $ORIGIN, so that the folder's name may hold any character.
export LD_LIBRARY_PATH='$ORIGIN/../lib'"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
exec "$here/bin/tamakaze" run "$here/game" "$@"
)sh";

constexpr std::string_view fontSettings = R"(<?xml version="1.0"?>
<fontconfig>
  <dir prefix="relative">.</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>
)";

/// One line for each step. On a terminal it also counts the step's parts.
class Progress {
public:
    void step(std::string_view what) {
        fmt::print("{}[{}/{}] {}\n", isTerminal_ ? "\r\033[K" : "", ++step_, steps, what);
        std::fflush(stdout);
    }

    void count(std::size_t done, std::size_t all) const {
        if (isTerminal_) fmt::print("\r      {} of {}", done, all);
        std::fflush(stdout);
    }

private:
    static constexpr int steps = 5;

    bool isTerminal_ = isTerminal(Output::Standard);
    int step_ = 0;
};

/// Where the work is done, beside the result, so that one rename finishes it.
class Draft {
public:
    explicit Draft(const fs::path& result)
        : path(result.parent_path() / fmt::format(".tamakaze-pack-{}", std::random_device()())) {
        fs::create_directories(path);
    }
    Draft(const Draft&) = delete;
    ~Draft() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }

    const fs::path path;
};

void copyFile(const fs::path& from, const fs::path& to) {
    fs::create_directories(to.parent_path());
    fs::copy_file(from, to);
}

void writeArchive(const GameFolder& folder, const fs::path& game, const Progress& progress) {
    fs::create_directories(game);
    std::vector<ArchiveEntry> entries;
    for (const std::string& path : authorsFilesIn(folder, "")) {
        const std::string name = folder.shortName(path), folded = foldCase(name);
        if (folded == "th_dnh.def") {
            disk::write(game / folded, *folder.read(path));
        } else if (!folded.ends_with(".exe") && !folded.ends_with(".dll") && !folded.ends_with(".tar.gz")) {
            entries.push_back({std::string(folderOf(name)), std::string(fileNameOf(name))});
        }
    }
    std::ofstream archive(game / packedGameName, std::ios::binary);
    archive << writeArchiveTable(entries);
    for (std::size_t i = 0; i < entries.size() && archive; ++i) {
        progress.count(i + 1, entries.size());
        entries[i].offset = archive.tellp();
        archive << packFile(*folder.read(entries[i].folder + entries[i].name), entries[i]);
    }
    archive.seekp(0) << writeArchiveTable(entries) << std::flush;
    if (!archive) throw Fault("cannot write the archive: is the disk full?");
}

void copyOwnFiles(const fs::path& dataDir, const fs::path& to) {
    for (const char* part : {"defs", "img", "scripts", "sound", "th_def"}) {
        for (fs::recursive_directory_iterator at(dataDir / part), end; at != end; ++at) {
            if (at->path().filename() == "source") at.disable_recursion_pending();
            if (at->is_regular_file()) copyFile(at->path(), to / at->path().lexically_relative(dataDir));
        }
    }
}

std::vector<fs::path> librariesToBring() {
    std::vector<fs::path> libraries;
    for (const std::string& path : loadedLibraries()) {
        const auto isIt = [&](std::string_view start) { return fileNameOf(path).starts_with(start); };
        if (std::ranges::none_of(desktopLibraries, isIt)) libraries.emplace_back(path);
    }
    return libraries;
}

/// Copies the licence of the Debian package that each file came from.
void copyLicences(const std::vector<fs::path>& files, const fs::path& to, Reporter& reporter) {
    std::map<std::string, fs::path> unknown;  // By name, since a package may list /lib for /usr/lib.
    for (const fs::path& file : files) {
        if (!file.filename().string().starts_with("libtamakaze")) unknown[fs::canonical(file).filename()] = file;
    }
    std::vector<std::string> packages(std::begin(builtInPackages), std::end(builtInPackages));
    for (const disk::Entry& list : disk::list("/var/lib/dpkg/info/")) {
        if (!list.name.ends_with(".list")) continue;
        std::ifstream lines(list.realPath);
        std::size_t found = 0;
        for (std::string path; std::getline(lines, path);) found += unknown.erase(std::string(fileNameOf(path)));
        if (found > 0) packages.push_back(list.name.substr(0, std::min(list.name.find(':'), list.name.rfind('.'))));
    }
    for (const std::string& package : packages) {
        const fs::path licence = fs::path("/usr/share/doc") / package / "copyright";
        if (fs::exists(licence)) {
            copyFile(licence, to / (package + ".txt"));
        } else {
            unknown[package] = package;
        }
    }
    // Debian's files refer to these for the full texts.
    for (const disk::Entry& text : disk::list("/usr/share/common-licenses/"))
        copyFile(text.realPath, to / "common-licenses" / text.name);
    for (const auto& [name, file] : unknown) {
        reporter.report(
            {Severity::Warning, {file}, "cannot find its licence: add that to licences/ before you hand the game out"});
    }
}

void makeTarball(const fs::path& folder, const fs::path& tarball) {
    if (!runProgram({"tar", "-czf", tarball, "--owner=0", "--group=0", "--no-unquote", "-C", folder.parent_path(), "--",
                     folder.filename()})) {
        throw Fault("tar could not make the tarball");
    }
}

void checkGame(const PackOptions& options, const Handlers& handlers, Reporter& reporter) {
    const Findings findings = check({{options.folder}, options.folder, options.dataDir}, handlers);
    for (const Diagnostic& finding : findings.all) reporter.report(finding);
    fmt::print("      {}", summaryOf(findings));
    if (findings.scripts == 0) throw Fault("there is no script to play here");
    if (findings.count(Severity::Error) > 0 && !options.force) {
        throw Fault(
            Diagnostic{.message = "not packed, since the game has errors", .notes = {"--force packs it as it is"}});
    }
}

void assemble(const PackOptions& options, const Handlers& handlers, Reporter& reporter) {
    constexpr std::string_view tarSuffix = ".tar.gz";
    if (!disk::isFolder(options.folder)) throw Fault("there is no such folder");
    const std::string gameName = fs::path(disk::realPath(options.folder)).filename();
    const std::string out = options.out.empty() ? gameName + "-linux" : options.out;
    const fs::path result = fs::path(disk::realFolder(out)).parent_path();
    const bool isTarball = out.ends_with(tarSuffix);
    if (!isTarball && fs::exists(result)) {
        throw Fault({.where = {out}, .message = "this exists already, and may hold saves: remove it, or give --out"});
    }

    Progress progress;
    progress.step("Checking the game");
    checkGame(options, handlers, reporter);

    progress.step("Archiving its files");
    const Draft draft(result);
    const std::string name = result.filename();
    const fs::path top =
        draft.path / (isTarball && name != tarSuffix ? name.substr(0, name.size() - tarSuffix.size()) : "game");
    writeArchive(GameFolder(options.folder), top / "game", progress);

    progress.step("Copying the engine");
    copyFile(disk::ownProgram(), top / "bin/tamakaze");
    copyOwnFiles(options.dataDir, top / "share/tamakaze");
    std::vector<fs::path> brought = librariesToBring();
    for (const fs::path& library : brought) copyFile(library, top / "lib" / library.filename());
    const fs::path font = brought.emplace_back(Fonts::fallbackFile());
    copyFile(font, top / "share/fonts" / font.filename());
    disk::write(top / "share/fonts/fonts.conf", fontSettings);
    disk::write(top / "play", launcher);
    fs::permissions(top / "play", fs::status(top / "bin/tamakaze").permissions());

    progress.step("Gathering licences");
    copyFile(fs::path(options.dataDir) / "LICENSE", top / "licences/tamakaze.txt");
    copyLicences(brought, top / "licences", reporter);

    progress.step("Writing " + printable(out));
    if (isTarball) makeTarball(top, draft.path / "whole.tar.gz.part");
    fs::rename(isTarball ? draft.path / "whole.tar.gz.part" : top, result);
    fmt::print("Players start the game with the file `play`.\n");
}

}  // namespace

void pack(const PackOptions& options, const Handlers& handlers, Reporter& reporter) {
    try {
        assemble(options, handlers, reporter);
    } catch (const fs::filesystem_error& error) {
        throw Fault({.where = {error.path1()}, .message = error.code().message()});
    } catch (Fault& fault) {
        if (fault.diagnostic.where.path.empty()) fault.diagnostic.where.path = options.folder;
        throw;
    }
}

}  // namespace tamakaze
