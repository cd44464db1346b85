#pragma once

#include <map>
#include <memory>

#include "base/math.hpp"
#include "script/frames.hpp"
#include "script/machine.hpp"
#include "script/task_list.hpp"
#include "script/watchdog.hpp"

namespace tamakaze::script {

/// The state of a machine, which the instructions' handlers work on.
class Runtime {
public:
    Runtime(std::shared_ptr<const Program> compiled, Machine& owner, std::int64_t mostSteps);

    void run(int routine);
    bool isRunning() const { return depth_ > 0; }

    /// Of the instruction that was last marked.
    const Program::Origin& origin() const { return program->origins[indexOf(at)]; }
    /// Adds its place, and the calls that led there.
    void explain(Diagnostic& diagnostic) const;

    WaitingTask describe(const Task& task) const;

    /// For when the watchdog's fuel has run out. Throws a Fault if the run has gone on too long.
    void checkUp();

    // Re-entrant events: see reentry.cpp. Each gives the frame to go on with.
    /// For when a native returns with `interrupted` set.
    Frame* finishInterruptedCall(Value result);
    Frame* resumeInsideCall(Frame* sender);
    /// Null if the run is over. It takes and leaves `last` in `carried`.
    Frame* leaveBlock(const Instruction* exit, Frame* leaving);

    // An instruction that may fail or call a native first marks itself here.
    const Instruction* at = nullptr;
    Frame* frame = nullptr;
    bool interrupted = false;  ///< An event has reached this script during the native call that is under way.
    double carried = 0;        ///< `last`, between handlers that do not call one another.

    // Scripts mostly want both the sine and the cosine of an angle, and one costs as much as both.
    Value::Bits lastAngle = 0;
    Vec2 lastDirection{1, 0};

    Watchdog watchdog;
    Machine& machine;
    const std::shared_ptr<const Program> program;
    const NativeFunction* natives = program->natives.data();  ///< While it is traced, all are `traceCall`.
    const Operand* const arguments = program->arguments.data();
    FramePool frames{*program};
    TaskList tasks;

private:
    /// A routine's code, with every instruction outside one block replaced by a call of `leaveBlock`.
    struct FencedCode {
        int first = 0;
        std::vector<Instruction> code;

        const Instruction* at(int index) const { return &code[index - first]; }
    };

    struct Fence {
        Frame* frame = nullptr;
        const FencedCode* code = nullptr;
        double last = 0;
    };

    /// A native call during which an event came.
    struct Interruption {
        Frame* sender;
        const Instruction* call;
        Value lastArgument;
        bool overtaken = false;  ///< The sender has gone on without its result.
    };

    Value* statics() { return statics_.data() + statics_.size(); }
    static Value::Bits traceCall(Machine& caller, const Value* registers, const Value* globals,
                                 const Operand* operands);
    void trace(Tracer* tracer);
    int indexOf(const Instruction* instruction) const;
    void execute(int routine, Frame* caller);
    /// Rethrows what is being caught.
    [[noreturn]] void abandon();
    void runNested(int routine);
    void suspendSender();
    void deliver(const Interruption& interruption, Value result);
    void overtake(Interruption& interruption);
    const FencedCode& fenceAround(int block);

    std::vector<Value> statics_ = program->statics;
    Tracer* tracer_ = nullptr;
    std::vector<NativeFunction> tracedNatives_;
    int depth_ = 0;
    bool failed_ = false;
    Fence fence_;   ///< Where the innermost run ends, if it is nested.
    Fence parked_;  ///< Where entry 0 has stopped, if it has not gone on since.
    std::vector<Interruption> interruptions_;
    std::map<int, FencedCode> fenced_;  ///< By block.
};

// Instructions that are in no program. From control_handlers.cpp.
extern const Instruction haltInstruction, resumeInsideCallInstruction;
extern const Handler leaveBlockHandler;

/// The place that any operand names.
inline Value& placeOf(Operand operand, Frame* frame, Value* statics) {
    if (Cell::is(operand)) [[unlikely]]
        return frame->registers()[Cell::scopeOf(operand)].sharedElement(Cell::indexOf(operand));
    return (operand < 0 ? statics : frame->registers())[operand];
}

}  // namespace tamakaze::script
