#include "script/library.hpp"

#include <algorithm>
#include <stdexcept>

namespace tamakaze::script {
namespace {

int countParameters(std::string_view signature) {
    if (!signature.ends_with(')') || signature.ends_with("()")) return 0;
    return 1 + static_cast<int>(std::ranges::count(signature, ','));
}

}  // namespace

void Library::add(Builtin builtin) {
    if (countParameters(builtin.signature) != builtin.arity) {
        throw std::logic_error(builtin.signature + " is bound to a function of " + std::to_string(builtin.arity) +
                               " script arguments");
    }
    if (find(builtin.name(), builtin.audience)) throw std::logic_error(builtin.signature + " is bound twice");
    const Builtin& added = entries_.emplace_back(std::move(builtin));
    byName_.emplace(added.name(), &added);
}

const Builtin* Library::find(std::string_view name, Audience audience) const {
    for (auto [entry, end] = byName_.equal_range(name); entry != end; ++entry) {
        if (entry->second->audience & audience) return entry->second;
    }
    return nullptr;
}

}  // namespace tamakaze::script
