#pragma once

#include <array>
#include <string>
#include <vector>

#include "script/instructions.hpp"
#include "script/source.hpp"

namespace tamakaze::script {

enum class RoutineKind : std::uint8_t { TopLevel, Event, Sub, Function, Task };

/// In the order of `Event`.
constexpr std::string_view eventNames[] = {"Loading", "Initialize", "MainLoop", "Finalize", "Event"};
constexpr std::size_t eventCount = std::size(eventNames);

/// A compiled script. It never changes, so any number of machines may run it.
struct Program {
    static constexpr int none = -1;

    struct Routine {
        std::string name;
        RoutineKind kind = RoutineKind::TopLevel;
        int begin = 0, end = 0;
        int registers = 0;  ///< Its arguments come first.
        std::vector<Operand> owning;
    };

    /// The instructions of a block of the source.
    struct Block {
        int begin = 0, end = 0;
        int parent = none;
        int routine = 0;
        int inlined = none;  ///< If it is the body of an inlined routine, that routine's name in `inlinedNames`.
        Location calledAt;
    };

    /// What only errors, re-entrant events and the disassembler need to know of an instruction.
    struct Origin {
        Op op{};
        int block = 0;
        Location where;
    };

    std::vector<Instruction> code;
    std::vector<Operand> arguments;
    std::vector<NativeFunction> natives;
    std::vector<Value> statics;     ///< As a machine starts with them. Operand -1 is the last.
    std::vector<Routine> routines;  ///< The top level is the first.
    std::array<int, eventCount> events{};

    std::vector<Origin> origins;
    std::vector<Block> blocks;
    std::vector<const Builtin*> builtins;  ///< One for each native.
    std::vector<std::string> inlinedNames;
    Sources sources;
};

/// One line for each routine and instruction.
std::string disassemble(const Program& program);

}  // namespace tamakaze::script
