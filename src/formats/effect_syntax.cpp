#include "formats/effect_syntax.hpp"

#include <algorithm>
#include <tao/pegtl.hpp>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/hlsl.hpp"
#include "formats/source_text.hpp"

namespace tamakaze::effect {
namespace {

namespace peg = tao::pegtl;

struct Number
    : peg::seq<peg::opt<peg::one<'.'>>, peg::digit,
               peg::star<peg::sor<peg::seq<peg::one<'e', 'E'>, peg::one<'+', '-'>>, peg::alnum, peg::one<'.'>>>> {};
struct String : peg::seq<peg::one<'"'>, peg::until<peg::one<'"'>>> {};
struct Lexeme : peg::sor<Number, peg::identifier, String, peg::any> {};
struct Directive : peg::seq<peg::one<'#'>, peg::until<peg::eolf>> {};
struct Text : peg::star<peg::sor<peg::space, Directive, Lexeme>> {};

template <class Rule>
struct Action : peg::nothing<Rule> {};

template <>
struct Action<Lexeme> {
    template <class Input>
    static void apply(const Input& input, std::vector<Token>& tokens) {
        tokens.push_back({input.string_view(), static_cast<int>(input.iterator().line)});
    }
};

constexpr std::string_view openers = "([{", closers = ")]}";

bool isOneOf(const Token& token, std::string_view marks) { return marks.find(token.text[0]) != std::string_view::npos; }

[[noreturn]] void fail(const Token& token, std::string message) {
    throw hlsl::Error(token.line, std::move(message), std::string(token.text));
}

void checkBrackets(Tokens tokens) {
    std::vector<Token> open;
    for (const Token& token : tokens) {
        if (isOneOf(token, openers)) open.push_back(token);
        if (open.size() > limits::syntaxNesting) fail(token, "brackets nest too deeply here");
        if (!isOneOf(token, closers)) continue;
        if (open.empty()) fail(token, "this bracket closes nothing");
        if (openers.find(open.back().text) != closers.find(token.text)) break;
        open.pop_back();
    }
    if (!open.empty()) fail(open.back(), "this bracket is never closed");
}

/// Removes up to `count` tokens from the front, and gives them.
Tokens take(Tokens& tokens, std::size_t count) {
    const Tokens taken = tokens.first(std::min(count, tokens.size()));
    tokens = tokens.subspan(taken.size());
    return taken;
}

/// The `< ... >` after a global's or a technique's name holds notes for other tools.
std::vector<Token> withoutAnnotations(Tokens tokens) {
    std::vector<Token> kept;
    while (!tokens.empty()) {
        const std::size_t mark = find(tokens, "<");
        const Tokens before = take(tokens, mark);
        kept.insert(kept.end(), before.begin(), before.end());
        // Annotations are declarations, so a `;` comes just before their end.
        const std::size_t end = find(tokens, ">");
        const bool annotates = end < tokens.size() && (end == 1 || tokens[end - 1].text == ";");
        const Tokens rest = take(tokens, annotates ? end + 1 : 1);
        if (!annotates) kept.insert(kept.end(), rest.begin(), rest.end());
    }
    return kept;
}

std::string semanticIn(Tokens tokens) {
    const Tokens semantic = tokens.subspan(find(tokens, ":"));
    if (semantic.size() < 2) return {};
    const Tokens place = groupIn(semantic, "(");
    return foldCase(place.empty() ? semantic[1].text : place.back().text);
}

/// Reads `modifiers type a[2] : SEMANTIC = value, b`.
std::vector<Variable> variablesIn(Tokens tokens) {
    std::vector<Variable> variables;
    for (Tokens rest : splitAt(tokens, ",")) {
        const Token& start = rest.front();
        const Tokens words = take(rest, find(rest, "[:="));
        if (words.size() < (variables.empty() ? 2U : 1U)) fail(start, "expected a type and a name");
        Variable variable =
            variables.empty() ? Variable{words.first(words.size() - 2), words[words.size() - 2]} : variables.front();
        variable.name = words.back();
        variable.dimensions = take(rest, find(rest, ":="));
        variable.semantic = semanticIn(take(rest, find(rest, "=")));
        take(rest, 1);
        variable.initialiser = rest;
        variables.push_back(std::move(variable));
    }
    return variables;
}

std::vector<Variable> variablesIn(Tokens tokens, std::string_view separator) {
    std::vector<Variable> variables;
    for (const Tokens piece : splitAt(tokens, separator)) {
        if (piece.size() == 1 && piece.front().text == "void") continue;
        for (Variable& variable : variablesIn(piece)) variables.push_back(std::move(variable));
    }
    return variables;
}

void readFunction(Tokens code, Outline& outline) {
    const Tokens head = code.first(find(code, "{;"));
    const std::vector<Variable> named = variablesIn(head.first(find(head, "(")));
    if (named.empty()) fail(code.front(), "expected a type and a name");
    Function function{named.front(), variablesIn(groupIn(head, "("), ",")};
    function.result.semantic = semanticIn(head);
    outline.functions[named.front().name.text] = std::move(function);
    outline.declarations.push_back({Declaration::Kind::Function, code});
}

void readStatement(Tokens code, Outline& outline) {
    if (code.back().text != ";") fail(code.back(), "expected ; after this");
    const Tokens words = code.first(find(code, "[:={;"));
    const auto says = [&](std::string_view word) {
        return std::any_of(words.begin(), words.end(), [&](const Token& token) { return token.text == word; });
    };
    if (says("struct")) outline.structs[words.back().text] = variablesIn(groupIn(code, "{"), ";");
    if (says("struct") || says("typedef") || says("static")) {
        outline.declarations.push_back({Declaration::Kind::Other, code});
        return;
    }
    for (Variable& variable : variablesIn(code, ";")) {
        outline.declarations.push_back({Declaration::Kind::Variable, code, std::move(variable)});
    }
}

}  // namespace

bool Variable::has(std::string_view modifier) const {
    return std::any_of(modifiers.begin(), modifiers.end(), [&](const Token& token) { return token.text == modifier; });
}

std::vector<Token> tokenise(std::string_view text) {
    std::vector<Token> tokens;
    peg::parse<Text, Action>(peg::memory_input(text.data(), text.size(), ""), tokens);
    checkBrackets(tokens);
    return withoutAnnotations(tokens);
}

Outline outlineOf(Tokens tokens) {
    Outline outline;
    while (!tokens.empty()) {
        const std::size_t mark = find(tokens, "(:={;");
        if (foldCase(tokens.front().text) == "technique") {
            const Tokens code = take(tokens, find(tokens, "}") + 1);
            if (code.size() < 3) fail(code.front(), "expected a name and { } after this");
            outline.passes.push_back({code[1], statesIn(groupIn(code, "{"))});
        } else if (mark < tokens.size() && tokens[mark].text == "(") {
            readFunction(take(tokens, find(tokens, "};") + 1), outline);
        } else {
            readStatement(take(tokens, find(tokens, ";") + 1), outline);
        }
    }
    return outline;
}

std::vector<State> statesIn(Tokens tokens) {
    std::vector<State> states;
    for (Tokens value : splitAt(groupIn(tokens, "{"), ";")) {
        const Token& name = value.front();
        const Tokens index = groupIn(take(value, find(value, "=") + 1), "[");
        if (value.empty()) fail(name, "expected = and a value after this");
        if (value.size() > 2 && isOneOf(value.front(), "<(")) value = value.subspan(1, value.size() - 2);
        states.push_back({foldCase(name.text), index.empty() ? 0 : leadingInteger(index.front().text), value});
    }
    return states;
}

std::size_t find(Tokens tokens, std::string_view marks) {
    int depth = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        depth -= isOneOf(tokens[i], closers);
        if (depth == 0 && isOneOf(tokens[i], marks)) return i;
        depth += isOneOf(tokens[i], openers);
    }
    return tokens.size();
}

Tokens groupIn(Tokens tokens, std::string_view opener) {
    take(tokens, find(tokens, opener));
    const std::size_t end = find(tokens, closers);
    return end < tokens.size() ? tokens.subspan(1, end - 1) : Tokens();
}

std::vector<Tokens> splitAt(Tokens tokens, std::string_view separator) {
    std::vector<Tokens> pieces;
    for (; !tokens.empty(); take(tokens, 1)) {
        if (const Tokens piece = take(tokens, find(tokens, separator)); !piece.empty()) pieces.push_back(piece);
    }
    return pieces;
}

}  // namespace tamakaze::effect
