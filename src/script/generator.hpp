#pragma once

#include "script/assembler.hpp"
#include "script/tree.hpp"

namespace tamakaze::script {

/// Turns a typed tree into instructions. See `generate`.
class Generator {
public:
    Generator(Tree& tree, Program& program, bool fuse)
        : tree_(tree), program_(program), code_(program, fuse), fuse_(fuse) {}

    void run();

private:
    using Kind = Node::Kind;
    using Nodes = std::span<Node* const>;

    /// Where a value is to go.
    struct Target {
        Operand place = noOperand;
        bool owning = false;  ///< It may hold an array now, so no raw instruction may write it.
    };

    /// Where a value is.
    struct Source {
        Operand place = noOperand;
        Operand options = 0;  ///< `option::take`, if it is a temporary that owns its value.
    };

    /// Where a `break` goes: past a loop, or out of a routine.
    ///
    /// A stray `break` in a callee or a task comes here too. Each routine that one can leave has a flag in a heap
    /// scope, linked to the flag of its caller, and so on up to the nearest loop. The `break` sets them all, and each
    /// caller looks at its own after the call, and again after each later statement in case a task has set it since.
    struct Exit {
        Label label;
        Operand flag = noOperand;
        int breakingCalls = 0;
        bool isLoop = false;
    };

    /// Where a `return` goes in an inlined routine.
    struct Inlining {
        Label end;
        Target result;
        const Node* last = nullptr;  ///< The final statement, which has no need to jump.
    };

    // generate_routines.cpp
    void routine(const Routine& routine);
    void receiveScopes(const Routine& routine);
    void openScope(Scope& scope, Location where, std::span<Variable* const> parameters);
    void moveToHeap(Scope& scope, Location where, std::span<Variable* const> parameters);
    int placeCells(Scope& scope, Location where);
    Operand cellOf(Operand scope, int index, Location where) const;
    void leaveRoutine(const Node& statement);
    void call(const Node& node, Target target);
    void callNative(const Node& node, Target target);
    void callInlined(const Node& node, Target target);
    void bindParameter(Variable& parameter, const Node& call, std::size_t index);

    // generate_statements.cpp
    void statement(const Node& node);
    void discard(const Node& node);
    void block(const Node& node);
    void statementsOf(const Node& block);
    void assign(const Node& node);
    void setElement(const Node& node);
    void branches(const Node& node);
    void repeat(const Node& node);
    void loopWhile(const Node& node);
    bool countUp(const Node& loop, Label top);
    Exit beginLoop(const Node& loop);
    void turn(const Node& loop, const Exit& exit);
    Operand newFlag(Operand link, Location where);
    void pollExit(const Exit& exit, Location where);
    void breakOut(const Node& node);

    // generate_expressions.cpp
    Source read(const Node& node, Nodes later = {});
    Operand readReal(const Node& node, Nodes later = {});
    Operand readVariable(const Node& node);
    std::vector<Operand> readAll(Nodes nodes, std::uint64_t reals = 0);
    void compute(const Node& node, Target target);
    void computeIn(const Node& node, Target target);
    void move(Target target, Source source, Types types, Location where);
    void operation(const Node& node, Target target);
    void arithmetic(Op op, const Node& node, Operand result);
    void edit(const Node& node, Operand result, Operand options);
    void arrayLiteral(const Node& node, Operand result);
    void logic(const Node& node, Target target);
    void truthOf(const Node& node, Operand result);
    void branch(const Node& condition, bool when, Label target);
    void branchOnLogic(const Node& condition, bool when, Label target);
    void branchOnRelation(const Node& relation, bool when, Label target);
    Target temporary(Types types);
    Operand real(double number) { return code_.constant(Value(number)); }

    static Target targetOf(const Variable& variable) { return {variable.place, variable.types.mayBe(Types::array)}; }
    static bool mayChange(const Variable& variable, Nodes nodes);

    Tree& tree_;
    Program& program_;
    Assembler code_;
    bool fuse_;
    const Routine* routine_ = nullptr;
    std::vector<Exit> exits_;
    Inlining* inlining_ = nullptr;
};

}  // namespace tamakaze::script
