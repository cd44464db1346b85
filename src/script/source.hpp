#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/value.hpp"
#include "script/site.hpp"

namespace tamakaze::script {

/// The kind of a token is one byte, so that the grammar can match a string of them. A mark of one character is itself.
namespace token {
// clang-format off
constexpr char name = 'n', number = '0', character = '\'', string = '"', include = '#';
constexpr char equal = 'E', notEqual = 'N', lessEqual = 'L', greaterEqual = 'G', both = '&', either = '|';
constexpr char increment = 'I', decrement = 'D', update = 'U', range = '.', openAbsolute = 'A', closeAbsolute = 'Z';
constexpr char alternative = 'a', ascent = 'u', descent = 'd', breakWord = 'b', caseWord = 'c', elseWord = 'e';
constexpr char function = 'f', ifWord = 'i', in = 'j', let = 'v', local = 'k', loop = 'l', others = 'o';
constexpr char returnWord = 'r', sub = 's', task = 't', times = 'x', whileWord = 'w', yield = 'y';
// clang-format on
}  // namespace token

using NameId = std::uint32_t;

/// Gives each distinct word a small number, so that it is hashed only when its file is read.
class Names {
public:
    NameId intern(std::string_view word);
    std::string_view spelling(NameId id) const { return spellings_[id]; }
    std::size_t size() const { return spellings_.size(); }

private:
    std::deque<std::string> spellings_;
    std::unordered_map<std::string_view, NameId> ids_;
};

/// A byte of one of a script's files.
struct Location {
    std::uint32_t file = 0, offset = 0;
};

struct Token {
    Location where;
    std::uint32_t length = 0;
    std::uint32_t meaning = 0;  ///< A name's id, or the index of a literal or an include's path in the file.
};

struct Tokens {
    std::string kinds;
    std::vector<Token> details;
};

/// A file and its tokens, which every script that includes it shares.
struct SourceFile {
    std::string path, name, text;
    Tokens tokens;
    std::vector<Value> literals;
    std::vector<std::string> includes;
};

/// Fills in a file's tokens from its text. Throws a Fault.
void tokenize(SourceFile& file, Names& names);

std::string scriptIsTooLong();

/// The keyword that a word may be a misspelling of, or nothing.
std::string_view keywordLike(std::string_view word);

/// The files of one script, the main one first.
class Sources {
public:
    std::uint32_t add(std::shared_ptr<const SourceFile> file);
    const SourceFile& fileOf(Location where) const { return *files_[where.file]; }
    Site siteOf(Location where) const { return {&fileOf(where), where.offset}; }
    std::span<const std::shared_ptr<const SourceFile>> files() const { return files_; }
    std::string_view textOf(const Token& token) const;
    /// The text of the token that starts there.
    std::string_view wordAt(Location where) const;

    Diagnostic diagnose(Location where, std::string message) const;
    [[noreturn]] void fail(Location where, std::string message, std::string note = {}) const;
    /// `path:line:column`
    std::string describe(Location where) const;
    /// Gives a place to a fault that has none, and otherwise adds this one as a note.
    void place(Diagnostic& diagnostic, Location where) const;

private:
    std::vector<std::shared_ptr<const SourceFile>> files_;
};

}  // namespace tamakaze::script
