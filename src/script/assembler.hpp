#pragma once

#include <array>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "script/program.hpp"

namespace tamakaze::script {

/// See the top of `instructions.hpp`.
enum class RegisterKind : std::uint8_t { Plain, Owning, Borrowed };

struct Label {
    int id = 0;
};

/// Writes a program: hands out registers, statics and labels, and links each routine when it is finished.
class Assembler {
public:
    /// If `chain`, an instruction may take the result of the one before from a processor register.
    Assembler(Program& program, bool chain) : program_(program), chain_(chain) {}

    void beginRoutine(std::string_view name, RoutineKind kind);
    void endRoutine();
    void finish();

    void beginBlock();
    void beginInlinedBlock(std::string_view name, Location calledAt);
    void endBlock();

    void emit(Op op, Location where, Operand a = 0, Operand b = 0, Operand c = 0, Operand d = 0);
    void emitJump(Op op, Location where, Label target, Operand b = 0, Operand c = 0);
    Label newLabel();
    void bind(Label label);
    /// Numbers the code since the last label, in which each instruction is reached only through those before it.
    int stretch() const { return stretch_; }

    Operand addGlobal();
    Operand constant(const Value& value);
    Operand addArguments(std::span<const Operand> arguments);
    Operand numberOf(const Builtin& native);

    /// Registers are freed in bulk, back to a mark.
    Operand allocate(RegisterKind kind);
    std::size_t mark() const { return inUse_.size(); }
    void freeTo(std::size_t mark);
    /// Has an owning register emptied when it is freed. If it kept a variable's array, the next write would copy that.
    void emptyWhenFreed(Operand owning, Location where);

private:
    struct Register {
        Operand number;
        RegisterKind kind;
        std::optional<Location> emptyAt;
    };

    int here() const { return static_cast<int>(program_.code.size()); }
    Operand addStatic(Value value);
    void setTolls(const Program::Routine& routine);
    void link(const Program::Routine& routine);

    Program& program_;
    bool chain_;
    int stretch_ = 0;
    int block_ = Program::none;
    std::vector<int> labels_;
    std::vector<Register> inUse_;
    std::array<std::vector<Operand>, 3> free_;  ///< By kind.
    std::unordered_map<Value::Bits, Operand> constants_;
    std::unordered_map<std::u16string_view, Operand> texts_;
    std::unordered_map<const Builtin*, Operand> natives_;
};

}  // namespace tamakaze::script
