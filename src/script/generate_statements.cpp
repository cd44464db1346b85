#include "script/generator.hpp"

namespace tamakaze::script {
namespace {

using Kind = Node::Kind;

/// A condition this small is tested both before its loop and at the end of each turn, which saves a jump.
constexpr int smallCondition = 12;

bool isOneScalar(Types types) {
    return types.within(Types::real) || types.within(Types::boolean) || types.within(Types::character);
}

bool onlyYields(const Node& block) { return block.children.size() == 1 && block[0].kind == Kind::Yield; }

}  // namespace

void Generator::statement(const Node& node) {
    const std::size_t mark = code_.mark();
    switch (node.kind) {
        case Kind::Block: block(node); break;
        case Kind::Sequence:
            for (const Node* const part : node.children) statement(*part);
            break;
        case Kind::Assign: assign(node); break;
        case Kind::SetElement: setElement(node); break;
        case Kind::If: branches(node); break;
        case Kind::Repeat: repeat(node); break;
        case Kind::While: loopWhile(node); break;
        case Kind::Return: leaveRoutine(node); break;
        case Kind::Break: breakOut(node); break;
        case Kind::Yield: code_.emit(Op::Yield, node.where); break;
        case Kind::Native: callNative(node, {}); break;
        case Kind::Call: call(node, {}); break;
        default: discard(node); break;
    }
    code_.freeTo(mark);
}

/// Games call `erase` as if it changed its argument. All that it then does is to check the index.
void Generator::discard(const Node& node) {
    if (fuse_ && node.kind == Kind::Operation && node.op == Op::Erase) {
        const std::vector<Operand> operands = readAll(node.children, 0b10);
        code_.emit(Op::Peek, node.where, code_.allocate(RegisterKind::Borrowed), operands[0], operands[1]);
    } else {
        read(node);
    }
}

void Generator::block(const Node& node) {
    const std::size_t mark = code_.mark();
    code_.beginBlock();
    openScope(*node.scope, node.where, {});
    statementsOf(node);
    code_.endBlock();
    code_.freeTo(mark);
}

void Generator::statementsOf(const Node& block) {
    const int callsBefore = exits_.back().breakingCalls;
    for (const Node* const child : block.children) {
        statement(*child);
        if (exits_.back().breakingCalls > callsBefore) pollExit(exits_.back(), child->where);
    }
}

void Generator::assign(const Node& node) {
    const Variable& variable = *node.variable;
    const Node& value = node[0];
    const Target target = targetOf(variable);
    if (node.isFirst || isOneScalar((variable.types - Types::nothing) | value.types)) return compute(value, target);
    const bool edits = value.kind == Kind::Operation && worksInPlace(value.op);
    if (edits && target.owning) return edit(value, target.place, option::sticky);
    // An edit's errors have the operator's place, whether or not it is one instruction with the assignment.
    const Source source = read(value);
    code_.emit(Op::Assign, edits ? value.where : node.where, target.place, source.place, 0,
               source.options | (target.owning ? 0 : option::plain));
}

void Generator::setElement(const Node& node) {
    const Operand index = readReal(node[0], node.children.subspan(1));
    code_.emit(Op::SetElement, node.where, node.variable->place, index, read(node[1]).place);
}

void Generator::branches(const Node& node) {
    const Label end = code_.newLabel();
    const std::size_t count = node.children.size();
    for (std::size_t i = 0; i + 1 < count; i += 2) {
        const Label next = code_.newLabel();
        branch(node[i], false, next);
        block(node[i + 1]);
        if (i + 2 < count) code_.emitJump(Op::Jump, node.where, end);
        code_.bind(next);
    }
    if (count % 2 == 1) block(node[count - 1]);
    code_.bind(end);
}

void Generator::repeat(const Node& node) {
    const Operand count = readReal(node[0]);
    if (fuse_ && onlyYields(node[1]) && exits_.back().breakingCalls == 0) {
        code_.beginBlock();
        code_.emit(Op::Sleep, node.where, 0, count);
        code_.endBlock();
        return;
    }
    const Operand left = code_.allocate(RegisterKind::Plain);
    code_.emit(Op::Copy, node.where, left, count);
    const Exit exit = beginLoop(node);
    const Label top = code_.newLabel(), test = code_.newLabel();
    code_.emitJump(Op::Jump, node.where, test);
    code_.bind(top);
    turn(node, exit);
    code_.bind(test);
    code_.emitJump(Op::CountDown, node.where, top, left);
    code_.bind(exit.label);
}

void Generator::loopWhile(const Node& node) {
    const Exit exit = beginLoop(node);
    const Label top = code_.newLabel(), test = code_.newLabel();
    const bool testsFirst = !node[0].isLargerThan(smallCondition);
    if (testsFirst) {
        branch(node[0], false, exit.label);
    } else {
        code_.emitJump(Op::Jump, node.where, test);
    }
    code_.bind(top);
    turn(node, exit);
    if (!testsFirst || !countUp(node, top)) {
        if (node.children.size() > 2) statement(node[2]);
        code_.bind(test);
        branch(node[0], true, top);
    }
    code_.bind(exit.label);
}

/// Ends a turn of an `ascent` over reals in one instruction, if that is what the loop is.
/// The limit is then a real too, or the test before the loop would have failed.
bool Generator::countUp(const Node& loop, Label top) {
    if (!fuse_ || loop.children.size() < 3) return false;
    const Node& condition = loop[0];
    const Node& step = loop[2];
    if (!condition[0].isRead() || step[0].kind != Kind::Operation || !step.variable->types.within(Types::real))
        return false;
    code_.emitJump(Op::CountUp, loop.where, top, step.variable->place, condition[0].variable->place);
    return true;
}

Generator::Exit Generator::beginLoop(const Node& loop) {
    const Operand flag = callsBreaker(loop[1]) ? newFlag(code_.constant({}), loop.where) : noOperand;
    return {.label = code_.newLabel(), .flag = flag, .isLoop = true};
}

/// A task from an earlier turn that breaks lets the present turn finish, so each turn has a flag of its own.
void Generator::turn(const Node& loop, const Exit& exit) {
    const bool catchesBreaks = exit.flag != noOperand;
    exits_.push_back(exit);
    if (catchesBreaks) exits_.back().flag = newFlag(exit.flag, loop.where);
    block(loop[1]);
    exits_.pop_back();
    if (catchesBreaks) pollExit(exit, loop.where);
    if (exits_.back().breakingCalls > 0) pollExit(exits_.back(), loop.where);
}

Operand Generator::newFlag(Operand link, Location where) {
    const Operand flag = code_.allocate(RegisterKind::Owning);
    code_.emit(Op::NewScope, where, flag, link, 1);
    return flag;
}

void Generator::pollExit(const Exit& exit, Location where) {
    code_.emitJump(Op::JumpIfTrue, where, exit.label, cellOf(exit.flag, 1, where));
}

void Generator::breakOut(const Node& node) {
    const Exit& exit = exits_.back();
    if (!exit.isLoop) code_.emit(Op::BreakOut, node.where, exit.flag);
    code_.emitJump(Op::Jump, node.where, exit.label);
}

}  // namespace tamakaze::script
