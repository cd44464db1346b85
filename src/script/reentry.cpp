#include <algorithm>

#include "base/limits.hpp"
#include "script/runtime.hpp"

// ph3 quirk: an event that reaches a script which is already running does not return when its block ends. Entry 0 runs
// on, inside the call that sent the event, to the end of the innermost block that it was in. Then the index of the
// running task is restored, though another task may be at that index by now.
//
// So that other code pays nothing for this, entry 0's frame goes on in a copy of its routine with a fence around
// that block. It parks at the fence, and later steps from there back into the real code.
namespace tamakaze::script {

void Runtime::runNested(int routine) {
    if (depth_ > limits::eventNesting) {
        throw Fault("events nest more than " + std::to_string(limits::eventNesting) + " deep in this script");
    }
    if (!std::exchange(interrupted, false)) suspendSender();
    const std::size_t index = tasks.index();
    tasks.moveTo(0);

    const Task main = tasks.running();
    tasks.running().sleep = 0;
    const int resume = indexOf(main.frame->resume);
    const Fence parked = parked_.frame == main.frame ? parked_ : Fence{};
    const FencedCode& code = parked.frame ? *parked.code : fenceAround(program->origins[resume - 1].block);
    main.frame->resume = code.at(resume);

    const Fence outer = std::exchange(fence_, {main.frame, &code});
    const auto pointAtSender = [&] {
        const Interruption& own = interruptions_.back();
        at = own.call;
        frame = own.overtaken ? nullptr : own.sender;
        interrupted = true;
    };
    try {
        execute(routine, main.frame);
    } catch (const Fault&) {
        pointAtSender();
        throw;
    }
    fence_ = outer;
    if (parked.frame) parked_ = parked;
    tasks.running().sleep = main.sleep;
    tasks.moveTo(std::min(index, tasks.size() - 1));
    pointAtSender();
}

void Runtime::suspendSender() {
    const int arity = program->builtins[at->b]->arity;
    Value lastArgument = arity > 0 ? placeOf(arguments[at->c + arity - 1], frame, statics()) : Value();
    Interruption& interruption = interruptions_.emplace_back(Interruption{frame, at, std::move(lastArgument)});
    tasks.running().frame = frame;
    frame->resume = &resumeInsideCallInstruction;
    if (tasks.index() == 0) overtake(interruption);
}

/// ph3 quirk: a sender that goes on before its call is over takes its last argument for the result.
void Runtime::overtake(Interruption& interruption) {
    const bool fits = Types::of(interruption.lastArgument).within(program->builtins[interruption.call->b]->result);
    deliver(interruption, fits ? interruption.lastArgument : Value());
    interruption.overtaken = true;
}

void Runtime::deliver(const Interruption& interruption, Value result) {
    const Operand target = interruption.call->a;
    if (target != noOperand) placeOf(target, interruption.sender, statics()) = std::move(result);
    interruption.sender->resume = interruption.call + 1;
}

Frame* Runtime::resumeInsideCall(Frame* sender) {
    overtake(*std::ranges::find(interruptions_.rbegin(), interruptions_.rend(), sender, &Interruption::sender));
    return sender;
}

Frame* Runtime::finishInterruptedCall(Value result) {
    if (failed_) return nullptr;  // The native has caught the event's fault.
    interrupted = false;
    if (!interruptions_.back().overtaken) deliver(interruptions_.back(), std::move(result));
    interruptions_.pop_back();
    return tasks.wake();
}

Frame* Runtime::leaveBlock(const Instruction* exit, Frame* leaving) {
    if (parked_.frame == leaving) carried = std::exchange(parked_, {}).last;
    const int index = indexOf(exit);
    leaving->resume = fence_.frame == leaving ? fence_.code->at(index) : &program->code[index];
    if (leaving->resume != exit) return leaving;

    parked_ = {leaving, fence_.code, carried};
    tasks.running().frame = leaving;
    return nullptr;
}

const Runtime::FencedCode& Runtime::fenceAround(int block) {
    const auto [entry, isNew] = fenced_.try_emplace(block);
    FencedCode& fenced = entry->second;
    if (!isNew) return fenced;

    const Program::Block& inside = program->blocks[block];
    const Program::Routine& routine = program->routines[inside.routine];
    fenced = {routine.begin, {program->code.begin() + routine.begin, program->code.begin() + routine.end}};
    for (int i = routine.begin; i < routine.end; ++i) {
        const Op op = program->origins[i].op;
        const bool leaves = i < inside.begin || i >= inside.end || leavesRoutine(op);
        if (leaves) fenced.code[i - routine.begin].handler = leaveBlockHandler;
    }
    return fenced;
}

}  // namespace tamakaze::script
