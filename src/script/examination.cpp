#include <unordered_map>
#include <unordered_set>

#include "base/limits.hpp"
#include "script/examiner.hpp"
#include "script/tree.hpp"

// What `Compiler::examine` does beyond compiling: it goes on after a syntax error, and finds constant arguments.
namespace tamakaze::script {
namespace {

using Kind = Node::Kind;

bool isAnyOf(char kind, std::initializer_list<char> kinds) { return std::ranges::find(kinds, kind) != kinds.end(); }

/// Just past the statement that holds a token, with the `else` and `case` blocks that go with it.
std::size_t endOfStatement(const std::string& kinds, std::size_t at) {
    for (int depth = 0; at < kinds.size(); ++at) {
        if (kinds[at] == '{') ++depth;
        if (kinds[at] == '}' && depth-- == 0) return at;
        const bool goesOn = isAnyOf(kinds[at + 1], {token::elseWord, token::caseWord, token::others});
        if (depth == 0 && (kinds[at] == ';' || (kinds[at] == '}' && !goesOn))) return at + 1;
    }
    return at;
}

void dropStatement(Tokens& tokens, std::size_t at, std::unordered_set<NameId>& dropped) {
    const std::size_t first = at == 0 ? 0 : tokens.kinds.find_last_of(";{}", at - 1) + 1;
    const std::size_t end = endOfStatement(tokens.kinds, at);
    for (std::size_t i = first; i < end; ++i) {
        if (tokens.kinds[i] == token::name) dropped.insert(tokens.details[i].meaning);
    }
    tokens.kinds.erase(first, end - first);
    tokens.details.erase(tokens.details.begin() + static_cast<std::ptrdiff_t>(first),
                         tokens.details.begin() + static_cast<std::ptrdiff_t>(end));
}

class CallFinder {
public:
    CallFinder(const Tree& tree, const Sources& sources, Examiner& examiner) : sources_(sources), examiner_(examiner) {
        reach(&tree.routines.front());
        for (const Routine* const event : tree.events) reach(event);
        while (!toVisit_.empty()) {
            const Routine& routine = *toVisit_.back();
            toVisit_.pop_back();
            for (const Variable* const parameter : routine.parameters) soleValues_[parameter] = nullptr;
            routine.body->any([this](const Node& node) { return note(node), false; });
        }
    }

    void report() {
        std::vector<Examiner::Argument> arguments;
        for (const Node* const call : natives_) {
            arguments.clear();
            for (const Node* const argument : call->children) {
                stepsLeft_ = mostSteps;
                arguments.push_back({sources_.siteOf(argument->where), valueOf(*argument)});
            }
            examiner_.calls(*call->builtin, arguments);
        }
    }

private:
    /// For one argument. Variables may be defined by each other, or double a string many times over.
    static constexpr int mostSteps = 64;

    void reach(const Routine* routine) {
        if (routine && routine->body && reached_.insert(routine).second) toVisit_.push_back(routine);
    }

    void note(const Node& node) {
        if (node.kind == Kind::Call) reach(node.routine);
        if (node.kind == Kind::Native) natives_.push_back(&node);
        if (!node.isWrite()) return;
        const auto [entry, isFirst] = soleValues_.try_emplace(node.variable, node.children[0]);
        if (!isFirst || node.kind == Kind::SetElement) entry->second = nullptr;
    }

    std::optional<Value> valueOf(const Node& node) {
        if (--stepsLeft_ < 0) return std::nullopt;
        if (node.kind == Kind::Constant) return *node.constant;
        if (node.kind == Kind::Native && node.children.empty()) {
            return examiner_.resultOf(*node.builtin, sources_.fileOf(node.where));
        }
        if (node.isRead()) {
            const Node* const value = soleValues_[node.variable];
            return value ? valueOf(*value) : std::nullopt;
        }
        if (node.kind != Kind::Operation || node.op != Op::Concatenate) return std::nullopt;
        const std::optional<Value> left = valueOf(node[0]), right = valueOf(node[1]);
        if (!left || !right || !left->isText() || !right->isText()) return std::nullopt;
        return Value::string(left->toText() + right->toText());
    }

    const Sources& sources_;
    Examiner& examiner_;
    std::unordered_set<const Routine*> reached_;
    std::vector<const Routine*> toVisit_;
    std::vector<const Node*> natives_;
    std::unordered_map<const Variable*, const Node*> soleValues_;  ///< Null for one that is given several.
    int stepsLeft_ = 0;
};

}  // namespace

Syntax parseRepairing(Tokens& tokens, const Sources& sources, Arena& arena, Examination& examination) {
    for (int repairs = 0;; ++repairs) {
        try {
            return parse(tokens, sources, arena);
        } catch (const SyntaxError& error) {
            if (repairs == limits::syntaxErrors) throw;
            examination.examiner.error(error.diagnostic);
            if (!error.lacksSemicolon) {
                dropStatement(tokens, error.token, examination.doubtful);
                continue;
            }
            const Token before = tokens.details[error.token - 1];
            tokens.kinds.insert(error.token, 1, ';');
            tokens.details.insert(tokens.details.begin() + static_cast<std::ptrdiff_t>(error.token), before);
        }
    }
}

void reportCalls(const Tree& tree, const Sources& sources, Examiner& examiner) {
    CallFinder(tree, sources, examiner).report();
}

}  // namespace tamakaze::script
