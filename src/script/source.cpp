#include "script/source.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tamakaze::script {

Diagnostic Site::diagnose(std::string message) const {
    return diagnosticAt(file->name, file->text, offset, std::move(message));
}

NameId Names::intern(std::string_view word) {
    if (const auto known = ids_.find(word); known != ids_.end()) return known->second;
    const auto id = static_cast<NameId>(spellings_.size());
    ids_.emplace(spellings_.emplace_back(word), id);
    return id;
}

std::uint32_t Sources::add(std::shared_ptr<const SourceFile> file) {
    files_.push_back(std::move(file));
    return static_cast<std::uint32_t>(files_.size() - 1);
}

std::string_view Sources::textOf(const Token& token) const {
    return std::string_view(fileOf(token.where).text).substr(token.where.offset, token.length);
}

std::string_view Sources::wordAt(Location where) const {
    const auto offsetOf = [](const Token& token) { return token.where.offset; };
    return textOf({where, std::ranges::lower_bound(fileOf(where).tokens.details, where.offset, {}, offsetOf)->length});
}

Diagnostic Sources::diagnose(Location where, std::string message) const {
    return siteOf(where).diagnose(std::move(message));
}

void Sources::fail(Location where, std::string message, std::string note) const {
    Diagnostic diagnostic = diagnose(where, std::move(message));
    if (!note.empty()) diagnostic.notes.push_back(std::move(note));
    throw Fault(std::move(diagnostic));
}

std::string Sources::describe(Location where) const {
    const Place place = diagnose(where, {}).where;
    return fmt::format("{}:{}:{}", place.path, place.line, place.column);
}

void Sources::place(Diagnostic& diagnostic, Location where) const {
    if (diagnostic.where.line > 0) {
        diagnostic.notes.push_back("reached from " + describe(where));
        return;
    }
    if (!diagnostic.where.path.empty()) diagnostic.message.insert(0, diagnostic.where.path + ": ");
    Diagnostic placed = diagnose(where, {});
    diagnostic.where = std::move(placed.where);
    diagnostic.sourceLine = std::move(placed.sourceLine);
}

}  // namespace tamakaze::script
