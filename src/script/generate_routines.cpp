#include "script/generator.hpp"

namespace tamakaze::script {
namespace {

/// The innermost of this scope and those around it that has cells, or null.
Scope* heapScopeAround(Scope* scope) {
    while (scope && !scope->onHeap) scope = scope->parent;
    return scope;
}

}  // namespace

void generate(Tree& tree, Program& program, bool fuse) { Generator(tree, program, fuse).run(); }

void Generator::run() {
    // An inner routine is numbered after the one around it, which has by then given its cells their indexes.
    for (const Routine* const reachable : tree_.reachable) routine(*reachable);
    for (std::size_t i = 0; i < eventCount; ++i) {
        program_.events[i] = tree_.events[i] ? tree_.events[i]->index : Program::none;
    }
    code_.finish();
}

/// After the script's arguments come two more, if it needs them: its caller's flag, and the heap scope around it.
void Generator::routine(const Routine& routine) {
    routine_ = &routine;
    code_.beginRoutine(routine.name, routine.kind);
    for (Variable* const parameter : routine.parameters) parameter->place = temporary(parameter->types).place;
    const Operand callerFlag = routine.breaks ? code_.allocate(RegisterKind::Owning) : noOperand;
    receiveScopes(routine);
    exits_ = {{.label = code_.newLabel(), .flag = routine.breaks ? newFlag(callerFlag, routine.where) : noOperand}};

    openScope(*routine.body->scope, routine.where, routine.parameters);
    statementsOf(*routine.body);
    code_.bind(exits_.back().label);
    leaveRoutine({.kind = Kind::Return, .where = routine.where});
    code_.endRoutine();
}

void Generator::receiveScopes(const Routine& routine) {
    Scope* inner = heapScopeAround(routine.outer);
    if (!inner) return;
    inner->place = code_.allocate(RegisterKind::Owning);
    for (Scope* outer = nullptr; (outer = heapScopeAround(inner->parent)); inner = outer) {
        outer->place = code_.allocate(RegisterKind::Borrowed);
        code_.emit(Op::Copy, routine.where, outer->place, cellOf(inner->place, 0, routine.where));
    }
    for (Scope* scope = heapScopeAround(routine.outer); scope; scope = heapScopeAround(scope->parent)) {
        placeCells(*scope, routine.where);
    }
}

/// Gives places to a scope's variables. Its parameters have theirs.
void Generator::openScope(Scope& scope, Location where, std::span<Variable* const> parameters) {
    if (scope.onHeap) moveToHeap(scope, where, parameters);
    for (Variable* const variable : scope.variables) {
        const bool used = variable->written || variable->usedUnset;
        if (!used || variable->captured || std::ranges::count(parameters, variable) > 0) continue;
        variable->place = scope.parent ? temporary(variable->types).place : code_.addGlobal();
        if (scope.parent && variable->usedUnset) move(targetOf(*variable), {code_.constant({})}, Types::nothing, where);
    }
}

void Generator::moveToHeap(Scope& scope, Location where, std::span<Variable* const> parameters) {
    std::vector<std::pair<const Variable*, Operand>> arrived;
    for (const Variable* const parameter : parameters) {
        if (parameter->captured) arrived.emplace_back(parameter, parameter->place);
    }
    const Scope* const outer = heapScopeAround(scope.parent);
    scope.place = code_.allocate(RegisterKind::Owning);
    code_.emit(Op::NewScope, where, scope.place, outer ? outer->place : code_.constant({}), placeCells(scope, where));
    for (const auto& [parameter, place] : arrived)
        code_.emit(Op::Move, where, parameter->place, place, 0, option::take);
}

/// Points a scope's captured variables at their cells, and counts them.
int Generator::placeCells(Scope& scope, Location where) {
    int cells = 0;
    for (Variable* const variable : scope.variables) {
        if (variable->captured) variable->place = cellOf(scope.place, ++cells, where);
    }
    return cells;
}

Operand Generator::cellOf(Operand scope, int index, Location where) const {
    if (scope >= Cell::limit || index >= Cell::limit) {
        program_.sources.fail(where,
                              "a routine that shares variables may have at most " + std::to_string(Cell::limit - 2));
    }
    return Cell::at(scope, index);
}

void Generator::leaveRoutine(const Node& statement) {
    const Location where = statement.where;
    const bool hasValue = !statement.children.empty();
    if (inlining_) {
        if (inlining_->result.place == noOperand) {
            if (hasValue) read(statement[0]);
        } else if (hasValue) {
            compute(statement[0], inlining_->result);
        } else {
            move(inlining_->result, {code_.constant({})}, Types::nothing, where);
        }
        if (&statement != inlining_->last) code_.emitJump(Op::Jump, where, inlining_->end);
    } else if (routine_->kind == RoutineKind::Function) {
        code_.emit(Op::ReturnValue, where, hasValue ? read(statement[0]).place : code_.constant({}), routine_->index);
    } else {
        code_.emit(routine_->kind == RoutineKind::Task ? Op::EndTask : Op::Return, where, 0, routine_->index);
    }
}

/// With no place in the target, the result is dropped. So it is in the two that follow.
void Generator::call(const Node& node, Target target) {
    const Routine& callee = *node.routine;
    if (callee.inlined) return callInlined(node, target);

    std::vector<Operand> arguments = readAll(node.children);
    if (callee.breaks) arguments.push_back(exits_.back().flag);
    if (const Scope* const scope = heapScopeAround(callee.outer)) arguments.push_back(scope->place);
    // A `break` cuts an assignment short, so the result must not land in its variable.
    const bool direct = target.place != noOperand && !callee.breaks;
    const Target result = direct || callee.kind != RoutineKind::Function ? target : temporary(node.types);
    code_.emit(callee.kind == RoutineKind::Task ? Op::Start : Op::Call, node.where, result.place, callee.index,
               code_.addArguments(arguments), static_cast<Operand>(arguments.size()));
    if (!callee.breaks) return;

    ++exits_.back().breakingCalls;
    pollExit(exits_.back(), node.where);
    if (target.place != noOperand) move(target, {result.place}, node.types, node.where);
}

void Generator::callNative(const Node& node, Target target) {
    std::vector<Operand> arguments = readAll(node.children, node.builtin->reals);
    for (Operand& argument : arguments) {
        if (!Cell::is(argument)) continue;
        const Operand borrowed = code_.allocate(RegisterKind::Borrowed);
        code_.emit(Op::Copy, node.where, borrowed, std::exchange(argument, borrowed));
    }
    if (target.place == noOperand && node.types.mayBe(Types::array)) target = temporary(node.types);
    code_.emit(target.place == noOperand ? Op::Perform
               : target.owning           ? Op::CallNative
                                         : Op::Ask,
               node.where, target.place, code_.numberOf(*node.builtin), code_.addArguments(arguments));
}

void Generator::callInlined(const Node& node, Target target) {
    const Routine& callee = *node.routine;
    const Node& body = *callee.body;
    for (std::size_t i = 0; i < callee.parameters.size(); ++i) bindParameter(*callee.parameters[i], node, i);

    const Node end{.kind = Kind::Return, .where = callee.where};
    const bool endsInReturn = !body.children.empty() && body.children.back()->kind == Kind::Return;
    Inlining inlining{.end = code_.newLabel(), .result = target, .last = endsInReturn ? body.children.back() : &end};
    Inlining* const outer = std::exchange(inlining_, &inlining);
    exits_.emplace_back();
    code_.beginInlinedBlock(callee.name, node.where);
    openScope(*body.scope, node.where, callee.parameters);
    statementsOf(body);
    code_.endBlock();
    if (!endsInReturn && node.types.mayBe(Types::nothing)) leaveRoutine(end);
    code_.bind(inlining.end);
    exits_.pop_back();
    inlining_ = outer;
}

/// A parameter that never changes can be another name for a constant, or for a variable that will not change either.
void Generator::bindParameter(Variable& parameter, const Node& call, std::size_t index) {
    const Node& argument = call[index];
    const bool steady = argument.kind == Kind::Constant ||
                        (argument.isRead() && !mayChange(*argument.variable, call.children.subspan(index + 1)) &&
                         !mayChange(*argument.variable, {&call.routine->body, 1}));
    if (steady && !parameter.reassigned) {
        parameter.place = read(argument).place;
        return;
    }
    const Target target = temporary(parameter.types);
    compute(argument, target);
    parameter.place = target.place;
    if (target.owning && argument.isRead()) code_.emptyWhenFreed(target.place, call.where);
}

}  // namespace tamakaze::script
