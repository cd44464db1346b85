#include "script/assembler.hpp"

#include <algorithm>

namespace tamakaze::script {

void Assembler::beginRoutine(std::string_view name, RoutineKind kind) {
    program_.routines.push_back({.name = std::string(name), .kind = kind, .begin = here()});
    ++stretch_;
    beginBlock();
}

void Assembler::endRoutine() {
    endBlock();
    program_.routines.back().end = here();
    setTolls(program_.routines.back());
    link(program_.routines.back());
    labels_.clear();
    inUse_.clear();
    for (std::vector<Operand>& registers : free_) registers.clear();
}

void Assembler::setTolls(const Program::Routine& routine) {
    std::vector<Operand> stepsBefore{0};
    for (int i = routine.begin; i < routine.end; ++i)
        stepsBefore.push_back(stepsBefore.back() + stepsOf(program_.origins[i].op));
    for (int i = routine.begin; i < routine.end; ++i) {
        Instruction& instruction = program_.code[i];
        const Op op = program_.origins[i].op;
        const Operand steps = stepsBefore[i + 1 - routine.begin];
        if (isJump(op)) instruction.a = steps - stepsBefore[labels_[instruction.d] - routine.begin];
        if (leavesRoutine(op)) instruction.c = steps;
    }
}

void Assembler::link(const Program::Routine& routine) {
    std::vector<bool> isTarget(routine.end - routine.begin + 1);
    for (int i = routine.begin; i < routine.end; ++i) {
        if (isJump(program_.origins[i].op)) isTarget[labels_[program_.code[i].d] - routine.begin] = true;
    }

    Operand last = noOperand;
    for (int i = routine.begin; i < routine.end; ++i) {
        Instruction& instruction = program_.code[i];
        const Op op = program_.origins[i].op;
        if (isJump(op)) instruction.d = labels_[instruction.d] - i;
        if (isTarget[i - routine.begin] || !chain_) last = noOperand;
        instruction.handler = handlerFor(op, instruction, last);
        if (!onlyTests(op)) last = isRaw(op) ? instruction.a : noOperand;
    }
}

void Assembler::finish() { std::ranges::reverse(program_.statics); }

void Assembler::beginBlock() {
    const int routine = static_cast<int>(program_.routines.size()) - 1;
    program_.blocks.push_back({.begin = here(), .parent = block_, .routine = routine});
    block_ = static_cast<int>(program_.blocks.size()) - 1;
}

void Assembler::beginInlinedBlock(std::string_view name, Location calledAt) {
    beginBlock();
    program_.blocks.back().inlined = static_cast<int>(program_.inlinedNames.size());
    program_.blocks.back().calledAt = calledAt;
    program_.inlinedNames.emplace_back(name);
}

void Assembler::endBlock() {
    program_.blocks[block_].end = here();
    block_ = program_.blocks[block_].parent;
}

void Assembler::emit(Op op, Location where, Operand a, Operand b, Operand c, Operand d) {
    program_.code.push_back({.a = a, .b = b, .c = c, .d = d});
    program_.origins.push_back({op, block_, where});
}

void Assembler::emitJump(Op op, Location where, Label target, Operand b, Operand c) {
    emit(op, where, 0, b, c, target.id);
}

Label Assembler::newLabel() {
    labels_.push_back(Program::none);
    return {static_cast<int>(labels_.size()) - 1};
}

void Assembler::bind(Label label) {
    labels_[label.id] = here();
    ++stretch_;
}

Operand Assembler::addStatic(Value value) {
    program_.statics.push_back(std::move(value));
    return -static_cast<Operand>(program_.statics.size());
}

Operand Assembler::addGlobal() { return addStatic({}); }

/// Equal strings become one, so that a key is mostly told by its address.
Operand Assembler::constant(const Value& value) {
    Operand& known = value.isText() ? texts_[value.text()] : constants_[value.bits()];
    if (known == 0) known = addStatic(value);
    return known;
}

Operand Assembler::addArguments(std::span<const Operand> arguments) {
    program_.arguments.insert(program_.arguments.end(), arguments.begin(), arguments.end());
    return static_cast<Operand>(program_.arguments.size() - arguments.size());
}

Operand Assembler::numberOf(const Builtin& native) {
    const auto [known, isNew] = natives_.try_emplace(&native, static_cast<Operand>(natives_.size()));
    if (isNew) {
        program_.natives.push_back(native.native);
        program_.builtins.push_back(&native);
    }
    return known->second;
}

Operand Assembler::allocate(RegisterKind kind) {
    Program::Routine& routine = program_.routines.back();
    std::vector<Operand>& spare = free_[static_cast<std::size_t>(kind)];
    if (spare.empty()) {
        if (kind == RegisterKind::Owning) routine.owning.push_back(routine.registers);
        spare.push_back(routine.registers++);
    }
    inUse_.push_back({spare.back(), kind});
    spare.pop_back();
    return inUse_.back().number;
}

void Assembler::freeTo(std::size_t mark) {
    for (; inUse_.size() > mark; inUse_.pop_back()) {
        const Register& freed = inUse_.back();
        if (freed.emptyAt) emit(Op::Move, *freed.emptyAt, freed.number, constant({}));
        free_[static_cast<std::size_t>(freed.kind)].push_back(freed.number);
    }
}

void Assembler::emptyWhenFreed(Operand owning, Location where) {
    std::ranges::find(inUse_.rbegin(), inUse_.rend(), owning, &Register::number)->emptyAt = where;
}

}  // namespace tamakaze::script
