#include <cmath>

#include "script/generator.hpp"

namespace tamakaze::script {
namespace {

using Kind = Node::Kind;

/// A literal's further elements are appended one by one, so that they need no register each.
constexpr std::size_t mostElementsAtOnce = 16;

bool hasEffects(std::span<Node* const> nodes) {
    return std::ranges::any_of(nodes, [](const Node* node) {
        return node->any([](const Node& part) { return part.runsOtherCode() || part.isWrite(); });
    });
}

/// The length that an array needs to have this index, if that is a small whole constant, or else 0.
Operand leastLengthFor(const Node& index) {
    if (index.kind != Kind::Constant || !index.constant->isReal()) return 0;
    const double position = index.constant->real();
    return position >= 0 && position < 1024 && position == std::floor(position) ? static_cast<Operand>(position) + 1
                                                                                : 0;
}

bool isOperation(const Node& node, Op op) { return node.kind == Kind::Operation && node.op == op; }

}  // namespace

bool Generator::mayChange(const Variable& variable, Nodes nodes) {
    if (!variable.reassigned) return false;
    const auto changes = [&](const Node& node) {
        return (node.isWrite() && node.variable == &variable) || (variable.isShared() && node.runsOtherCode());
    };
    return std::ranges::any_of(nodes, [&](const Node* node) { return node->any(changes); });
}

Generator::Target Generator::temporary(Types types) {
    const bool owning = types.mayBe(Types::array);
    return {code_.allocate(owning ? RegisterKind::Owning : RegisterKind::Plain), owning};
}

/// A place that holds the node's value, and still will once the `later` nodes have run. It copies only if it must.
Generator::Source Generator::read(const Node& node, Nodes later) {
    if (node.kind == Kind::Constant) return {code_.constant(*node.constant)};
    if (node.isRead() && !mayChange(*node.variable, later)) return {readVariable(node)};
    if (isOperation(node, Op::Index) && node.types.mayBe(Types::array) && !hasEffects(later)) {
        const Operand borrowed = code_.allocate(RegisterKind::Borrowed);
        operation(node, {borrowed});  // Its array's register stays in use, and keeps the element alive.
        return {borrowed};
    }
    const Target target = temporary(node.types);
    compute(node, target);
    if (target.owning && node.isRead()) code_.emptyWhenFreed(target.place, node.where);
    return {target.place, target.owning ? option::take : 0};
}

Operand Generator::readReal(const Node& node, Nodes later) {
    if (node.types.within(Types::real)) return read(node, later).place;
    if (node.kind == Kind::Constant) return real(node.constant->toReal());
    const Operand converted = code_.allocate(RegisterKind::Plain);
    code_.emit(Op::ToReal, node.where, converted, read(node).place);
    return converted;
}

Operand Generator::readVariable(const Node& node) {
    Variable& variable = *node.variable;
    if (node.kind == Kind::Read && node.mayFindUnset() && variable.checkedIn != code_.stretch()) {
        variable.checkedIn = fuse_ ? code_.stretch() : -1;
        code_.emit(Op::Check, node.where, variable.place);
    }
    return variable.place;
}

/// `reals` has a bit for each node to convert.
std::vector<Operand> Generator::readAll(Nodes nodes, std::uint64_t reals) {
    std::vector<Operand> places;
    for (std::size_t i = 0; i < nodes.size(); ++i, reals >>= 1) {
        const Nodes later = nodes.subspan(i + 1);
        places.push_back(reals & 1 ? readReal(*nodes[i], later) : read(*nodes[i], later).place);
    }
    return places;
}

/// The target is written last, so the node may read it.
void Generator::compute(const Node& node, Target target) {
    const std::size_t mark = code_.mark();
    const bool isRawResult =
        node.kind == Kind::Relation || (node.kind == Kind::Operation && !node.types.mayBe(Types::array));
    const bool takesSteps = node.kind == Kind::And || node.kind == Kind::Or ||
                            (node.kind == Kind::Array && node.children.size() > mostElementsAtOnce);
    if ((isRawResult && target.owning) || takesSteps) {
        const Target own = temporary(node.types);
        computeIn(node, own);
        move(target, {own.place, option::take}, node.types, node.where);
    } else {
        computeIn(node, target);
    }
    code_.freeTo(mark);
}

void Generator::computeIn(const Node& node, Target target) {
    switch (node.kind) {
        case Kind::Operation: return operation(node, target);
        case Kind::Relation: return truthOf(node, target.place);
        case Kind::And:
        case Kind::Or: return logic(node, target);
        case Kind::Array: return arrayLiteral(node, target.place);
        case Kind::Native: return callNative(node, target);
        case Kind::Call: return call(node, target);
        default: return move(target, read(node), node.types, node.where);
    }
}

void Generator::move(Target target, Source source, Types types, Location where) {
    if (target.owning || types.mayBe(Types::array))
        return code_.emit(Op::Move, where, target.place, source.place, 0, source.options);
    code_.emit(Op::Copy, where, target.place, source.place);
}

void Generator::operation(const Node& node, Target target) {
    if (const std::optional<Op> op = node.arithmetic()) return arithmetic(*op, node, target.place);
    if (node.op == Op::Not) return truthOf(node, target.place);
    if (worksInPlace(node.op)) return edit(node, target.place, 0);

    const bool takesIndexes = node.op == Op::Index || node.op == Op::Slice;
    Operand sources[3] = {};
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        const Nodes later = node.children.subspan(i + 1);
        sources[i] = takesIndexes && i > 0 ? readReal(node[i], later) : read(node[i], later).place;
    }
    const Op op = node.op == Op::Index && !target.owning ? Op::Peek : node.op;
    if (op == Op::Peek && fuse_) sources[2] = leastLengthFor(node[1]);
    code_.emit(op, node.where, target.place, sources[0], sources[1], sources[2]);
}

void Generator::arithmetic(Op op, const Node& node, Operand result) {
    const Operand left = readReal(node[0], node.children.subspan(1));
    const bool steps = node.op == Op::Successor || node.op == Op::Predecessor;
    const Operand right = node.children.size() > 1 ? readReal(node[1]) : steps ? real(1) : 0;
    if (op == Op::Power && right == real(2)) return code_.emit(Op::Multiply, node.where, result, left, left);
    code_.emit(op, node.where, result, left, right);
}

void Generator::edit(const Node& node, Operand result, Operand options) {
    const Source array = read(node[0], node.children.subspan(1));
    const bool joinsOne = node.op == Op::Concatenate && node[1].kind == Kind::Array && node[1].children.size() == 1;
    const Operand other = node.op == Op::Erase ? readReal(node[1]) : read(joinsOne ? node[1][0] : node[1]).place;
    code_.emit(joinsOne ? Op::Append : node.op, node.where, result, array.place, other, options | array.options);
}

void Generator::arrayLiteral(const Node& node, Operand result) {
    const std::size_t count = std::min(node.children.size(), mostElementsAtOnce);
    const std::vector<Operand> elements = readAll(node.children.first(count));
    code_.emit(Op::NewArray, node.where, result, 0, code_.addArguments(elements), static_cast<Operand>(count));
    for (const Node* const element : node.children.subspan(count)) {
        const std::size_t mark = code_.mark();
        code_.emit(Op::Append, node.where, result, result, read(*element).place, option::take);
        code_.freeTo(mark);
    }
}

/// The operand that decides is the result, unconverted.
void Generator::logic(const Node& node, Target target) {
    const Label end = code_.newLabel();
    for (const Node* const operand : node.children) {
        compute(*operand, target);
        if (operand == node.children.back()) break;
        code_.emitJump(node.kind == Kind::And ? Op::JumpIfFalse : Op::JumpIfTrue, node.where, end, target.place);
    }
    code_.bind(end);
}

void Generator::truthOf(const Node& node, Operand result) {
    const Label isFalse = code_.newLabel(), end = code_.newLabel();
    branch(node, false, isFalse);
    code_.emit(Op::Copy, node.where, result, code_.constant(Value::boolean(true)));
    code_.emitJump(Op::Jump, node.where, end);
    code_.bind(isFalse);
    code_.emit(Op::Copy, node.where, result, code_.constant(Value::boolean(false)));
    code_.bind(end);
}

/// Jumps if the condition's truth is `when`.
void Generator::branch(const Node& condition, bool when, Label target) {
    const std::size_t mark = code_.mark();
    if (condition.kind == Kind::Constant) {
        if (condition.constant->toBoolean() == when) code_.emitJump(Op::Jump, condition.where, target);
    } else if (isOperation(condition, Op::Not)) {
        branch(condition[0], !when, target);
    } else if (condition.kind == Kind::And || condition.kind == Kind::Or) {
        branchOnLogic(condition, when, target);
    } else if (condition.kind == Kind::Relation) {
        branchOnRelation(condition, when, target);
    } else if (condition.types.within(Types::boolean)) {
        code_.emitJump(Op::JumpIfSame, condition.where, target, read(condition).place,
                       code_.constant(Value::boolean(when)));
    } else {
        code_.emitJump(when ? Op::JumpIfTrue : Op::JumpIfFalse, condition.where, target, read(condition).place);
    }
    code_.freeTo(mark);
}

void Generator::branchOnLogic(const Node& condition, bool when, Label target) {
    const bool decides = condition.kind == Kind::Or;
    const Label skip = code_.newLabel();
    for (const Node* const operand : condition.children.first(condition.children.size() - 1)) {
        branch(*operand, decides, decides == when ? target : skip);
    }
    branch(*condition.children.back(), when, target);
    code_.bind(skip);
}

void Generator::branchOnRelation(const Node& relation, bool when, Label target) {
    const Op jump = when ? relation.op : opposite(relation.op);
    const Types both = relation[0].types | relation[1].types;
    const std::vector<Operand> sides = readAll(relation.children);
    if (both.within(Types::real)) return code_.emitJump(jump, relation.where, target, sides[0], sides[1]);

    const bool testsEquality = jump == Op::JumpIfEqual || jump == Op::JumpIfNotEqual;
    if (testsEquality && (both.within(Types::boolean) || both.within(Types::character))) {
        const Op test = jump == Op::JumpIfEqual ? Op::JumpIfSame : Op::JumpIfDifferent;
        return code_.emitJump(test, relation.where, target, sides[0], sides[1]);
    }
    const Operand order = code_.allocate(RegisterKind::Plain);
    code_.emit(Op::Compare, relation.where, order, sides[0], sides[1]);
    code_.emitJump(jump, relation.where, target, order, real(0));
}

}  // namespace tamakaze::script
