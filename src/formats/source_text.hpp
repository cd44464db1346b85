#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.hpp"

namespace tamakaze {

/// A text file that is being read. Places are given as views into its text.
class SourceText {
public:
    SourceText(std::string path, std::string_view text, Reporter& reporter)
        : path_(std::move(path)), text_(text), reporter_(reporter) {}

    const std::string& path() const { return path_; }
    std::string_view text() const { return text_; }

    Diagnostic errorAt(std::string_view place, std::string message) const;
    [[noreturn]] void fail(std::string_view place, std::string message) const;

    /// Falls silent after `limits::warningsPerFile`.
    void warn(std::string_view place, std::string message);

private:
    std::string path_;
    std::string_view text_;
    Reporter& reporter_;
    int warnings_ = 0;
};

/// As C's `atoi`, which is how ph3 reads whole numbers: `5.5` is 5, and what is no number is 0.
int leadingInteger(std::string_view text);

/// The text of a string, given with its quotes.
std::string unquote(std::string_view string);

}  // namespace tamakaze
