#pragma once

#include <deque>
#include <vector>

#include "script/tree.hpp"

namespace tamakaze::script {

/// What a name means: one of a variable, a routine and a built-in.
struct Symbol {
    Variable* variable = nullptr;
    Routine* routine = nullptr;
    const Builtin* builtin = nullptr;

    NameId name = 0;
    Location where;
    const Scope* scope = nullptr;
    const Routine* declaredIn = nullptr;
    Symbol* hidden = nullptr;  ///< What the name means outside the scope.
    std::vector<Node*> reads;
    bool writtenOrShared = false;  ///< It is assigned, or used by an inner routine.
};

/// The names in scope at one point of a script.
class Symbols {
public:
    Symbols(const Names& names, const Library& library, Audience audience)
        : names_(names), library_(library), audience_(audience), innermost_(names.size()) {}

    /// The script's own meaning for a name, or null.
    Symbol* findDeclared(NameId name) const;
    /// The same, or else the library's.
    Symbol* find(NameId name);
    Symbol& declare(const Symbol& symbol);
    /// Forgets what the innermost scope declared.
    void leave(const Scope& scope);

    /// What might have been meant by a name that is not declared, or nothing.
    std::string suggestFor(NameId name) const;

private:
    const Names& names_;
    const Library& library_;
    Audience audience_;
    std::vector<Symbol*> innermost_;  ///< By name.
    std::deque<Symbol> declared_, builtins_;
};

}  // namespace tamakaze::script
