#include <fmt/core.h>

#include <tao/pegtl/contrib/limit_depth.hpp>

#include "base/limits.hpp"
#include "script/grammar.hpp"

namespace tamakaze::script {
namespace {

namespace peg = tao::pegtl;

/// Keeps the nodes that have no parent yet, and reports errors.
class Builder {
public:
    Builder(const Tokens& tokens, const Sources& sources, Arena& arena)
        : tokens_(tokens), sources_(sources), arena_(arena) {}

    std::size_t orphans() const { return orphans_.size(); }
    const Syntax& root() const { return orphans_.front(); }

    void adopt(Syntax::Kind kind, const char* start, std::size_t firstChild) {
        Syntax node{.kind = kind, .token = indexOf(start)};
        node.children = arena_.copy<Syntax>(std::span(orphans_).subspan(firstChild));
        for (const Syntax& child : node.children) node.height = std::max<int>(node.height, child.height + 1);
        if (node.height > limits::syntaxHeight) {
            fail(start, fmt::format("more than {} operations build on one another here", limits::syntaxHeight));
        }
        orphans_.resize(firstChild);
        orphans_.push_back(node);
    }

    [[noreturn]] void fail(const char* at, std::string message) const {
        sources_.fail(tokens_.details[std::min<std::size_t>(indexOf(at), tokens_.kinds.size() - 1)].where,
                      std::move(message));
    }

    [[noreturn]] void missing(const char* at, std::string_view what) const {
        const std::size_t index = indexOf(at);
        const bool atEnd = index == tokens_.kinds.size();
        const std::string message =
            fmt::format("expected {}, found {}", what, atEnd ? "the end of the script" : nameOf(index));
        if (!atEnd && what != "';'") mistake(at, message);
        // What is missing belongs straight after the token before, and the next may be many lines on.
        const Token& before = tokens_.details[index - 1];
        Diagnostic error = sources_.diagnose({before.where.file, before.where.offset + before.length}, message);
        const bool endsLine =
            atEnd || sources_.diagnose(tokens_.details[index].where, {}).where.line != error.where.line;
        const std::string_view keyword = misspeltKeyword(index);
        const bool opensBlock = tokens_.kinds[index] == '{';
        if (!keyword.empty() && (opensBlock || !endsLine))
            error.notes.push_back(fmt::format("did you mean '{}'?", keyword));
        throw SyntaxError(std::move(error), index, what == "';'" && endsLine && !opensBlock);
    }

    [[noreturn]] void mistake(const char* at, std::string message) const {
        throw SyntaxError(sources_.diagnose(tokens_.details[indexOf(at)].where, std::move(message)), indexOf(at));
    }

private:
    std::uint32_t indexOf(const char* at) const { return static_cast<std::uint32_t>(at - tokens_.kinds.data()); }

    /// A statement that starts with a misspelt keyword reads as a call, up to the token at `index`.
    std::string_view misspeltKeyword(std::size_t index) const {
        const std::size_t first = tokens_.kinds.find_last_of(";{}", index - 1) + 1;
        return tokens_.kinds[first] == token::name ? keywordLike(sources_.textOf(tokens_.details[first])) : "";
    }

    std::string nameOf(std::size_t index) const {
        if (tokens_.kinds[index] == token::string) return "a string";
        return fmt::format("'{}'", sources_.textOf(tokens_.details[index]));
    }

    const Tokens& tokens_;
    const Sources& sources_;
    Arena& arena_;
    std::vector<Syntax> orphans_;
};

template <Syntax::Kind kind, std::size_t earlierChildren>
struct Build : peg::maybe_nothing {
    template <class Rule, peg::apply_mode apply, peg::rewind_mode rewind, template <class...> class Action,
              template <class...> class Control, class Input>
    static bool match(Input& in, Builder& builder) {
        const char* const start = in.current();
        const std::size_t firstChild = builder.orphans() - earlierChildren;
        if (!peg::match<Rule, apply, rewind, Action, Control>(in, builder)) return false;
        builder.adopt(kind, start, firstChild);
        return true;
    }
};

template <grammar::Words text, auto report>
struct Report {
    template <class Input>
    static void apply(const Input& in, Builder& builder) {
        (builder.*report)(in.begin(), text.text);
    }
};

/// Overloads, unlike specialisations, also find the rules that derive from these.
struct Actions {
    template <class = void>
    static peg::nothing<void> of(...);
    template <Syntax::Kind kind, class... Rules>
    static Build<kind, 0> of(grammar::Node<kind, Rules...>*);
    template <Syntax::Kind kind, class... Rules>
    static Build<kind, 1> of(grammar::Extend<kind, Rules...>*);
    template <grammar::Words what>
    static Report<what, &Builder::missing> of(grammar::Missing<what>*);
    template <grammar::Words message>
    static Report<message, &Builder::mistake> of(grammar::Mistake<message>*);
    template <class Rule>
    static peg::limit_depth<limits::syntaxNesting> of(grammar::Limited<Rule>*);
};

template <class Rule>
struct Action : decltype(Actions::of(static_cast<Rule*>(nullptr))) {};

}  // namespace

Syntax parse(const Tokens& tokens, const Sources& sources, Arena& arena) {
    checkBrackets(tokens, sources);
    Builder builder(tokens, sources, arena);
    peg::memory_input<peg::tracking_mode::lazy> input(tokens.kinds.data(), tokens.kinds.size(), "");
    try {
        peg::parse<grammar::Script, Action>(input, builder);
    } catch (const peg::parse_error& tooDeep) {
        builder.fail(tokens.kinds.data() + tooDeep.positions().front().byte,
                     "brackets and blocks nest too deeply here");
    }
    return builder.root();
}

}  // namespace tamakaze::script
