#include "script/symbols.hpp"

#include <fmt/core.h>

#include <ranges>

namespace tamakaze::script {

Symbol* Symbols::findDeclared(NameId name) const {
    Symbol* const symbol = innermost_[name];
    return symbol && !symbol->builtin ? symbol : nullptr;
}

Symbol* Symbols::find(NameId name) {
    if (innermost_[name]) return innermost_[name];
    const Builtin* const builtin = library_.find(names_.spelling(name), audience_);
    if (builtin) innermost_[name] = &builtins_.emplace_back(Symbol{.builtin = builtin, .name = name});
    return innermost_[name];
}

Symbol& Symbols::declare(const Symbol& symbol) {
    Symbol& added = declared_.emplace_back(symbol);
    added.hidden = std::exchange(innermost_[symbol.name], &added);
    return added;
}

void Symbols::leave(const Scope& scope) {
    for (; !declared_.empty() && declared_.back().scope == &scope; declared_.pop_back()) {
        innermost_[declared_.back().name] = declared_.back().hidden;
    }
}

std::string Symbols::suggestFor(NameId name) const {
    const std::string_view spelling = names_.spelling(name);
    if (library_.find(spelling, everyone)) return fmt::format("only other kinds of script have '{}'", spelling);

    std::vector<std::string_view> candidates;
    for (const Symbol& symbol : std::views::reverse(declared_)) candidates.push_back(names_.spelling(symbol.name));
    for (const Builtin& builtin : library_.entries()) {
        if (builtin.audience & audience_) candidates.push_back(builtin.name());
    }
    std::string_view closest = closestName(spelling, candidates);
    if (closest.empty()) closest = keywordLike(spelling);
    return closest.empty() ? "" : fmt::format("did you mean '{}'?", closest);
}

}  // namespace tamakaze::script
