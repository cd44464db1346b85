#include <fmt/core.h>

#include "base/text.hpp"
#include "script/program.hpp"

namespace tamakaze::script {
namespace {

/// The operands that an instruction uses. A small letter is a place, `j` the jump, and `f` a list, after its callee.
struct Shape {
    std::string_view name, operands;
};

/// In the order of `Op`.
constexpr Shape shapes[] = {{"AddReal", "abc"},
                            {"SubtractReal", "abc"},
                            {"Multiply", "abc"},
                            {"Divide", "abc"},
                            {"Remainder", "abc"},
                            {"Modulo", "abc"},
                            {"Power", "abc"},
                            {"Minimum", "abc"},
                            {"Maximum", "abc"},
                            {"ArcTangent", "abc"},
                            {"Negate", "ab"},
                            {"Absolute", "ab"},
                            {"Round", "ab"},
                            {"Truncate", "ab"},
                            {"Floor", "ab"},
                            {"Ceiling", "ab"},
                            {"Sine", "ab"},
                            {"Cosine", "ab"},
                            {"Copy", "ab"},
                            {"ToReal", "ab"},
                            {"Length", "ab"},
                            {"Compare", "abc"},
                            {"Peek", "abc"},
                            {"Move", "ab"},
                            {"Assign", "ab"},
                            {"Check", "a"},
                            {"Not", "ab"},
                            {"Add", "abc"},
                            {"Subtract", "abc"},
                            {"Successor", "ab"},
                            {"Predecessor", "ab"},
                            {"Index", "abc"},
                            {"Slice", "abcd"},
                            {"SetElement", "abc"},
                            {"NewArray", "af"},
                            {"Append", "abc"},
                            {"Concatenate", "abc"},
                            {"Erase", "abc"},
                            {"Jump", "j"},
                            {"JumpIfTrue", "bj"},
                            {"JumpIfFalse", "bj"},
                            {"JumpIfSame", "bcj"},
                            {"JumpIfDifferent", "bcj"},
                            {"JumpIfEqual", "bcj"},
                            {"JumpIfNotEqual", "bcj"},
                            {"JumpIfLess", "bcj"},
                            {"JumpIfGreaterEqual", "bcj"},
                            {"JumpIfLessEqual", "bcj"},
                            {"JumpIfGreater", "bcj"},
                            {"CountUp", "bcj"},
                            {"CountDown", "bj"},
                            {"NewScope", "ab"},
                            {"BreakOut", "a"},
                            {"Perform", "f"},
                            {"Ask", "af"},
                            {"CallNative", "af"},
                            {"Call", "af"},
                            {"Start", "f"},
                            {"Return", ""},
                            {"ReturnValue", "a"},
                            {"EndTask", ""},
                            {"Yield", ""},
                            {"Sleep", "b"}};
static_assert(std::size(shapes) == static_cast<std::size_t>(Op::Sleep) + 1);

/// A static that starts unset is taken for a global.
std::string placeText(const Program& program, Operand place) {
    if (place == noOperand) return "-";
    if (Cell::is(place)) return fmt::format("r{}.{}", Cell::scopeOf(place), Cell::indexOf(place));
    if (place >= 0) return fmt::format("r{}", place);
    const Value& value = program.statics.end()[place];
    if (value.isVoid()) return fmt::format("g{}", -place);
    return value.isReal() ? fmt::format("{}", value.real()) : fmt::format("<{}>", toUtf8(value.toText()));
}

std::string callText(const Program& program, Op op, const Instruction& call) {
    const Builtin* const native = callsNative(op) ? program.builtins[call.b] : nullptr;
    std::string text(native ? native->name() : op == Op::NewArray ? std::string_view() : program.routines[call.b].name);
    text += '(';
    for (int i = 0; i < (native ? native->arity : call.d); ++i) {
        text += (i > 0 ? " " : "") + placeText(program, program.arguments[call.c + i]);
    }
    return text + ")";
}

}  // namespace

int arityOf(Op op) { return static_cast<int>(shapes[static_cast<std::size_t>(op)].operands.size()) - 1; }

std::string disassemble(const Program& program) {
    std::string text;
    for (const Program::Routine& routine : program.routines) {
        text += fmt::format("{}:\n", routine.kind == RoutineKind::TopLevel ? "(top level)" : routine.name);
        for (int i = routine.begin; i < routine.end; ++i) {
            const Instruction& instruction = program.code[i];
            const Operand places[] = {instruction.a, instruction.b, instruction.c, instruction.d};
            const Op op = program.origins[i].op;
            text += fmt::format("{:4} {}", i - routine.begin, shapes[static_cast<std::size_t>(op)].name);
            for (const char operand : shapes[static_cast<std::size_t>(op)].operands) {
                text += ' ';
                text += operand == 'j'   ? fmt::format("->{}", i - routine.begin + instruction.d)
                        : operand == 'f' ? callText(program, op, instruction)
                                         : placeText(program, places[operand - 'a']);
            }
            text += '\n';
        }
    }
    return text;
}

}  // namespace tamakaze::script
