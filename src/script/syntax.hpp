#pragma once

#include <algorithm>
#include <memory_resource>
#include <span>

#include "script/source.hpp"

namespace tamakaze::script {

/// Holds the nodes of a script's trees, and frees them all at once. It runs no destructors.
class Arena {
public:
    template <class T>
    T* add(const T& node) {
        return copy<T>({&node, 1}).data();
    }

    template <class T>
    std::span<T> copy(std::span<const T> items) {
        static_assert(std::is_trivially_destructible_v<T>);
        if (items.empty()) return {};
        T* const first = std::pmr::polymorphic_allocator<T>(&memory_).allocate(items.size());
        std::uninitialized_copy(items.begin(), items.end(), first);
        return {first, items.size()};
    }

private:
    std::pmr::monotonic_buffer_resource memory_;
};

/// A script as it is written. Each kind lists its token, then its children; brackets mark what is optional.
struct Syntax {
    enum class Kind : std::uint8_t {
        Literal,      ///< the literal
        Text,         ///< a string; it and the literals that it joins
        Name,         ///< the name
        Call,         ///< `(`; name, arguments...
        Array,        ///< `[`; elements...
        Prefix,       ///< the operator or `(|`; operand
        Binary,       ///< the operator; left, right
        Index,        ///< `[`; array, index, [end of the slice]
        Block,        ///< `{`; statements...
        Declaration,  ///< `let`; name, [value]
        Assignment,   ///< `=`, `+=`, `++` and so on; name, [value]
        Element,      ///< `[`; name, index, value
        Jump,         ///< `return`, `break` or `yield`; [value]
        If,           ///< `if`; (condition, block)..., [block]
        Alternative,  ///< `alternative`; subject, cases..., [block]
        Case,         ///< `case`; values..., block
        Loop,         ///< `loop`, `times` or `while`; [count or condition], block
        Range,        ///< `ascent` or `descent`; name or declaration, from, to, block
        Routine,      ///< `function`, `task`, `sub` or `@`; name, parameters' names..., block
    };

    Kind kind;
    std::uint16_t height = 0;  ///< Of the tree below, which later passes recurse through.
    std::uint32_t token = 0;
    std::span<const Syntax> children;
};

/// A fault that lies within one statement.
struct SyntaxError : Fault {
    SyntaxError(Diagnostic cause, std::size_t at, bool semicolon = false)
        : Fault(std::move(cause)), token(at), lacksSemicolon(semicolon) {}

    std::size_t token;    ///< The first that does not fit.
    bool lacksSemicolon;  ///< The line before that token does.
};

/// The tokens must have had their includes pasted in. Gives a Block, or throws a Fault.
Syntax parse(const Tokens& tokens, const Sources& sources, Arena& arena);

/// Throws a Fault at a bracket that lacks its partner.
void checkBrackets(const Tokens& tokens, const Sources& sources);

}  // namespace tamakaze::script
