#pragma once

#include "script/examiner.hpp"
#include "script/symbols.hpp"

namespace tamakaze::script {

/// Turns syntax into a tree. See `resolve`.
class Resolver {
public:
    Resolver(const ParsedScript& script, Names& names, const Library& library, Audience audience, Tree& tree);

    void run();

private:
    using Kind = Node::Kind;

    /// Where the walk is within the routine that it is in.
    struct Context {
        Routine* routine = nullptr;
        int loops = 0;
        std::vector<Node*> returns;
    };

    /// Unwinds a use of a name whose fault was told before.
    struct AlreadyTold {};

    /// In an examination, a fault is reported, and a constant takes the place of what has it.
    template <class Step>
    Node* recovering(const Syntax& syntax, Step step) {
        try {
            return step();
        } catch (const Fault& fault) {
            if (!script_.examination) throw;
            script_.examination->examiner.error(fault.diagnostic);
        } catch (const AlreadyTold&) {
        }
        return constant({}, whereIs(syntax));
    }

    // resolve_statements.cpp
    Scope& enterScope();
    Node* leaveScope(Location where, std::span<Node* const> statements);
    Symbol& declare(NameId name, Location where, Symbol meaning);
    Symbol& declareVariable(NameId name, Location where);
    void checkUnique(const Syntax& name);
    void hoist(const Syntax& statement);
    void declareRoutine(const Syntax& syntax);

    std::vector<Node*> statementsOf(const Syntax& block);
    Node* block(const Syntax& syntax);
    Node* loopBody(const Syntax& syntax);
    Node* statement(const Syntax& syntax);
    Node* assignment(const Syntax& syntax);
    Node* jump(const Syntax& syntax);
    Node* returnStatement(const Syntax& syntax);
    Node* branches(const Syntax& syntax);
    Node* alternative(const Syntax& syntax);
    Node* loop(const Syntax& syntax);
    Node* range(const Syntax& syntax);
    void routine(const Syntax& syntax);
    void returnThrough(Variable& result, std::vector<Node*>& statements);
    Node* assign(Variable& variable, Location where, Node* value);

    // resolve_expressions.cpp
    Node* expression(const Syntax& syntax);
    std::vector<Node*> expressions(std::span<const Syntax> list);
    Symbol& lookUp(const Syntax& name);
    Variable& target(const Syntax& name);
    Node* use(const Syntax& name, const Syntax* call, bool forValue);
    Node* callOf(const Symbol& callee, Location where, std::span<Node* const> arguments);
    Node* text(const Syntax& syntax);
    Node* array(const Syntax& syntax);
    Node* prefix(const Syntax& syntax);
    Node* binary(const Syntax& syntax);
    Node* relation(Op jump, Location where, Node* left, Node* right);
    Node* applyOperator(Op op, Location where, std::initializer_list<Node*> operands);
    const Symbol* redefinitionOf(Op op) const;
    Node* operation(Op op, Location where, std::span<Node* const> operands);
    Node* constant(Value value, Location where);
    Node* read(Variable& variable, Location where, Kind kind = Kind::Read);
    static Op operatorOf(char mark);
    static std::vector<NameId> internOperators(Names& names);

    const Token& tokenOf(const Syntax& syntax) const { return script_.tokens.details[syntax.token]; }
    char markOf(const Syntax& syntax) const { return script_.tokens.kinds[syntax.token]; }
    Location whereIs(const Syntax& syntax) const { return tokenOf(syntax).where; }
    NameId nameOf(const Syntax& name) const { return tokenOf(name).meaning; }
    std::string_view textOf(const Syntax& syntax) const { return script_.sources.textOf(tokenOf(syntax)); }

    const ParsedScript& script_;
    const Names& names_;
    Tree& tree_;
    NameId resultName_;
    std::vector<NameId> operatorNames_;  ///< By instruction.
    Symbols symbols_;
    Scope* scope_ = nullptr;
    Context context_;
};

}  // namespace tamakaze::script
