#pragma once

#include <cstdint>
#include <limits>

#include "script/library.hpp"

// The instruction set.
//
// An instruction has up to four operands, a to d. Most name a place: a register of the running frame, a static (a
// global or a constant), or a cell of a heap scope, which holds the variables that inner routines share. A result goes
// to a. A jump's distance is d, counted from the jump itself.
//
// The compiler sorts registers into three kinds, so that most instructions need not count an array's owners:
//   plain     never holds an array;
//   owning    may own a share of one, and is emptied when its routine returns;
//   borrowed  holds the bits of a value that something else keeps alive, and is only ever overwritten.
// Instructions marked "raw" overwrite a place that does not own an array.
//
// Steps are counted without a cost to each instruction. Leaving a routine pays a toll, c, for all its code up to
// there. A jump that is taken pays a, which is the steps that it repeats, or less than nothing for those that it skips.
namespace tamakaze::script {

enum class Op : std::uint8_t {
    // Raw. Their sources are known to be reals.
    AddReal,       ///< a = b + c
    SubtractReal,  ///< a = b - c
    Multiply,      ///< a = b * c
    Divide,        ///< a = b / c
    Remainder,     ///< a = b % c
    Modulo,        ///< a = modc(b, c)
    Power,         ///< a = b ^ c
    Minimum,       ///< a = min(b, c)
    Maximum,       ///< a = max(b, c)
    ArcTangent,    ///< a = atan2(b, c)
    Negate,        ///< a = -b
    Absolute,      ///< a = absolute(b)
    Round,         ///< a = round(b)
    Truncate,      ///< a = trunc(b)
    Floor,         ///< a = floor(b)
    Ceiling,       ///< a = ceil(b)
    Sine,          ///< a = sin(b)
    Cosine,        ///< a = cos(b)

    // Raw. Their sources may be anything, but an index is a real.
    Copy,     ///< a = b
    ToReal,   ///< a = b as a real
    Length,   ///< a = length(b)
    Compare,  ///< a = compare(b, c)
    Peek,     ///< a = b[c]. If d is not 0, c is the constant d - 1.

    Move,         ///< a = b
    Assign,       ///< a = b, unless that would change a's type
    Check,        ///< Fails if a is unset.
    Not,          ///< Only in trees: it becomes jumps.
    Add,          ///< a = b + c
    Subtract,     ///< a = b - c
    Successor,    ///< a = successor(b)
    Predecessor,  ///< a = predecessor(b)
    Index,        ///< a = b[c]
    Slice,        ///< a = b[c..d]
    SetElement,   ///< a[b] = c
    NewArray,     ///< a = an array of d elements, whose operands start at c in the program's list of arguments

    // These work in place when nothing but a and b shares the array.
    Append,       ///< a = b ~ [c]
    Concatenate,  ///< a = b ~ c
    Erase,        ///< a = erase(b, c)

    Jump,
    JumpIfTrue,       ///< if b converts to true
    JumpIfFalse,      ///< if not
    JumpIfSame,       ///< if b and c, two booleans or two chars, are equal
    JumpIfDifferent,  ///< if not
    // Of two reals. ph3 quirk: with a NaN, the left side counts as the greater.
    JumpIfEqual,
    JumpIfNotEqual,
    JumpIfLess,
    JumpIfGreaterEqual,
    JumpIfLessEqual,
    JumpIfGreater,
    CountUp,    ///< Adds 1 to b, and jumps if c is greater.
    CountDown,  ///< If b is above 0, takes 1 from it and jumps.

    NewScope,  ///< a = a heap scope of c unset cells, after one that links it to the scope b
    BreakOut,  ///< Sets the first cell of the scope a, and of those that it links to. See `Generator::Exit`.

    // Calls: b numbers the callee, and c is where its arguments' operands start in the program's list of them.
    Perform,      ///< Calls a native that gives no array, and drops its result.
    Ask,          ///< Raw: a = the result of such a native
    CallNative,   ///< a = the result of any native
    Call,         ///< Calls a routine with d arguments. A function's result goes to a.
    Start,        ///< Starts a task with d arguments, and runs it.
    Return,       ///< Leaves routine b.
    ReturnValue,  ///< Leaves function b with the result a.
    EndTask,      ///< Ends task b.
    Yield,
    Sleep,  ///< `loop (b) { yield; }`, without being resumed in between.
};

/// Options of Move, Assign and the three that work in place, in d.
namespace option {
constexpr Operand take = 1;    ///< b is a temporary, whose share of an array may be taken.
constexpr Operand sticky = 2;  ///< a is a variable, which keeps its type.
constexpr Operand plain = 4;   ///< a must never hold an array.
}  // namespace option

constexpr bool takesReals(Op op) { return op <= Op::Cosine; }
constexpr bool isRaw(Op op) { return op <= Op::Peek; }
constexpr bool worksInPlace(Op op) { return op >= Op::Append && op <= Op::Erase; }
constexpr bool isJump(Op op) { return op >= Op::Jump && op <= Op::CountDown; }
constexpr bool onlyTests(Op op) { return op >= Op::JumpIfTrue && op <= Op::JumpIfGreater; }
constexpr bool callsNative(Op op) { return op >= Op::Perform && op <= Op::CallNative; }
constexpr bool leavesRoutine(Op op) { return op >= Op::Return && op <= Op::EndTask; }

/// About how long an instruction takes, for the limit on a run.
constexpr int stepsOf(Op op) {
    if (callsNative(op)) return 20;
    if (op >= Op::Remainder && op <= Op::Cosine) return 6;
    return isRaw(op) ? 1 : isJump(op) ? 2 : 4;
}

/// How many sources an instruction that computes a value has.
int arityOf(Op op);

/// Conditional jumps are listed in opposite pairs.
constexpr Op opposite(Op jump) {
    constexpr int first = static_cast<int>(Op::JumpIfTrue);
    return static_cast<Op>(first + ((static_cast<int>(jump) - first) ^ 1));
}

/// An operand that names a cell holds the register of its scope and its index there.
struct Cell {
    static constexpr Operand flag = 1 << 30;
    static constexpr int indexBits = 15, limit = 1 << indexBits;

    static constexpr Operand at(Operand scope, int index) { return flag | scope << indexBits | index; }
    static constexpr bool is(Operand operand) { return operand >= flag; }
    static constexpr Operand scopeOf(Operand cell) { return (cell - flag) >> indexBits; }
    static constexpr int indexOf(Operand cell) { return cell % limit; }
};

struct Frame;
struct Instruction;
class Runtime;

/// Runs an instruction and those after it. `last` is the result of the one before, if that was raw.
/// Returns the instruction to go on with, or null when the run is over.
using Handler = const Instruction* (*)(const Instruction* at, Frame* frame, Value* statics, Runtime& runtime,
                                       double last);

struct Instruction {
    Handler handler = nullptr;
    Operand a = 0, b = 0, c = 0, d = 0;
};

constexpr Operand noOperand = std::numeric_limits<Operand>::min();

/// The handler made for this instruction's kinds of operand. `last` is the place that the one before wrote, if known.
Handler handlerFor(Op op, const Instruction& instruction, Operand last);

}  // namespace tamakaze::script
