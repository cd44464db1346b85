#include <fmt/core.h>

#include "base/limits.hpp"
#include "script/resolver.hpp"

namespace tamakaze::script {
namespace {

/// ph3 quirk: an operator calls whichever function bears its name.
constexpr std::pair<Op, std::string_view> operatorFunctions[] = {{Op::Add, "add"},
                                                                 {Op::Subtract, "subtract"},
                                                                 {Op::Multiply, "multiply"},
                                                                 {Op::Divide, "divide"},
                                                                 {Op::Remainder, "remainder"},
                                                                 {Op::Power, "power"},
                                                                 {Op::Negate, "negative"},
                                                                 {Op::Not, "not"},
                                                                 {Op::Absolute, "absolute"},
                                                                 {Op::Compare, "compare"},
                                                                 {Op::Successor, "successor"},
                                                                 {Op::Predecessor, "predecessor"},
                                                                 {Op::Index, "index_"},
                                                                 {Op::Slice, "slice"},
                                                                 {Op::Append, "append"},
                                                                 {Op::Concatenate, "concatenate"}};

bool isConstant(const Node* node) { return node->kind == Node::Kind::Constant; }

std::optional<double> fold(Op op, std::span<Node* const> operands) {
    const auto isReal = [](const Node* node) { return isConstant(node) && node->constant->isReal(); };
    if (!std::ranges::all_of(operands, isReal)) return std::nullopt;
    const double x = operands.front()->constant->real(), y = operands.back()->constant->real();
    switch (op) {
        case Op::Negate: return -x;
        case Op::Add: return x + y;
        case Op::Subtract: return x - y;
        case Op::Multiply: return x * y;
        case Op::Divide: return x / y;
        default: return std::nullopt;
    }
}

std::string counted(std::size_t arguments) {
    return fmt::format("{} argument{}", arguments, arguments == 1 ? "" : "s");
}

}  // namespace

std::vector<NameId> Resolver::internOperators(Names& names) {
    std::vector<NameId> ids;
    for (const auto& [op, name] : operatorFunctions) {
        const auto index = static_cast<std::size_t>(op);
        ids.resize(std::max(ids.size(), index + 1));
        ids[index] = names.intern(name);
    }
    return ids;
}

Op Resolver::operatorOf(char mark) {
    switch (mark) {
        case '+': return Op::Add;
        case '-': return Op::Subtract;
        case '*': return Op::Multiply;
        case '/': return Op::Divide;
        case '%': return Op::Remainder;
        case '^': return Op::Power;
        case '~': return Op::Concatenate;
        case '<': return Op::JumpIfLess;
        case '>': return Op::JumpIfGreater;
        case token::lessEqual: return Op::JumpIfLessEqual;
        case token::greaterEqual: return Op::JumpIfGreaterEqual;
        case token::equal: return Op::JumpIfEqual;
        case token::notEqual: return Op::JumpIfNotEqual;
        case token::increment: return Op::Successor;
        default: return Op::Predecessor;
    }
}

Node* Resolver::expression(const Syntax& syntax) {
    const Location where = whereIs(syntax);
    const auto children = syntax.children;
    switch (syntax.kind) {
        case Syntax::Kind::Literal:
            return constant(script_.sources.fileOf(where).literals[tokenOf(syntax).meaning], where);
        case Syntax::Kind::Text: return text(syntax);
        case Syntax::Kind::Name: return recovering(syntax, [&] { return use(syntax, nullptr, true); });
        case Syntax::Kind::Call: return recovering(syntax, [&] { return use(children[0], &syntax, true); });
        case Syntax::Kind::Array: return array(syntax);
        case Syntax::Kind::Prefix: return prefix(syntax);
        case Syntax::Kind::Index:
            if (children.size() == 2)
                return applyOperator(Op::Index, where, {expression(children[0]), expression(children[1])});
            return applyOperator(Op::Slice, where,
                                 {expression(children[0]), expression(children[1]), expression(children[2])});
        default: return binary(syntax);
    }
}

std::vector<Node*> Resolver::expressions(std::span<const Syntax> list) {
    std::vector<Node*> nodes;
    nodes.reserve(list.size());
    for (const Syntax& item : list) nodes.push_back(expression(item));
    return nodes;
}

Symbol& Resolver::lookUp(const Syntax& name) {
    Symbol* const symbol = symbols_.find(nameOf(name));
    if (!symbol) {
        if (script_.examination && !script_.examination->doubtful.insert(nameOf(name)).second) throw AlreadyTold();
        script_.sources.fail(whereIs(name), fmt::format("'{}' is not declared", textOf(name)),
                             symbols_.suggestFor(nameOf(name)));
    }
    if (script_.examination && symbol->builtin) {
        script_.examination->examiner.uses(*symbol->builtin, script_.sources.siteOf(whereIs(name)));
    }
    if (symbol->declaredIn != context_.routine) symbol->writtenOrShared = true;
    return *symbol;
}

Variable& Resolver::target(const Syntax& name) {
    Symbol& symbol = lookUp(name);
    if (!symbol.variable) script_.sources.fail(whereIs(name), fmt::format("'{}' is not a variable", textOf(name)));
    symbol.writtenOrShared = true;
    return *symbol.variable;
}

/// A name with or without arguments, in an expression or as a statement.
Node* Resolver::use(const Syntax& name, const Syntax* call, bool forValue) {
    Symbol& symbol = lookUp(name);
    const Location where = whereIs(name);
    if (symbol.variable) {
        if (call || !forValue)
            script_.sources.fail(where, fmt::format("'{}' is a variable, and cannot be called", textOf(name)));
        return symbol.reads.emplace_back(read(*symbol.variable, where));
    }
    if (forValue && symbol.routine && symbol.routine->kind != RoutineKind::Function) {
        script_.sources.fail(
            where, fmt::format("'{}' gives no value: only a function may be called in an expression", textOf(name)),
            "it is declared at " + script_.sources.describe(symbol.where));
    }
    return callOf(symbol, where, call ? expressions(call->children.subspan(1)) : std::vector<Node*>());
}

Node* Resolver::callOf(const Symbol& callee, Location where, std::span<Node* const> arguments) {
    const Builtin* const builtin = callee.builtin;
    const std::size_t arity = builtin ? builtin->arity : callee.routine->parameters.size();
    if (arguments.size() != arity) {
        script_.sources.fail(
            where, fmt::format("{} takes {}, got {}", names_.spelling(callee.name), counted(arity), arguments.size()),
            builtin ? "expected " + builtin->signature : "it is declared at " + script_.sources.describe(callee.where));
    }
    if (builtin && builtin->isConstant()) return constant(builtin->constant, where);
    if (builtin && builtin->instruction) return operation(*builtin->instruction, where, arguments);

    Node* const node = tree_.add(builtin ? Kind::Native : Kind::Call, where, arguments);
    if (builtin) {
        node->builtin = builtin;
    } else {
        node->routine = callee.routine;
    }
    return node;
}

Node* Resolver::text(const Syntax& syntax) {
    if (syntax.children.size() == 1) return expression(syntax.children[0]);
    std::u16string joined;
    for (const Node* const piece : expressions(syntax.children)) joined += piece->constant->toText();
    return constant(Value::string(joined), whereIs(syntax));
}

/// A literal is a series of `append`s to the empty string.
Node* Resolver::array(const Syntax& syntax) {
    const Location where = whereIs(syntax);
    const std::vector<Node*> elements = expressions(syntax.children);
    if (redefinitionOf(Op::Append)) {
        if (elements.size() > limits::syntaxHeight)
            script_.sources.fail(where, "this array is too long for a script's own 'append'");
        Node* appended = constant(Value::array({}), where);
        for (Node* const element : elements) appended = applyOperator(Op::Append, where, {appended, element});
        return appended;
    }

    std::vector<Value> values;
    for (const Node* const element : elements) {
        if (!isConstant(element) || element->constant->type() != elements[0]->constant->type()) {
            return tree_.add(Kind::Array, where, elements);
        }
        values.push_back(*element->constant);
    }
    return constant(Value::array(values), where);
}

Node* Resolver::prefix(const Syntax& syntax) {
    Node* const operand = expression(syntax.children[0]);
    const char mark = markOf(syntax);
    if (mark == '+') return operand;
    return applyOperator(mark == '-' ? Op::Negate : mark == '!' ? Op::Not : Op::Absolute, whereIs(syntax), {operand});
}

Node* Resolver::binary(const Syntax& syntax) {
    const Location where = whereIs(syntax);
    Node* const left = expression(syntax.children[0]);
    Node* const right = expression(syntax.children[1]);
    const char mark = markOf(syntax);
    if (mark == token::both || mark == token::either)
        return tree_.add(mark == token::both ? Kind::And : Kind::Or, where, {left, right});
    const Op op = operatorOf(mark);
    return isJump(op) ? relation(op, where, left, right) : applyOperator(op, where, {left, right});
}

Node* Resolver::relation(Op jump, Location where, Node* left, Node* right) {
    if (redefinitionOf(Op::Compare)) {
        Node* const order[] = {applyOperator(Op::Compare, where, {left, right})};
        left = operation(Op::ToReal, where, order);
        right = constant(Value(0.0), where);
    }
    Node* const node = tree_.add(Kind::Relation, where, {left, right});
    node->op = jump;
    return node;
}

Node* Resolver::applyOperator(Op op, Location where, std::initializer_list<Node*> operands) {
    const Symbol* const own = redefinitionOf(op);
    return own ? callOf(*own, where, operands) : operation(op, where, operands);
}

/// A variable that takes an operator's name, such as `power`, leaves the operator alone. (ph3 crashes.)
const Symbol* Resolver::redefinitionOf(Op op) const {
    const Symbol* symbol = symbols_.findDeclared(operatorNames_[static_cast<std::size_t>(op)]);
    while (symbol && !(symbol->routine && symbol->routine->kind == RoutineKind::Function)) symbol = symbol->hidden;
    return symbol;
}

Node* Resolver::operation(Op op, Location where, std::span<Node* const> operands) {
    if (const std::optional<double> folded = fold(op, operands)) return constant(Value(*folded), where);
    Node* const node = tree_.add(Kind::Operation, where, operands);
    node->op = op;
    return node;
}

Node* Resolver::constant(Value value, Location where) {
    Node* const node = tree_.add(Kind::Constant, where);
    node->constant = &tree_.constants.emplace_back(std::move(value));
    return node;
}

Node* Resolver::read(Variable& variable, Location where, Kind kind) {
    Node* const node = tree_.add(kind, where);
    node->variable = &variable;
    return node;
}

}  // namespace tamakaze::script
