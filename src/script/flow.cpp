#include "script/tree.hpp"

namespace tamakaze::script {
namespace {

/// Walks a script in the order in which it can first run. A block's statements run from top to bottom, so what one
/// of them assigns is set in all that follow, and in every routine that only those can reach.
class FlowAnalysis {
public:
    explicit FlowAnalysis(Tree& tree) : tree_(tree) {}

    void run() {
        Routine& topLevel = tree_.routines.front();
        Scope& globals = *topLevel.body->scope;
        number(topLevel);
        const bool mayStopShort = topLevel.returns || topLevel.breaks;
        if (mayStopShort) reachEvents(globals);
        visit(topLevel);
        reachEvents(globals);
    }

private:
    void number(Routine& routine) {
        routine.index = static_cast<int>(tree_.reachable.size());
        tree_.reachable.push_back(&routine);
    }

    void reach(Routine& routine) {
        if (routine.index >= 0) return;
        number(routine);
        routine.outer->pending.push_back(&routine);
    }

    void reachEvents(Scope& globals) {
        for (Routine* const event : tree_.events) {
            if (event) reach(*event);
        }
        visitPending(globals);
    }

    /// Routines wait for the end of a statement of their own scope, so that a chain of calls is no recursion here.
    void visitPending(Scope& scope) {
        while (!scope.pending.empty()) {
            Routine* const next = scope.pending.back();
            scope.pending.pop_back();
            visit(*next);
        }
    }

    void visit(Routine& routine) {
        Routine* const caller = std::exchange(owner_, routine.inlined ? owner_ : &routine);
        for (Variable* const parameter : routine.parameters) initialise(*parameter);
        visit(*routine.body);
        owner_ = caller;
    }

    void visit(Node& node) {
        if (node.kind == Node::Kind::Block) return visitBlock(node);
        for (Node* const child : node.children) visit(*child);
        if (node.kind == Node::Kind::Call) return node.routine->inlined ? visit(*node.routine) : reach(*node.routine);
        if (node.isRead() || node.isWrite()) use(node);
    }

    void visitBlock(const Node& block) {
        Scope& scope = *block.scope;
        scope.owner = owner_;
        for (Node* const statement : block.children) {
            const bool setsOwn = statement->kind == Node::Kind::Assign && statement->variable->scope == &scope;
            visit(setsOwn ? (*statement)[0] : *statement);
            visitPending(scope);
            if (!setsOwn) continue;

            Variable& variable = *statement->variable;
            statement->isFirst = !variable.written;
            if (!statement->isFirst) use(*statement);
            initialise(variable);
        }
    }

    static void initialise(Variable& variable) { variable.written = variable.initialised = true; }

    void use(Node& node) {
        Variable& variable = *node.variable;
        node.mayBeUnset = !variable.initialised;
        variable.usedUnset |= node.mayBeUnset;
        if (node.isWrite()) variable.written = variable.reassigned = true;
        if (variable.scope->parent && variable.scope->owner != owner_)
            variable.captured = variable.scope->onHeap = true;
    }

    Tree& tree_;
    Routine* owner_ = nullptr;
};

}  // namespace

void analyseFlow(Tree& tree) { FlowAnalysis(tree).run(); }

}  // namespace tamakaze::script
