#include "engine/input_script.hpp"

#include <fmt/core.h>

#include <charconv>
#include <optional>

#include "base/diagnostic.hpp"
#include "base/text.hpp"

namespace tamakaze {
namespace {

/// Removes and gives the text up to the first of the separators.
std::string_view takeUntil(std::string_view& text, std::string_view separators) {
    const std::string_view taken = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

std::optional<vk::Key> keyNamed(std::string_view word) {
    const std::string folded = foldCase(word);
    for (const auto& [name, key] : vk::names) {
        if (folded == foldCase(name)) return key;
    }
    return std::nullopt;
}

std::string keyNames() {
    std::string list;
    for (const auto& named : vk::names) list += fmt::format(" {}", named.name);
    return list;
}

}  // namespace

InputScript::InputScript(const std::string& path, std::string_view text) {
    const auto fault = [&](std::string_view word, std::string message) {
        return Fault(diagnosticAt(path, text, word.data() - text.data(), std::move(message)));
    };
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view line = takeUntil(rest, "\r\n");
        line = line.substr(0, line.find('#'));
        VirtualKeys* held = nullptr;
        while (!line.empty()) {
            const std::string_view word = takeUntil(line, " \t");
            if (word.empty()) continue;
            if (held) {
                const std::optional<vk::Key> key = keyNamed(word);
                if (!key) throw fault(word, fmt::format("{} is no key; the keys are{}", word, keyNames()));
                held->set(*key);
                continue;
            }
            std::int64_t frame = -1;
            const auto [end, error] = std::from_chars(word.begin(), word.end(), frame);
            if (end != word.end() || frame < 0) throw fault(word, "a line must start with a frame, as in `120 LEFT`");
            held = &changes_[frame];
        }
    }
}

VirtualKeys InputScript::heldAt(std::int64_t frame) const {
    const auto later = changes_.upper_bound(frame);
    return later == changes_.begin() ? VirtualKeys() : std::prev(later)->second;
}

}  // namespace tamakaze
