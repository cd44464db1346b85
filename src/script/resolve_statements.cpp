#include <fmt/core.h>

#include "script/resolver.hpp"

namespace tamakaze::script {
namespace {

RoutineKind routineKindOf(char keyword) {
    switch (keyword) {
        case token::function: return RoutineKind::Function;
        case token::task: return RoutineKind::Task;
        case token::sub: return RoutineKind::Sub;
        default: return RoutineKind::Event;
    }
}

std::span<const Syntax> parametersOf(const Syntax& routine) {
    return routine.children.subspan(1, routine.children.size() - 2);
}

}  // namespace

Resolver::Resolver(const ParsedScript& script, Names& names, const Library& library, Audience audience, Tree& tree)
    : script_(script),
      names_(names),
      tree_(tree),
      resultName_(names.intern("result")),
      operatorNames_(internOperators(names)),
      symbols_(names, library, audience) {}

void resolve(const ParsedScript& script, Names& names, const Library& library, Audience audience, Tree& tree) {
    Resolver(script, names, library, audience, tree).run();
}

void Resolver::run() {
    context_.routine = &tree_.routines.emplace_back();
    enterScope();
    context_.routine->body = leaveScope({}, statementsOf(script_.root));
}

Scope& Resolver::enterScope() { return *(scope_ = &tree_.scopes.emplace_back(Scope{.parent = scope_})); }

Node* Resolver::leaveScope(Location where, std::span<Node* const> statements) {
    symbols_.leave(*scope_);
    Node* const node = tree_.add(Kind::Block, where, statements);
    node->scope = std::exchange(scope_, scope_->parent);
    return node;
}

Symbol& Resolver::declare(NameId name, Location where, Symbol meaning) {
    meaning.name = name;
    meaning.where = where;
    meaning.scope = scope_;
    meaning.declaredIn = context_.routine;
    return symbols_.declare(meaning);
}

Symbol& Resolver::declareVariable(NameId name, Location where) {
    return declare(name, where, {.variable = tree_.addVariable(*scope_)});
}

void Resolver::checkUnique(const Syntax& name) {
    const Symbol* const earlier = scope_->parent ? symbols_.findDeclared(nameOf(name)) : symbols_.find(nameOf(name));
    if (!earlier) return;
    if (earlier->builtin && !earlier->builtin->givesWay) {
        script_.sources.fail(whereIs(name),
                             fmt::format("'{}' is built in, and cannot be declared at the top level", textOf(name)));
    }
    if (earlier->scope == scope_) {
        script_.sources.fail(whereIs(name), fmt::format("'{}' is declared twice in one block", textOf(name)),
                             "the first is at " + script_.sources.describe(earlier->where));
    }
}

/// A name is visible in the whole of its block, before its declaration too.
void Resolver::hoist(const Syntax& statement) {
    switch (statement.kind) {
        case Syntax::Kind::Declaration:
            recovering(statement, [&] { return checkUnique(statement.children[0]), nullptr; });
            declareVariable(nameOf(statement.children[0]), whereIs(statement.children[0]));
            break;
        case Syntax::Kind::Routine: declareRoutine(statement); break;
        // ph3 quirk: `ascent (let i ...)` also declares an `i` in the block around it.
        case Syntax::Kind::Range: hoist(statement.children[0]); break;
        default: break;
    }
}

void Resolver::declareRoutine(const Syntax& syntax) {
    const Syntax& name = syntax.children[0];
    recovering(name, [&] { return checkUnique(name), nullptr; });
    Routine& routine = tree_.routines.emplace_back(
        Routine{.kind = routineKindOf(markOf(syntax)), .name = textOf(name), .where = whereIs(name), .outer = scope_});
    routine.parameters.resize(parametersOf(syntax).size());
    declare(nameOf(name), routine.where, {.routine = &routine});
    scope_->declaresRoutines = true;

    if (routine.kind != RoutineKind::Event) return;
    recovering(syntax, [&] {
        if (scope_->parent) script_.sources.fail(whereIs(syntax), "an '@' block may stand only at the top level");
        return nullptr;
    });
    const auto* const event = std::ranges::find(eventNames, routine.name);
    if (event != std::end(eventNames)) {
        tree_.events[event - eventNames] = &routine;
    } else if (script_.examination) {
        script_.examination->examiner.declaresUnknownEvent(routine.name, script_.sources.siteOf(routine.where));
    }
}

std::vector<Node*> Resolver::statementsOf(const Syntax& block) {
    for (const Syntax& child : block.children) hoist(child);
    std::vector<Node*> statements;
    statements.reserve(block.children.size());
    for (const Syntax& child : block.children) {
        if (Node* const node = recovering(child, [&] { return statement(child); })) statements.push_back(node);
    }
    return statements;
}

Node* Resolver::block(const Syntax& syntax) {
    enterScope();
    return leaveScope(whereIs(syntax), statementsOf(syntax));
}

Node* Resolver::loopBody(const Syntax& syntax) {
    ++context_.loops;
    Node* const body = block(syntax);
    --context_.loops;
    return body;
}

/// Null for one that does nothing at run time.
Node* Resolver::statement(const Syntax& syntax) {
    const auto children = syntax.children;
    switch (syntax.kind) {
        case Syntax::Kind::Name: return use(syntax, nullptr, false);
        case Syntax::Kind::Call: return use(children[0], &syntax, false);
        case Syntax::Kind::Declaration:
            if (children.size() == 1) return nullptr;
            return assign(target(children[0]), whereIs(children[0]), expression(children[1]));
        case Syntax::Kind::Assignment: return assignment(syntax);
        case Syntax::Kind::Element: {
            Variable& array = target(children[0]);
            Node* const node = tree_.add(Kind::SetElement, whereIs(children[0]), expressions(children.subspan(1)));
            node->variable = &array;
            return node;
        }
        case Syntax::Kind::Jump: return jump(syntax);
        case Syntax::Kind::If: return branches(syntax);
        case Syntax::Kind::Alternative: return alternative(syntax);
        case Syntax::Kind::Loop: return loop(syntax);
        case Syntax::Kind::Range: return range(syntax);
        case Syntax::Kind::Routine: routine(syntax); return nullptr;
        default: return block(syntax);
    }
}

Node* Resolver::assign(Variable& variable, Location where, Node* value) {
    Node* const node = tree_.add(Kind::Assign, where, {value});
    node->variable = &variable;
    return node;
}

Node* Resolver::assignment(const Syntax& syntax) {
    Variable& variable = target(syntax.children[0]);
    const Location where = whereIs(syntax.children[0]);
    if (markOf(syntax) == '=') return assign(variable, where, expression(syntax.children[1]));

    Node* const old = read(variable, where);
    if (markOf(syntax) != token::update) {
        return assign(variable, where, applyOperator(operatorOf(markOf(syntax)), whereIs(syntax), {old}));
    }
    const Op op = operatorOf(textOf(syntax)[0]);
    return assign(variable, where, applyOperator(op, whereIs(syntax), {old, expression(syntax.children[1])}));
}

Node* Resolver::jump(const Syntax& syntax) {
    if (markOf(syntax) == token::returnWord) return returnStatement(syntax);
    if (markOf(syntax) == token::yield) return tree_.add(Kind::Yield, whereIs(syntax));
    if (context_.loops == 0) context_.routine->breaks = true;
    return tree_.add(Kind::Break, whereIs(syntax));
}

Node* Resolver::returnStatement(const Syntax& syntax) {
    const Location where = whereIs(syntax);
    Routine& routine = *context_.routine;
    routine.returns = true;
    if (syntax.children.empty()) return context_.returns.emplace_back(tree_.add(Kind::Return, where));

    Symbol* const result = symbols_.findDeclared(resultName_);
    if (!result || !result->variable || result->declaredIn != &routine) {
        script_.sources.fail(where, "only a function can return a value");
    }
    Node* const value = expression(syntax.children[0]);
    // The routine's body decides whether its own `result` is needed: see `returnThrough`.
    const bool isOwn = routine.kind == RoutineKind::Function && result->scope->parent == routine.outer &&
                       result->variable == result->scope->variables.front();
    if (isOwn) return context_.returns.emplace_back(tree_.add(Kind::Return, where, {value}));

    // ph3 quirk: the value goes to the nearest variable of that name, and the function does not give it.
    result->writtenOrShared = true;
    Node* const leave = context_.returns.emplace_back(tree_.add(Kind::Return, where));
    return tree_.add(Kind::Sequence, where, {assign(*result->variable, where, value), leave});
}

Node* Resolver::branches(const Syntax& syntax) {
    std::vector<Node*> parts;
    for (const Syntax& part : syntax.children) {
        parts.push_back(part.kind == Syntax::Kind::Block ? block(part) : expression(part));
    }
    return tree_.add(Kind::If, whereIs(syntax), parts);
}

Node* Resolver::alternative(const Syntax& syntax) {
    const Location where = whereIs(syntax);
    Variable& subject = *tree_.addVariable(enterScope());
    Node* const setSubject = assign(subject, where, expression(syntax.children[0]));
    std::vector<Node*> parts;
    for (const Syntax& branch : syntax.children.subspan(1)) {
        if (branch.kind == Syntax::Kind::Block) {
            parts.push_back(block(branch));
            break;
        }
        std::vector<Node*> tests;
        for (const Syntax& value : branch.children.first(branch.children.size() - 1)) {
            Node* const left = read(subject, where, Kind::ReadOrVoid);
            tests.push_back(relation(Op::JumpIfEqual, whereIs(value), left, expression(value)));
        }
        parts.push_back(tree_.add(Kind::Or, whereIs(branch), tests));
        parts.push_back(block(branch.children.back()));
    }
    Node* const statements[] = {setSubject, tree_.add(Kind::If, where, parts)};
    return leaveScope(where, statements);
}

Node* Resolver::loop(const Syntax& syntax) {
    const Location where = whereIs(syntax);
    const bool endless = syntax.children.size() == 1;
    Node* const head = endless ? constant(Value::boolean(true), where) : expression(syntax.children[0]);
    const Kind kind = endless || markOf(syntax) == token::whileWord ? Kind::While : Kind::Repeat;
    return tree_.add(kind, where, {head, loopBody(syntax.children.back())});
}

/// `ascent (i in a..b)` is `while (b > count) { let i = count; ... } then count++`, with `count` starting at a.
/// `descent` is `while (a < count) { count--; let i = count; ... }`, from b.
Node* Resolver::range(const Syntax& syntax) {
    const Location where = whereIs(syntax);
    const bool rising = markOf(syntax) == token::ascent;
    Scope& outside = enterScope();
    Variable* ends[] = {tree_.addVariable(outside), tree_.addVariable(outside)};
    std::vector<Node*> statements = {assign(*ends[0], where, expression(syntax.children[1])),
                                     assign(*ends[1], where, expression(syntax.children[2]))};
    Variable& count = *ends[rising ? 0 : 1];
    const auto current = [&] { return read(count, where, Kind::ReadOrVoid); };
    Node* const limit = read(*ends[rising ? 1 : 0], where, Kind::ReadOrVoid);
    Node* const condition = relation(rising ? Op::JumpIfGreater : Op::JumpIfLess, where, limit, current());
    Node* const step =
        assign(count, where, applyOperator(rising ? Op::Successor : Op::Predecessor, where, {current()}));

    enterScope();
    const Syntax& head = syntax.children[0];
    const Syntax& name = head.kind == Syntax::Kind::Name ? head : head.children[0];
    const Symbol& counter = declareVariable(nameOf(name), whereIs(name));
    ++context_.loops;
    std::vector<Node*> turn = statementsOf(syntax.children[3]);
    --context_.loops;
    if (counter.writtenOrShared) {
        turn.insert(turn.begin(), assign(*counter.variable, where, current()));
    } else {  // Nothing can tell a copy from the count itself.
        std::erase(scope_->variables, counter.variable);
        for (Node* const reading : counter.reads) reading->variable = &count;
    }
    if (!rising) turn.insert(turn.begin(), step);
    Node* const body = leaveScope(where, turn);

    statements.push_back(rising ? tree_.add(Kind::While, where, {condition, body, step})
                                : tree_.add(Kind::While, where, {condition, body}));
    return leaveScope(where, statements);
}

void Resolver::routine(const Syntax& syntax) {
    Routine* const declared = symbols_.findDeclared(nameOf(syntax.children[0]))->routine;
    if (!declared) return;  // An examination has gone on past a variable of the same name.
    Routine& routine = *declared;
    Context outer = std::exchange(context_, {.routine = &routine});
    enterScope();
    const Symbol* const result =
        routine.kind == RoutineKind::Function ? &declareVariable(resultName_, routine.where) : nullptr;
    routine.parameters.clear();
    for (const Syntax& name : parametersOf(syntax)) {
        routine.parameters.push_back(declareVariable(nameOf(name), whereIs(name)).variable);
    }

    std::vector<Node*> statements = statementsOf(syntax.children.back());
    if (result && (result->writtenOrShared || !result->reads.empty())) {
        returnThrough(*result->variable, statements);
    } else if (result) {
        std::erase(scope_->variables, result->variable);
    }
    routine.body = leaveScope(routine.where, statements);
    context_ = std::move(outer);
}

/// For a function that names its `result`: each way out gives that variable, after storing any value in it.
void Resolver::returnThrough(Variable& result, std::vector<Node*>& statements) {
    const auto giveResult = [&](Location where) {
        return tree_.add(Kind::Return, where, {read(result, where, Kind::ReadOrVoid)});
    };
    for (Node* const node : context_.returns) {
        Node* const leave = giveResult(node->where);
        *node = node->children.empty()
                    ? *leave
                    : *tree_.add(Kind::Sequence, node->where, {assign(result, node->where, node->children[0]), leave});
    }
    statements.push_back(giveResult(context_.routine->where));
}

}  // namespace tamakaze::script
