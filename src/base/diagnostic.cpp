#include "base/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace tamakaze {
namespace {

bool startsCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; }

/// Blanks as wide as the line up to the column. Tabs are kept, since only the terminal knows their width.
std::string indentTo(std::string_view line, int column) {
    const std::u16string units = toUtf16(line);
    std::string indent;
    for (const char16_t unit : std::u16string_view(units).substr(0, column - 1)) {
        indent += unit == '\t' ? "\t" : isFullWidth(unit) ? "  " : " ";
    }
    return indent;
}

/// The part of a line around a column, which is moved to match. A generated file may be all one line.
std::string excerptOf(std::string_view line, int& column) {
    constexpr int longest = 240;
    const std::u16string units = toUtf16(line);
    const int length = static_cast<int>(units.size());
    const int start = std::clamp(column - longest / 2, 0, std::max(length - longest, 0));
    const std::string before = start > 0 ? "..." : "";
    column += static_cast<int>(before.size()) - start;
    return before + toUtf8(std::u16string_view(units).substr(start, longest)) + (start + longest < length ? "..." : "");
}

/// Edits from one name to the other, where swapping two neighbours is one edit.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1), previous(b.size() + 1), current(b.size() + 1);
    std::iota(current.begin(), current.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(current);
        current[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            current[j] = std::min({previous[j] + 1, current[j - 1] + 1, previous[j - 1] + (a[i - 1] != b[j - 1])});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) current[j] = std::min(current[j], older[j - 2] + 1);
        }
    }
    return current.back();
}

}  // namespace

std::string describe(const Diagnostic& diagnostic) {
    const Place& where = diagnostic.where;
    std::string text = where.path;
    if (where.line > 0) text += fmt::format(":{}:{}", where.line, where.column);
    if (!text.empty()) text += ": ";
    text += fmt::format("{}: {}\n", diagnostic.severity == Severity::Error ? "error" : "warning", diagnostic.message);
    if (!diagnostic.sourceLine.empty()) {
        int column = where.column;
        const std::string line = excerptOf(diagnostic.sourceLine, column);
        text += fmt::format("    {}\n    {}^\n", line, indentTo(line, column));
    }
    for (const std::string& note : diagnostic.notes) text += fmt::format("  note: {}\n", note);
    return printable(text);
}

Diagnostic diagnosticAt(std::string path, std::string_view text, std::size_t offset, std::string message) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t start = before.rfind('\n') + 1;
    const std::string_view line = text.substr(start, text.find_first_of("\r\n", start) - start);
    return {.where = {.path = std::move(path),
                      .line = 1 + static_cast<int>(std::ranges::count(before, '\n')),
                      .column = 1 + static_cast<int>(std::ranges::count_if(before.substr(start), startsCharacter))},
            .message = std::move(message),
            .sourceLine = std::string(line)};
}

std::string_view closestName(std::string_view name, std::span<const std::string_view> candidates) {
    const std::string folded = foldCase(name);
    std::string_view closest;
    std::size_t toBeat = std::min<std::size_t>(folded.size() / 3, 4) + 1;
    for (const std::string_view candidate : candidates) {
        if (candidate.size() >= name.size() + toBeat || name.size() >= candidate.size() + toBeat) continue;
        if (const std::size_t distance = editDistance(folded, foldCase(candidate)); distance < toBeat) {
            toBeat = distance;
            closest = candidate;
        }
    }
    return closest;
}

}  // namespace tamakaze
