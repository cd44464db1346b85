#include <unordered_map>

#include "script/tree.hpp"

namespace tamakaze::script {
namespace {

/// The most nodes of a routine that is inlined: anywhere, and where the call is likely to be made often.
constexpr int smallSize = 24, hotSize = 120;
/// Bounds the recursion through a long chain of small routines.
constexpr int deepestChain = 8;

/// Copies a routine, with scopes and variables of its own.
class Copier {
public:
    explicit Copier(Tree& tree) : tree_(tree) {}

    Routine* copyOf(const Routine& original) {
        Routine& copy = tree_.routines.emplace_back(original);
        copy.inlined = true;
        copy.body = copyOf(*original.body);
        for (Variable*& parameter : copy.parameters) parameter = copyOf(parameter);
        return &copy;
    }

private:
    Node* copyOf(const Node& original) {
        Node* const copy = tree_.arena.add(original);
        if (original.kind == Node::Kind::Block) copy->scope = copyOf(*original.scope);
        if (original.isRead() || original.isWrite()) copy->variable = copyOf(original.variable);
        if (original.isInlined()) copy->routine = copyOf(*original.routine);
        copy->children = tree_.arena.copy<Node*>(original.children);
        for (Node*& child : copy->children) child = copyOf(*child);
        return copy;
    }

    Scope* copyOf(const Scope& original) {
        Scope& copy = tree_.scopes.emplace_back(Scope{.parent = original.parent});
        for (Variable* const variable : original.variables) copies_.emplace_back(variable, tree_.addVariable(copy));
        return &copy;
    }

    /// A variable from outside the routine stays itself.
    Variable* copyOf(Variable* original) const {
        const auto found = std::ranges::find(copies_, original, &std::pair<Variable*, Variable*>::first);
        return found == copies_.end() ? original : found->second;
    }

    Tree& tree_;
    std::vector<std::pair<Variable*, Variable*>> copies_;
};

/// Works on callees before their callers, and only on what can be reached.
class Inliner {
public:
    explicit Inliner(Tree& tree) : tree_(tree) {}

    void run() {
        waiting_.assign(tree_.events.begin(), tree_.events.end());
        waiting_.push_back(&tree_.routines.front());
        while (!waiting_.empty()) {
            Routine* const next = waiting_.back();
            waiting_.pop_back();
            if (next) expand(*next, 0);
        }
    }

private:
    /// False if the routine is in the middle of being expanded, and so calls itself.
    bool expand(Routine& routine, int chain) {
        if (const auto [known, isNew] = finished_.try_emplace(&routine, false); !isNew) return known->second;
        expandIn(*routine.body, routine.kind == RoutineKind::Function, chain);
        return finished_[&routine] = true;
    }

    void expandIn(Node& node, bool hot, int chain) {
        for (Node* const child : node.children) expandIn(*child, hot || node.isLoop(), chain);
        if (node.kind != Node::Kind::Call) return;

        Routine& callee = *node.routine;
        const int size = hot ? hotSize : smallSize;
        if (chain < deepestChain && fits(callee, size) && expand(callee, chain + 1) && fits(callee, size)) {
            node.routine = Copier(tree_).copyOf(callee);
        } else {
            waiting_.push_back(&callee);
        }
    }

    static bool fits(const Routine& routine, int size) {
        if (routine.kind == RoutineKind::Task || routine.kind == RoutineKind::Event || routine.breaks) return false;
        return !routine.body->any([&](const Node& node) {
            if (node.kind == Node::Kind::Block) size -= static_cast<int>(node.scope->variables.size());
            return --size < 0 || (node.kind == Node::Kind::Block && node.scope->declaresRoutines);
        });
    }

    Tree& tree_;
    std::vector<Routine*> waiting_;
    std::unordered_map<const Routine*, bool> finished_;
};

}  // namespace

void inlineCalls(Tree& tree) { Inliner(tree).run(); }

}  // namespace tamakaze::script
