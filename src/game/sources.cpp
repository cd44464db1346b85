#include "game/sources.hpp"

#include "base/diagnostic.hpp"
#include "files/encoding.hpp"
#include "files/game_folder.hpp"
#include "game/dialects.hpp"

namespace tamakaze {

std::shared_ptr<const script::Program> Sources::compile(const std::string& path, script::Audience audience) {
    try {
        return compiler_.compile(resolve(path, folder_.root()), audience);
    } catch (Fault& fault) {
        blameDialect(fault.diagnostic, folder_);
        throw;
    }
}

void Sources::examine(const std::string& path, script::Audience audience, script::Examiner& examiner) {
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

script::Includes::File Sources::read(const std::string& path) {
    const std::optional<std::string> bytes = folder_.read(path, limits::textFileBytes);
    if (!bytes) throw Fault("cannot read the script " + folder_.shortName(path));
    Encoding encoding = encodingOf(*bytes);
    // ph3 quirk: it reads unmarked UTF-8 as CP932. A script in CP932 was written for it, so its includes are too.
    if (encoding == Encoding::Utf8 && !bytes->starts_with(byteOrderMark) && includedByShiftJis_.contains(path)) {
        encoding = Encoding::Cp932;
    }
    std::string text = decodeText(*bytes, encoding);
    if (encoding == Encoding::Cp932 && text != *bytes) inShiftJis_.insert(path);
    return {folder_.shortName(path), std::move(text)};
}

}  // namespace tamakaze
