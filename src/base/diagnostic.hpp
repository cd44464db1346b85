#pragma once

#include <exception>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tamakaze {

/// A place in a user's file. Lines and columns count characters from 1; 0 means the file as a whole.
struct Place {
    std::string path;
    int line = 0;
    int column = 0;
};

enum class Severity { Error, Warning };

struct Diagnostic {
    Severity severity = Severity::Error;
    Place where;
    std::string message;
    std::string sourceLine;
    std::vector<std::string> notes;  ///< What would be right, and the calls that led here.
};

/// `path:line:column: error: cause`, then the source line with a caret, then the notes. Ends with a line break.
std::string describe(const Diagnostic& diagnostic);

/// Fills in the line, column and source line of a byte offset in UTF-8 text.
Diagnostic diagnosticAt(std::string path, std::string_view text, std::size_t offset, std::string message);

/// The candidate that `name` is most likely a misspelling of, or nothing if none is close.
std::string_view closestName(std::string_view name, std::span<const std::string_view> candidates);

/// A fault in a game's files, which stops the game. Code that runs for a script throws it with no place;
/// the virtual machine adds that of the call.
class Fault : public std::exception {
public:
    explicit Fault(Diagnostic cause) : diagnostic(std::move(cause)) {}
    explicit Fault(std::string message) : diagnostic{.message = std::move(message)} {}

    const char* what() const noexcept override { return diagnostic.message.c_str(); }

    Diagnostic diagnostic;
};

/// Receives the faults that a game plays on through.
class Reporter {
public:
    virtual ~Reporter() = default;
    virtual void report(const Diagnostic& diagnostic) = 0;

    /// What a script writes with WriteLog.
    virtual void log(std::string_view /*text*/) {}
};

}  // namespace tamakaze
