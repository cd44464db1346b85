#pragma once

#include <array>
#include <deque>
#include <optional>
#include <unordered_set>
#include <vector>

#include "script/instructions.hpp"
#include "script/program.hpp"
#include "script/syntax.hpp"

// A script with its names bound and its sugar gone. Each pass of the compiler fills in more of it.
namespace tamakaze::script {

class Examiner;
struct Node;
struct Routine;
struct Scope;

struct Variable {
    Scope* scope = nullptr;

    // From the flow analysis.
    bool written = false;      ///< By an assignment that it has passed so far.
    bool initialised = false;  ///< By one that is sure to have run.
    bool reassigned = false;   ///< It may change after its first value.
    bool usedUnset = false;    ///< Something may look at it before its first value.
    bool captured = false;     ///< A routine other than its own uses it.

    Types types;  ///< Of all that it is given, from the type inference.

    // From the generator.
    Operand place = noOperand;
    int checkedIn = -1;  ///< The last stretch of code in which it was found to be set.

    /// Whether other routines can see it.
    bool isShared() const;
};

struct Scope {
    Scope* parent = nullptr;  ///< Null for the top level, whose variables are the globals.
    std::vector<Variable*> variables;
    bool declaresRoutines = false;

    // From the flow analysis.
    Routine* owner = nullptr;       ///< Whose frame it is part of.
    bool onHeap = false;            ///< It has captured variables, which may outlive it.
    std::vector<Routine*> pending;  ///< Its routines that have been called but not yet looked at.

    Operand place = noOperand;  ///< Of its cells, in the routine being generated.
};

inline bool Variable::isShared() const { return captured || !scope->parent; }

struct Routine {
    RoutineKind kind = RoutineKind::TopLevel;
    std::string_view name;
    Location where;
    Scope* outer = nullptr;
    std::vector<Variable*> parameters;
    Node* body = nullptr;

    bool breaks = false;   ///< A `break` may leave it, to look for a loop in its callers.
    bool returns = false;  ///< It has a `return`.
    bool inlined = false;  ///< It is a copy made for one call, and runs in the caller's frame.
    int index = -1;        ///< Among the routines that can be reached.
    Types result;
};

struct Node {
    /// Each kind lists its children; brackets mark what is optional.
    enum class Kind : std::uint8_t {
        Constant,
        Read,        ///< Fails if the variable is unset.
        ReadOrVoid,  ///< Does not.
        Operation,   ///< operands...
        Relation,    ///< left, right; `op` is the jump that is taken when it holds
        And,         ///< operands...
        Or,          ///< operands...
        Array,       ///< elements...
        Native,      ///< arguments...
        Call,        ///< arguments...; it starts a task

        Block,       ///< statements...
        Sequence,    ///< statements..., in the block around them
        Assign,      ///< value
        SetElement,  ///< index, value
        If,          ///< (condition, block)..., [block]
        Repeat,      ///< count, block
        While,       ///< condition, block, [step]
        Return,      ///< [value]
        Break,
        Yield,
    };

    Kind kind;
    Op op{};
    bool mayBeUnset = false;  ///< Of a read or a write: the variable may have had no assignment yet.
    bool isFirst = false;     ///< Of an assignment: it runs once, before any other to the variable.
    Types types;
    Location where;
    std::span<Node*> children;
    union {
        const Value* constant = nullptr;
        Variable* variable;
        const Builtin* builtin;
        Routine* routine;
        Scope* scope;
    };

    Node& operator[](std::size_t index) const { return *children[index]; }
    bool isRead() const { return kind == Kind::Read || kind == Kind::ReadOrVoid; }
    bool isWrite() const { return kind == Kind::Assign || kind == Kind::SetElement; }
    bool isLoop() const { return kind == Kind::Repeat || kind == Kind::While; }
    bool isInlined() const { return kind == Kind::Call && routine->inlined; }
    /// Whether other script code may run in the middle of it. A native may send an event.
    bool runsOtherCode() const {
        return kind == Kind::Native || kind == Kind::Yield || (kind == Kind::Call && !isInlined());
    }

    // These two need the types.
    /// Of a read.
    bool mayFindUnset() const { return mayBeUnset || variable->types.mayBe(Types::nothing); }
    /// Of an operation: the instruction for reals that does it, if there is one.
    std::optional<Op> arithmetic() const;

    /// Whether this node or any below it passes the test. It looks into inlined routines.
    template <class Test>
    bool any(const Test& test) const {
        if (test(*this) || (isInlined() && routine->body->any(test))) return true;
        return std::any_of(children.begin(), children.end(), [&](const Node* child) { return child->any(test); });
    }

    bool isLargerThan(int nodes) const {
        return any([&](const Node&) { return --nodes < 0; });
    }
};

struct Tree {
    Arena arena;
    std::deque<Value> constants;
    std::deque<Variable> variables;
    std::deque<Scope> scopes;
    std::deque<Routine> routines;  ///< The top level is the first.
    std::array<Routine*, eventCount> events{};
    std::vector<Routine*> reachable;  ///< By their index. From the flow analysis.

    Node* add(Node::Kind kind, Location where, std::span<Node* const> children = {}) {
        return arena.add(Node{.kind = kind, .where = where, .children = arena.copy<Node*>(children)});
    }
    Node* add(Node::Kind kind, Location where, std::initializer_list<Node*> children) {
        return add(kind, where, std::span(children));
    }
    Variable* addVariable(Scope& scope) {
        return scope.variables.emplace_back(&variables.emplace_back(Variable{.scope = &scope}));
    }
};

// The passes, in their order.

/// A compilation that reports its errors, and goes on.
struct Examination {
    Examiner& examiner;
    std::unordered_set<NameId> doubtful;  ///< Names that a dropped statement may have declared, or that were told of.
};

/// As `parse`, but it mends or drops each statement that has a syntax error.
Syntax parseRepairing(Tokens& tokens, const Sources& sources, Arena& arena, Examination& examination);
/// Tells of the native calls in a tree that is resolved, and no more.
void reportCalls(const Tree& tree, const Sources& sources, Examiner& examiner);

/// What the resolver reads.
struct ParsedScript {
    const Sources& sources;
    const Tokens& tokens;
    Syntax root;
    Examination* examination = nullptr;
};

/// Binds each name to a variable, a routine or a built-in. Throws a Fault.
void resolve(const ParsedScript& script, Names& names, const Library& library, Audience audience, Tree& tree);
/// Marks the routines that a stray `break` can leave by way of a call.
void spreadBreaks(Tree& tree);
/// Whether the node, outside the bodies of its own loops, calls a routine that a `break` can leave.
bool callsBreaker(const Node& node);
/// Gives each call of a small function its own copy.
void inlineCalls(Tree& tree);
/// Finds what can be reached, what is captured, and what may be read before it is set.
void analyseFlow(Tree& tree);
/// Finds the types of all variables and nodes. Unless `precise`, a variable may hold anything.
void inferTypes(Tree& tree, bool precise);
/// Computes before each loop what would be the same in all its turns.
void hoistInvariants(Tree& tree);
/// Fills in a program whose sources are set. Unless `fuse`, it uses no instruction that stands for several.
void generate(Tree& tree, Program& program, bool fuse);

}  // namespace tamakaze::script
