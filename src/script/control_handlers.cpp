#include "script/dispatch.hpp"

// The instructions that call, return and switch tasks. They are described in instructions.hpp.
namespace tamakaze::script {
namespace {

using enum Use;

[[gnu::noinline]] Frame* finishInterrupted(Runtime& runtime, Value::Bits result) {
    return runtime.finishInterruptedCall(Value::adopt(result));
}

/// Gives false if an event came meanwhile, and has decided what runs next.
template <class Step>
bool runNative(Step& s, Value::Bits& result) {
    s.mark();
    Runtime& runtime = s.runtime;
    result = runtime.natives[s.at->b](runtime.machine, s.frame->registers(), s.statics, runtime.arguments + s.at->c);
    if (!runtime.interrupted) [[likely]]
        return true;
    s.switchOrHalt(finishInterrupted(runtime, result));
    return false;
}

constexpr auto perform = [](auto& s) {
    if (Value::Bits result = 0; runNative(s, result)) s.next();
};

constexpr auto callNative = [](auto& s) {
    Value::Bits bits = 0;
    if (!runNative(s, bits)) return;
    Value result = Value::adopt(bits);
    if (result.isArray() && !result.isShared()) s.payFor(result);
    s.store(std::move(result));
};

constexpr auto ask = [](auto& s) {
    if (Value::Bits result = 0; runNative(s, result)) s.fill(Value::adopt(result));
};

/// Does what a call or a start seldom needs first.
template <auto body>
constexpr auto prepared = [](auto& s) {
    s.mark();
    if (s.runtime.watchdog.fuel < 0) s.runtime.checkUp();
    s.runtime.frames.ensureSpare(s.at->b);
    if (!s.runtime.tasks.hasRoom()) s.runtime.tasks.grow();
    body(s);
};

template <auto body>
constexpr auto entering = [](auto& s) {
    const Runtime& runtime = s.runtime;
    if (runtime.watchdog.fuel < 0 || !runtime.frames.hasSpare(s.at->b) || !runtime.tasks.hasRoom()) {
        return s.template divert<prepared<body>>();
    }
    body(s);
};

template <class Step>
Frame* newFrame(Step& s) {
    Frame* const callee = s.runtime.frames.take(s.at->b);
    Value* parameter = callee->registers();
    for (const Operand argument : std::span(s.runtime.arguments + s.at->c, s.at->d))
        new (parameter++) Value(s.place(argument));
    s.frame->resume = s.at + 1;
    return callee;
}

constexpr auto call = [](auto& s) {
    Frame* const callee = newFrame(s);
    callee->caller = s.frame;
    s.switchTo(callee);
};

constexpr auto start = [](auto& s) {
    Frame* const task = newFrame(s);
    task->startedBy = s.at;
    s.runtime.tasks.running().frame = s.frame;
    s.runtime.tasks.start(task);
    s.switchTo(task);
};

/// Gives the caller, if there is one.
template <class Step>
Frame* dropFrame(Step& s) {
    Frame* const caller = s.frame->caller;
    s.runtime.watchdog.fuel -= s.at->c;
    s.runtime.frames.giveBack(s.at->b, s.frame);
    return caller;
}

constexpr auto leave = [](auto& s) {
    s.runtime.frames.dropArrays(s.at->b, s.frame);
    s.switchTo(dropFrame(s));
};

constexpr auto leaveWithAny = [](auto& s) {
    Value result = s.a();
    leave(s);
    s.place(s.at[-1].a) = std::move(result);
};

constexpr auto leaveWithValue = [](auto& s) {
    Frame* const caller = s.frame->caller;
    Value& target = placeOf(caller->resume[-1].a, caller, s.statics);
    if (target.isArray() || s.runtime.frames.ownsArrays(s.at->b, s.frame)) return s.template divert<leaveWithAny>();
    target.overwrite(Value(s.a()).release());
    s.switchTo(dropFrame(s));
};

constexpr auto runAfterMainSleeps = [](auto& s) { s.switchTo(s.runtime.tasks.wake()); };

template <class Step>
void runNextTask(Step& s) {
    if (!s.runtime.tasks.skipSleepers()) return s.template divert<runAfterMainSleeps>();
    s.switchTo(s.runtime.tasks.running().frame);
}

constexpr auto endTask = [](auto& s) {
    s.runtime.frames.dropArrays(s.at->b, s.frame);
    dropFrame(s);
    s.runtime.tasks.finish();
    runNextTask(s);
};

/// Entry 0 pays for each visit to each task, since those that sleep take no steps of their own.
template <auto turnsToPass>
constexpr auto suspendMain = [](auto& s) {
    TaskList& tasks = s.runtime.tasks;
    s.runtime.watchdog.fuel -= static_cast<std::int64_t>((turnsToPass(s) + 1) * tasks.size());
    s.mark();
    if (s.runtime.watchdog.fuel < 0) s.runtime.checkUp();
    tasks.yieldMain(s.frame, turnsToPass(s));
    s.switchTo(tasks.wake());
};

template <auto turnsToPass>
constexpr auto suspend = [](auto& s) {
    s.frame->resume = s.at + 1;
    if (s.runtime.tasks.index() == 0) return s.template divert<suspendMain<turnsToPass>>();
    s.runtime.tasks.yield(s.frame, turnsToPass(s));
    runNextTask(s);
};

constexpr auto yield = suspend<[](auto&) { return std::uint64_t{0}; }>;

constexpr auto turnsAfterFirst = [](auto& s) {
    constexpr double forever = 0x1p32;  // Over two years of frames.
    const double count = std::min(s.realB(), forever);
    const std::int64_t whole = math::toInt64(count);
    return static_cast<std::uint64_t>(static_cast<double>(whole) == count ? whole - 1 : whole);
};

constexpr auto sleep = [](auto& s) {
    if (!(s.realB() > 0)) return s.next();
    suspend<turnsAfterFirst>(s);
};

}  // namespace

Handler controlHandlerFor(Op op, const Specialiser& h) {
    switch (op) {
        case Op::Perform: return h.pick<perform>();
        case Op::Ask: return h.pick<ask, Place>();
        case Op::CallNative: return h.pick<callNative, Place>();
        case Op::Call: return h.pick<entering<call>>();
        case Op::Start: return h.pick<entering<start>>();
        case Op::Return: return h.pick<leave>();
        case Op::ReturnValue: return h.pick<leaveWithValue, Place>();
        case Op::EndTask: return h.pick<endTask>();
        case Op::Yield: return h.pick<yield>();
        case Op::Sleep: return h.pick<sleep, None, Place>();
        default: return nullptr;
    }
}

constexpr Instruction haltInstruction{
    [](const Instruction*, Frame*, Value*, Runtime&, double) -> const Instruction* { return nullptr; }};

constexpr Instruction resumeInsideCallInstruction{
    handle<[](auto& s) { s.switchTo(s.runtime.resumeInsideCall(s.frame)); }>};

constexpr Handler leaveBlockHandler = handle<[](auto& s) {
    s.runtime.carried = s.last;
    s.switchOrHalt(s.runtime.leaveBlock(s.at, s.frame));
    s.last = s.runtime.carried;
}>;

}  // namespace tamakaze::script
