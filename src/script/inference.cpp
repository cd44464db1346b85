#include "script/tree.hpp"

namespace tamakaze::script {

Types Types::of(const Value& value) {
    switch (value.kind()) {
        case Value::Kind::Void: return nothing;
        case Value::Kind::Real: return real;
        case Value::Kind::Boolean: return boolean;
        case Value::Kind::Char: return character;
        case Value::Kind::Array: break;
    }
    if (value.size() == 0) return emptyArray;
    if (value.isText()) return character.inArray();
    Types elements;
    for (const Value& element : value.elements()) elements = elements | of(element);
    return elements.inArray();
}

std::optional<Op> Node::arithmetic() const {
    if (takesReals(op)) return op;
    const Types left = children[0]->types;
    if (op == Op::Add && !left.mayBe(Types::array)) return Op::AddReal;
    if (op == Op::Subtract && !left.mayBe(Types::array)) return Op::SubtractReal;
    if (op == Op::Successor && left.within(Types::real)) return Op::AddReal;
    if (op == Op::Predecessor && left.within(Types::real)) return Op::SubtractReal;
    return std::nullopt;
}

namespace {

using Kind = Node::Kind;

/// Real scripts settle in under ten rounds. One that does not is compiled without types, to bound the time.
constexpr int mostRounds = 40;

Types filled(Types types) { return types & (Types::array - Types::emptyArray); }

/// An array on the left needs one on the right.
Types typesOfSum(Types left, Types right) {
    const Types arrays = right.mayBe(Types::array) ? left & Types::array : Types();
    const Types sums = arrays.within(Types::real.inArray()) ? arrays : Types::any;
    return left.mayBe(Types::scalar) ? sums | Types::real : sums;
}

Types typesOfOperation(const Node& node) {
    const Types first = node[0].types, last = node.children.back()->types;
    switch (node.op) {
        case Op::Not: return Types::boolean;
        case Op::Add:
        case Op::Subtract: return typesOfSum(first, last);
        case Op::Successor:
        case Op::Predecessor: return first & (Types::scalar - Types::nothing);
        case Op::Index: return first.elements();
        case Op::Slice:
        case Op::Erase: return filled(first) | Types::emptyArray;
        case Op::Append: return filled(first) | last.inArray();
        case Op::Concatenate: return filled(first | last) | (first & last & Types::emptyArray);
        default: return Types::real;
    }
}

/// Whether a statement can end other than by a `return`. It errs towards yes.
bool fallsThrough(const Node& node) {
    const auto parts = node.children;
    switch (node.kind) {
        case Kind::Return: return false;
        case Kind::Block:
        case Kind::Sequence: return std::ranges::all_of(parts, [](const Node* part) { return fallsThrough(*part); });
        case Kind::If:
            return parts.size() % 2 == 0 || std::ranges::any_of(parts, [](const Node* part) {
                       return part->kind == Kind::Block && fallsThrough(*part);
                   });
        default: return true;
    }
}

/// Each variable, parameter and result starts with no types, and gains those of all that can flow into it.
class Inference {
public:
    explicit Inference(Tree& tree) : tree_(tree) {}

    /// Whether anything grew.
    bool round(bool backwards) {
        grew_ = false;
        const std::size_t count = tree_.reachable.size();
        for (std::size_t i = 0; i < count; ++i) visit(*tree_.reachable[backwards ? count - 1 - i : i]);
        return grew_;
    }

    void giveUp() {
        for (Variable& variable : tree_.variables) variable.types = Types::any;
        for (Routine& routine : tree_.routines) routine.result = Types::any;
        round(false);
    }

private:
    void widen(Types& types, Types more) {
        grew_ |= !more.within(types);
        types = types | more;
    }

    void visit(Routine& routine) {
        Routine* const caller = std::exchange(routine_, &routine);
        visit(*routine.body);
        if (routine.breaks || fallsThrough(*routine.body)) widen(routine.result, Types::nothing);
        routine_ = caller;
    }

    void visit(Node& node) {
        for (Node* const child : node.children) visit(*child);
        node.types = typesOf(node);
    }

    Types typesOf(const Node& node) {
        switch (node.kind) {
            case Kind::Constant: return node.types.impossible() ? Types::of(*node.constant) : node.types;
            case Kind::Read: return node.variable->types - Types::nothing;
            case Kind::ReadOrVoid: return node.variable->types | (node.mayBeUnset ? Types::nothing : Types());
            case Kind::Operation: return typesOfOperation(node);
            case Kind::Relation: return Types::boolean;
            case Kind::And:
            case Kind::Or: return unionOf(node.children);
            case Kind::Array: return unionOf(node.children).inArray();
            case Kind::Native: return node.builtin->result;
            case Kind::Call: return call(node);
            case Kind::Assign: assign(node); break;
            case Kind::SetElement: widen(node.variable->types, (node[1].types & Types::array).inArray()); break;
            case Kind::Return: widen(routine_->result, node.children.empty() ? Types::nothing : node[0].types); break;
            default: break;
        }
        return {};
    }

    static Types unionOf(std::span<Node* const> nodes) {
        Types all;
        for (const Node* const node : nodes) all = all | node->types;
        return all;
    }

    Types call(const Node& node) {
        Routine& callee = *node.routine;
        for (std::size_t i = 0; i < node.children.size(); ++i) widen(callee.parameters[i]->types, node[i].types);
        if (callee.inlined) visit(callee);
        return callee.result;
    }

    /// Types stick: a variable that is set can gain nothing, except that an array may become another array.
    void assign(const Node& node) {
        Types& types = node.variable->types;
        if (node.isFirst || node.mayBeUnset || types.mayBe(Types::nothing)) {
            widen(types, node[0].types);
        } else if (types.mayBe(Types::array)) {
            widen(types, node[0].types & Types::array);
        }
    }

    Tree& tree_;
    Routine* routine_ = nullptr;
    bool grew_ = false;
};

}  // namespace

void inferTypes(Tree& tree, bool precise) {
    Inference inference(tree);
    for (int round = 0; precise && round < mostRounds; ++round) {
        if (!inference.round(round % 2 == 1)) return;
    }
    inference.giveUp();
}

}  // namespace tamakaze::script
