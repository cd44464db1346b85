#include "formats/source_text.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "base/limits.hpp"

namespace tamakaze {

Diagnostic SourceText::errorAt(std::string_view place, std::string message) const {
    return diagnosticAt(path_, text_, place.data() - text_.data(), std::move(message));
}

void SourceText::fail(std::string_view place, std::string message) const {
    throw Fault(errorAt(place, std::move(message)));
}

void SourceText::warn(std::string_view place, std::string message) {
    if (warnings_ == limits::warningsPerFile) return;
    Diagnostic warning = errorAt(place, std::move(message));
    warning.severity = Severity::Warning;
    if (++warnings_ == limits::warningsPerFile) warning.notes.emplace_back("no more warnings are shown for this file");
    reporter_.report(warning);
}

int leadingInteger(std::string_view text) {
    return static_cast<int>(
        std::clamp<long long>(std::strtoll(std::string(text).c_str(), nullptr, 10), INT_MIN, INT_MAX));
}

std::string unquote(std::string_view string) {
    std::string text;
    for (const char c : string.substr(1, string.size() - 2)) {
        if (c == '"' && text.ends_with('\\')) text.pop_back();
        text += c;
    }
    return text;
}

}  // namespace tamakaze
