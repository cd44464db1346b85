#include <unordered_set>

#include "script/tree.hpp"

namespace tamakaze::script {
namespace {

using Kind = Node::Kind;

/// Takes from one loop what is the same in every turn. Only what cannot fail is moved, so no script can tell.
class LoopHoister {
public:
    LoopHoister(Tree& tree, Scope& around, Node& loop) : tree_(tree), around_(around), loop_(loop) {
        loop.any([this](const Node& node) {
            if (node.isWrite()) changed_.insert(node.variable);
            if (node.isInlined()) changed_.insert(node.routine->parameters.begin(), node.routine->parameters.end());
            runsOtherCode_ |= node.runsOtherCode();
            return false;
        });
    }

    void run() {
        for (Node* const part : loop_.children.subspan(loop_.kind == Kind::Repeat ? 1 : 0)) {
            if (visit(*part)) hoist(*part);
        }
        if (statements_.empty()) return;
        statements_.push_back(tree_.arena.add(loop_));
        loop_ = *tree_.add(Kind::Sequence, loop_.where, statements_);
    }

private:
    /// Whether the node is invariant. If it is not, its largest parts that are get hoisted.
    bool visit(Node& node) {
        if (node.kind == Kind::Constant) return true;
        if (node.isRead()) return !node.mayFindUnset() && isSteady(*node.variable);
        if (node.isInlined()) visit(*node.routine->body);

        std::vector<Node*> invariant;
        for (Node* const child : node.children) {
            if (visit(*child)) invariant.push_back(child);
        }
        const bool cannotFail = node.kind == Kind::Operation && (node.op == Op::Length || node.arithmetic());
        if (cannotFail && invariant.size() == node.children.size()) return true;
        for (Node* const child : invariant) hoist(*child);
        return false;
    }

    bool isSteady(const Variable& variable) const {
        return !changed_.contains(&variable) && !(runsOtherCode_ && variable.reassigned && variable.isShared());
    }

    void hoist(Node& node) {
        // A register is quicker to reach than a cell.
        const bool readsCell = node.isRead() && node.variable->captured && node.types.within(Types::scalar);
        if (node.kind != Kind::Operation && !readsCell) return;

        Variable* const copy = tree_.addVariable(around_);
        copy->written = copy->initialised = true;
        copy->types = node.types;
        Node* const assignment = tree_.add(Kind::Assign, node.where, {tree_.arena.add(node)});
        assignment->variable = copy;
        assignment->isFirst = true;
        statements_.push_back(assignment);

        node = {.kind = Kind::Read, .types = node.types, .where = node.where};
        node.variable = copy;
    }

    Tree& tree_;
    Scope& around_;
    Node& loop_;
    std::unordered_set<const Variable*> changed_;
    bool runsOtherCode_ = false;
    std::vector<Node*> statements_;
};

/// Outer loops go first, so that a value moves out as far as it can.
void hoistIn(Tree& tree, Node& node, Scope& around) {
    const std::span<Node*> children = node.children;
    if (node.isLoop()) LoopHoister(tree, around, node).run();
    if (node.isInlined()) hoistIn(tree, *node.routine->body, around);
    for (Node* const child : children) hoistIn(tree, *child, node.kind == Kind::Block ? *node.scope : around);
}

}  // namespace

void hoistInvariants(Tree& tree) {
    for (const Routine* const routine : tree.reachable) hoistIn(tree, *routine->body, *routine->body->scope);
}

}  // namespace tamakaze::script
