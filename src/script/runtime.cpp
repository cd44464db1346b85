#include "script/runtime.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/work.hpp"

namespace tamakaze::script {
namespace {

/// A runaway recursion has millions.
constexpr std::size_t mostCallNotes = 12;

/// Has a run pay for its natives' work, and the script, if any, from whose native it was started pay for the run.
class SharedCount {
public:
    explicit SharedCount(Watchdog& own) : own_(own), outerFuel_(std::exchange(work::fuel, &own.fuel)) {
        own.beginRun();
    }
    ~SharedCount() {
        work::fuel = outerFuel_;
        if (outerFuel_) *outerFuel_ -= own_.steps();
    }

private:
    Watchdog& own_;
    std::int64_t* outerFuel_;
};

}  // namespace

Runtime::Runtime(std::shared_ptr<const Program> compiled, Machine& owner, std::int64_t mostSteps)
    : watchdog(mostSteps), machine(owner), program(std::move(compiled)) {}

void Runtime::run(int routine) {
    if (failed_) return;
    if (isRunning()) return runNested(routine);
    if (Tracer* const tracer = machine.host().tracer(); tracer || tracer_) trace(tracer);
    const SharedCount count(watchdog);
    Frame game{.resume = &haltInstruction};
    execute(routine, &game);
}

void Runtime::trace(Tracer* tracer) {
    tracer_ = tracer;
    tracedNatives_.resize(program->natives.size(), traceCall);
    natives = tracer ? tracedNatives_.data() : program->natives.data();
    if (tracer) tracer->runBegins();
}

Value::Bits Runtime::traceCall(Machine& caller, const Value* registers, const Value* globals, const Operand* operands) {
    const Runtime& self = *caller.runtime_;
    const Builtin& callee = *self.program->builtins[self.at->b];
    const Site site = self.program->sources.siteOf(self.origin().where);
    Value result = Value::adopt(callee.native(caller, registers, globals, operands));
    self.tracer_->called(caller.host(), callee, site, result);
    return result.release();
}

WaitingTask Runtime::describe(const Task& task) const {
    WaitingTask waiting{.turnsAsleep = task.sleep};
    for (const Frame* inner = task.frame;; inner = inner->caller) {
        const Program::Origin& last = program->origins[indexOf(inner->resume - 1)];
        waiting.calls.push_back(program->sources.siteOf(last.where));
        const Program::Block* block = &program->blocks[last.block];
        for (; block->parent != Program::none; block = &program->blocks[block->parent]) {
            if (block->inlined != Program::none) waiting.calls.push_back(program->sources.siteOf(block->calledAt));
        }
        const Program::Routine& routine = program->routines[block->routine];
        waiting.name = routine.name;
        if (routine.kind != RoutineKind::Function && routine.kind != RoutineKind::Sub) return waiting;
    }
}

void Runtime::execute(int routine, Frame* caller) {
    frames.ensureSpare(routine);
    frame = frames.take(routine);
    frame->caller = caller;
    const Instruction* next = at = frame->resume;
    ++depth_;
    try {
        while (next) next = next->handler(next, frame, statics(), *this, carried);
    } catch (Fault& fault) {
        explain(fault.diagnostic);
        abandon();
    } catch (const std::bad_alloc&) {
        failed_ = true;
        --depth_;
        throw Fault(machine.diagnose(Severity::Error, "out of memory"));
    } catch (...) {
        abandon();
    }
    --depth_;
}

void Runtime::abandon() {
    failed_ = true;
    --depth_;
    throw;
}

void Runtime::checkUp() {
    if (watchdog.steps() < watchdog.limit()) machine.host().onLongRun();
    const bool endsTurn = isJump(origin().op) && at->d <= 0;
    const bool inTask = tasks.index() > 0;
    if (!watchdog.shouldStop(endsTurn ? at : nullptr, inTask)) return;

    Fault fault(fmt::format("{} never ends: the script has taken {} steps in one frame",
                            endsTurn ? "this loop" : "this", watchdog.limit()));
    if (endsTurn) {
        fault.diagnostic.notes.emplace_back(inTask ? "a task waits for the next frame with 'yield'"
                                                   : "outside a task, 'yield' does not wait for the next frame");
    }
    throw std::move(fault);
}

int Runtime::indexOf(const Instruction* instruction) const {
    const auto holds = [&](const std::vector<Instruction>& code) {
        return std::less_equal()(code.data(), instruction) && std::less()(instruction, code.data() + code.size());
    };
    if (holds(program->code)) return static_cast<int>(instruction - program->code.data());
    const auto copy = std::ranges::find_if(fenced_, [&](const auto& entry) { return holds(entry.second.code); });
    return copy->second.first + static_cast<int>(instruction - copy->second.code.data());
}

void Runtime::explain(Diagnostic& diagnostic) const {
    const Sources& sources = program->sources;
    const bool crowded = diagnostic.notes.size() > 4 * mostCallNotes;  // By events within events.
    if (crowded && diagnostic.where.line > 0) return;
    sources.place(diagnostic, origin().where);

    std::size_t calls = 0;
    const auto noteCall = [&](std::string_view name, Location where) {
        if (++calls <= mostCallNotes)
            diagnostic.notes.push_back(fmt::format("in {}, called at {}", name, sources.describe(where)));
    };
    const Instruction* instruction = at;
    for (const Frame* inner = frame; inner; instruction = inner->caller->resume - 1, inner = inner->caller) {
        const Program::Block* block = &program->blocks[program->origins[indexOf(instruction)].block];
        for (; block->parent != Program::none; block = &program->blocks[block->parent]) {
            if (block->inlined != Program::none) noteCall(program->inlinedNames[block->inlined], block->calledAt);
        }
        const Program::Routine& routine = program->routines[block->routine];
        if (routine.kind == RoutineKind::Function || routine.kind == RoutineKind::Sub) {
            noteCall(routine.name, program->origins[indexOf(inner->caller->resume - 1)].where);
            continue;
        }
        if (calls > mostCallNotes) diagnostic.notes.push_back(fmt::format("and {} more calls", calls - mostCallNotes));
        if (routine.kind == RoutineKind::Event) diagnostic.notes.push_back("in @" + routine.name);
        if (routine.kind == RoutineKind::Task) {
            const Location start = program->origins[indexOf(inner->startedBy)].where;
            diagnostic.notes.push_back(fmt::format("in task {}, started at {}", routine.name, sources.describe(start)));
        }
        break;
    }
}

}  // namespace tamakaze::script
