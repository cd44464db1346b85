#include "game/sources.hpp"

#include "base/diagnostic.hpp"
#include "base/workers.hpp"
#include "files/encoding.hpp"
#include "files/game_folder.hpp"
#include "game/dialects.hpp"

namespace tamakaze {

/// Telling a file's encoding is half of the time that a script takes to load, so workers do that for its includes.
struct Sources::ReadAhead {
    struct Bytes {
        std::string bytes;
        Encoding encoding;
    };

    /// No real script has more includes waiting, or larger ones.
    static constexpr std::size_t mostFiles = 256, mostBytes = 1 << 20;

    static Bytes identify(std::string bytes) {
        const Encoding encoding = encodingOf(bytes);
        return {std::move(bytes), encoding};
    }

    Workers workers;
    std::map<std::string, Workers::Pending<Bytes>> files;  ///< By key, for the script that is being compiled.
};

Sources::Sources(const GameFolder& folder, const script::Library& library)
    : folder_(folder), compiler_(library, *this), ahead_(std::make_unique<ReadAhead>()) {}

Sources::~Sources() = default;

std::shared_ptr<const script::Program> Sources::compile(const std::string& path, script::Audience audience) {
    ahead_->files.clear();
    try {
        return compiler_.compile(resolve(path, folder_.root()), audience);
    } catch (Fault& fault) {
        blameDialect(fault.diagnostic, folder_);
        throw;
    }
}

void Sources::examine(const std::string& path, script::Audience audience, script::Examiner& examiner) {
    ahead_->files.clear();
    compiler_.examine(resolve(path, folder_.root()), audience, examiner);
}

const std::string* Sources::canonicalPathOf(std::string_view path) const {
    const auto known = spellings_.find(folder_.key(path));
    return known == spellings_.end() ? nullptr : &known->second;
}

std::string Sources::resolve(std::string_view written, const std::string& includer) {
    const std::string path = folder_.resolve(written, includer);
    if (!folder_.exists(path)) throw Fault("cannot find the script " + folder_.shortName(path));
    const std::string& canonical = spellings_.try_emplace(folder_.key(path), path).first->second;
    if (inShiftJis_.contains(includer)) includedByShiftJis_.insert(canonical);
    return canonical;
}

void Sources::expect(std::string_view written, const std::string& includer) {
    try {
        const std::string path = folder_.resolve(written, includer), key = folder_.key(path);
        if (spellings_.contains(key) || ahead_->files.contains(key) || ahead_->files.size() == ReadAhead::mostFiles)
            return;
        std::optional<std::string> bytes = folder_.read(path, ReadAhead::mostBytes);
        if (!bytes) return;
        ahead_->files[key] =
            ahead_->workers.start([own = std::move(*bytes)]() mutable { return ReadAhead::identify(std::move(own)); });
    } catch (const Fault&) {
        return;  // `read` tells of it, in its turn.
    }
}

script::Includes::File Sources::read(const std::string& path) {
    auto [bytes, encoding] = [&] {
        if (const auto early = ahead_->files.extract(folder_.key(path))) return early.mapped()->finish();
        std::optional<std::string> found = folder_.read(path, limits::textFileBytes);
        if (!found) throw Fault("cannot read the script " + folder_.shortName(path));
        return ReadAhead::identify(std::move(*found));
    }();
    // ph3 quirk: it reads unmarked UTF-8 as CP932. A script in CP932 was written for it, so its includes are too.
    if (encoding == Encoding::Utf8 && !bytes.starts_with(byteOrderMark) && includedByShiftJis_.contains(path)) {
        encoding = Encoding::Cp932;
    }
    std::string text = decodeText(bytes, encoding);
    if (encoding == Encoding::Cp932 && text != bytes) inShiftJis_.insert(path);
    return {folder_.shortName(path), std::move(text)};
}

}  // namespace tamakaze
