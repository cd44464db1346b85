#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// An effect file's outline. What lies inside functions and expressions is left to the HLSL compiler.
namespace tamakaze::effect {

struct Token {
    std::string_view text;
    int line;
};

using Tokens = std::span<const Token>;

/// A global, a function's parameter or a member of a struct.
struct Variable {
    bool has(std::string_view modifier) const;

    Tokens modifiers;
    Token type, name;
    Tokens dimensions;     ///< With their brackets.
    std::string semantic;  ///< In lower case. For `register(s1)` it is `s1`.
    Tokens initialiser;
};

struct Function {
    Variable result;
    std::vector<Variable> parameters;
};

/// `name = value` or `name[index] = value`, in a pass or a `sampler_state`.
struct State {
    std::string name;  ///< In lower case.
    int index = 0;
    Tokens value;  ///< Never empty, and without any brackets around it.
};

struct Pass {
    Token technique;
    std::vector<State> states;
};

/// A global variable that is not static, or else code for the compiler.
struct Declaration {
    enum class Kind { Variable, Function, Other };

    Kind kind;
    Tokens code;
    Variable variable;
};

struct Outline {
    std::vector<Declaration> declarations;
    std::map<std::string_view, std::vector<Variable>> structs;
    std::map<std::string_view, Function> functions;
    std::vector<Pass> passes;  ///< The first of each technique.
};

// These throw hlsl::Error. Their results are views into what they are given.

/// The text must have been preprocessed. Checks that brackets match, which the others rely on.
std::vector<Token> tokenise(std::string_view text);
Outline outlineOf(Tokens tokens);

/// Those of the first `{ }` group.
std::vector<State> statesIn(Tokens tokens);

/// The index of the first of these marks that lies outside all brackets, or else the size.
std::size_t find(Tokens tokens, std::string_view marks);

/// What lies within the first group that opens with this bracket.
Tokens groupIn(Tokens tokens, std::string_view opener);

/// The pieces between separators that lie outside all brackets, without the empty ones.
std::vector<Tokens> splitAt(Tokens tokens, std::string_view separator);

}  // namespace tamakaze::effect
