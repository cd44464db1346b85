#include <fmt/core.h>

#include "base/math.hpp"
#include "script/dispatch.hpp"
#include "script/operations.hpp"

// What each instruction does. They are described in instructions.hpp.
namespace tamakaze::script {
namespace {

using enum Use;

/// A library's NaN may have any bits, even those of a tag.
double tidy(double x) { return Value(x).real(); }

template <auto function>
Handler binary(const Specialiser& handlers) {
    return handlers.pick<[](auto& s) { s.give(function(s.realB(), s.realC())); }, Place, Real, Real>();
}

template <auto function>
Handler unary(const Specialiser& handlers) {
    return handlers.pick<[](auto& s) { s.give(function(s.realB())); }, Place, Real>();
}

template <auto holds>
Handler relation(const Specialiser& handlers) {
    return handlers.pick<[](auto& s) { s.jumpIf(holds(s.realB(), s.realC())); }, None, Real, Real>();
}

// Many instructions have two bodies: one for all cases, and one that does only the commonest and diverts the rest.

template <auto function>
constexpr auto divisionOfAny = [](auto& s) { s.give(function(s.realB(), s.realC())); };

template <auto function>
constexpr auto division = [](auto& s) {
    if (!hasWholeModulo(s.realB(), s.realC())) return s.template divert<divisionOfAny<function>>();
    s.give(wholeModulo(s.realB(), s.realC()));
};

template <double Vec2::*part>
constexpr auto partOfDirection = [](auto& s) {
    const auto angle = std::bit_cast<Value::Bits>(s.realB());
    if (std::exchange(s.runtime.lastAngle, angle) != angle) s.runtime.lastDirection = math::direction(s.realB());
    s.give(tidy(s.runtime.lastDirection.*part));
};

constexpr auto length = [](auto& s) { s.give(static_cast<double>(s.b().size())); };

constexpr auto anyToReal = [](auto& s) { s.give(s.b().toReal()); };

constexpr auto toReal = [](auto& s) {
    if (!s.b().isReal()) return s.template divert<anyToReal>();
    s.give(s.b().real());
};

constexpr auto orderOfAny = [](auto& s) {
    s.mark();
    s.payFor(s.b());
    s.give(compare(s.b(), s.c()));
};

constexpr auto order = [](auto& s) {
    const Value &left = s.b(), &right = s.c();
    if (left.isReal() && right.isReal()) return s.give(orderOf(left.real(), right.real()));
    if (areLikeUnits(left, right)) return s.give(orderOf(left.unit(), right.unit()));
    s.template divert<orderOfAny>();
};

constexpr auto indexOfAny = [](auto& s) {
    s.mark();
    s.store(s.b().at(checkedIndex(s.b(), s.realC())));
};

constexpr auto peek = [](auto& s) {
    const Value& array = s.b();
    if (!hasIndex(array, s.realC())) return s.template divert<indexOfAny>();  // Which fails.
    const std::size_t position = math::toInt64(s.realC());
    s.give(array.isText() ? Value::character(array.text()[position]).real() : array.elements()[position].real());
};

constexpr auto index = [](auto& s) {
    if (!hasIndex(s.b(), s.realC()) || s.a().isArray()) return s.template divert<indexOfAny>();
    s.fill(s.b().at(math::toInt64(s.realC())));
};

/// Whether one may replace the other, with no share of an array to count.
bool areLikeScalars(const Value& a, const Value& b) { return (a.isReal() && b.isReal()) || areLikeUnits(a, b); }

constexpr auto setAnyElement = [](auto& s) {
    s.mark();
    Value& array = s.a();
    const std::size_t position = checkedIndex(array, s.realB());
    checkReplacement(array.at(position), s.c());
    if (array.isShared()) s.payFor(array);
    array.set(position, s.c());
    s.next();
};

constexpr auto setElement = [](auto& s) {
    const Value& array = s.a();
    if (!hasIndex(array, s.realB()) || array.isShared() || array.isText()) return s.template divert<setAnyElement>();
    Value& element = array.sharedElement(math::toInt64(s.realB()));
    if (!areLikeScalars(element, s.c())) return s.template divert<setAnyElement>();
    element.overwrite(s.c().bits());
    s.next();
};

constexpr auto newArray = [](auto& s) {
    s.mark();
    const Operand* const elements = s.runtime.arguments + s.at->c;
    Value array = Value::emptyArray(s.place(elements[0]).type() + Value::arrayStep, s.at->d);
    for (const Operand element : std::span(elements, s.at->d)) {
        if (!array.appendInPlace(s.place(element))) append(array, s.place(element));
    }
    s.store(std::move(array));
};

template <class Step>
Value sourceOf(Step& s) {
    return s.at->d & option::take ? std::move(s.b()) : s.b();
}

constexpr auto moveOverAny = [](auto& s) { s.store(sourceOf(s)); };

constexpr auto move = [](auto& s) {
    if (s.a().isArray()) return s.template divert<moveOverAny>();
    s.fill(sourceOf(s));
};

constexpr auto assignAny = [](auto& s) {
    s.mark();
    if (!s.a().isVoid()) checkReplacement(s.a(), s.b());
    if ((s.at->d & option::plain) && s.b().isArray()) failReplacement(s.a(), s.b());
    s.store(sourceOf(s));
};

constexpr auto assign = [](auto& s) {
    if (!areLikeScalars(s.a(), s.b())) return s.template divert<assignAny>();
    s.give(s.b().real());
};

constexpr auto failUnset = [](auto& s) {
    s.mark();
    const std::string_view name = s.runtime.program->sources.wordAt(s.runtime.origin().where);
    throw Fault(fmt::format("'{}' is read before it has a value", name));
};

constexpr auto check = [](auto& s) {
    if (s.a().isVoid()) return s.template divert<failUnset>();
    s.next();
};

template <int sign>
constexpr auto sumOfAny = [](auto& s) {
    s.mark();
    s.payFor(s.b());
    s.store(sum(s.b(), s.c(), sign));
};

template <int sign>
constexpr auto sumOf = [](auto& s) {
    if (!s.b().isReal() || !s.c().isReal() || s.a().isArray()) return s.template divert<sumOfAny<sign>>();
    s.give(sign > 0 ? s.realB() + s.realC() : s.realB() - s.realC());
};

template <int sign>
constexpr auto stepAny = [](auto& s) {
    s.mark();
    s.store(step(s.b(), sign));
};

constexpr auto sliceOf = [](auto& s) {
    s.mark();
    Value part = slice(s.b(), s.realC(), s.place(s.at->d).real());
    s.payFor(part);
    s.store(std::move(part));
};

template <auto change>
constexpr auto edit = [](auto& s) {
    s.mark();
    const Value other = s.c();
    Value array = sourceOf(s);
    Value& target = s.a();
    // The target is about to lose its share anyway. Without it the array may have one owner, and need no copy.
    if (target.bits() == array.bits() && array.size() > 0) target = {};
    const Value::Bits before = array.bits();
    change(array, other);
    s.payFor(array.bits() == before ? other : array);
    if ((s.at->d & option::sticky) && !target.isVoid()) checkReplacement(target, array);
    s.store(std::move(array));
};

constexpr auto appendToOwn = [](auto& s) {
    if (!s.a().isArray() || !s.a().appendInPlace(s.c())) return s.template divert<edit<append>>();
    s.next();
};

constexpr auto eraseFrom = [](Value& array, const Value& position) {
    array.erase(checkedIndex(array, position.real()));
};

constexpr auto countUp = [](auto& s) {
    const double count = s.realB() + 1;
    s.b().overwrite(std::bit_cast<Value::Bits>(count));
    s.jumpIf(!(s.realC() <= count));
};

constexpr auto countDown = [](auto& s) {
    const double left = s.realB();
    s.b().overwrite(std::bit_cast<Value::Bits>(left - 1));
    s.jumpIf(left > 0);
};

constexpr auto newScope = [](auto& s) {
    s.mark();
    Value scope = Value::voids(1 + s.at->c);
    scope.sharedElement(0) = s.b();
    s.store(std::move(scope));
};

constexpr auto breakOut = [](auto& s) {
    for (const Value* flag = &s.a(); flag->isArray(); flag = &flag->sharedElement(0)) {
        flag->sharedElement(1) = Value::boolean(true);
    }
    s.next();
};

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
    if (Value::Bits result = 0; runNative(s, result)) s.store(Value::adopt(result));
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

Handler handlerFor(Op op, const Instruction& instruction, Operand last) {
    const Specialiser h(instruction, last);
    switch (op) {
        case Op::AddReal: return binary<[](double x, double y) { return x + y; }>(h);
        case Op::SubtractReal: return binary<[](double x, double y) { return x - y; }>(h);
        case Op::Multiply: return binary<[](double x, double y) { return x * y; }>(h);
        case Op::Divide: return binary<[](double x, double y) { return x / y; }>(h);
        case Op::Remainder: return h.pick<division<remainder>, Place, Real, Real>();
        case Op::Modulo: return h.pick<division<modulo>>();
        case Op::Power: return binary<[](double x, double y) { return tidy(math::pow(x, y)); }>(h);
        case Op::Minimum: return binary<[](double x, double y) { return x <= y ? x : y; }>(h);
        case Op::Maximum: return binary<[](double x, double y) { return x >= y ? x : y; }>(h);
        case Op::ArcTangent: return binary<[](double y, double x) { return tidy(math::atan2(y, x)); }>(h);
        case Op::Negate: return unary<[](double x) { return -x; }>(h);
        case Op::Absolute: return unary<[](double x) { return std::abs(x); }>(h);
        case Op::Round: return unary<[](double x) { return std::floor(x + 0.5); }>(h);
        case Op::Truncate: return unary<[](double x) { return std::trunc(x); }>(h);
        case Op::Floor: return unary<[](double x) { return std::floor(x); }>(h);
        case Op::Ceiling: return unary<[](double x) { return std::ceil(x); }>(h);
        case Op::Sine: return h.pick<partOfDirection<&Vec2::y>, Place, Real>();
        case Op::Cosine: return h.pick<partOfDirection<&Vec2::x>, Place, Real>();

        case Op::Copy: return unary<[](double bits) { return bits; }>(h);
        case Op::ToReal: return h.pick<toReal, Place, Place>();
        case Op::Length: return h.pick<length, Place, Place>();
        case Op::Compare: return h.pick<order, Place, Place, Place>();
        case Op::Peek: return h.pick<peek, Place, Place, Real>();

        case Op::Move: return h.pick<move, Place, Place>();
        case Op::Assign: return h.pick<assign, Place, Place>();
        case Op::Check: return h.pick<check, Place>();
        case Op::Not: break;
        case Op::Add: return h.pick<sumOf<1>, Place, Place, Place>();
        case Op::Subtract: return h.pick<sumOf<-1>, Place, Place, Place>();
        case Op::Successor: return h.pick<stepAny<1>>();
        case Op::Predecessor: return h.pick<stepAny<-1>>();
        case Op::Index: return h.pick<index, Place, Place, Place>();
        case Op::Slice: return h.pick<sliceOf>();
        case Op::SetElement: return h.pick<setElement, Place, Place, Place>();
        case Op::NewArray: return h.pick<newArray>();
        case Op::Append:
            return instruction.a == instruction.b ? h.pick<appendToOwn, Place, None, Place>() : h.pick<edit<append>>();
        case Op::Concatenate: return h.pick<edit<concatenate>>();
        case Op::Erase: return h.pick<edit<eraseFrom>>();

        case Op::Jump: return h.pick<[](auto& s) { s.jumpIf(true); }>();
        case Op::JumpIfTrue: return h.pick<[](auto& s) { s.jumpIf(s.b().toBoolean()); }, None, Place>();
        case Op::JumpIfFalse: return h.pick<[](auto& s) { s.jumpIf(!s.b().toBoolean()); }, None, Place>();
        case Op::JumpIfSame:
            return h.pick<[](auto& s) { s.jumpIf(s.b().bits() == s.c().bits()); }, None, Place, Place>();
        case Op::JumpIfDifferent:
            return h.pick<[](auto& s) { s.jumpIf(s.b().bits() != s.c().bits()); }, None, Place, Place>();
        case Op::JumpIfEqual: return relation<[](double x, double y) { return x == y; }>(h);
        case Op::JumpIfNotEqual: return relation<[](double x, double y) { return x != y; }>(h);
        case Op::JumpIfLess: return relation<[](double x, double y) { return x < y; }>(h);
        case Op::JumpIfGreaterEqual: return relation<[](double x, double y) { return !(x < y); }>(h);
        case Op::JumpIfLessEqual: return relation<[](double x, double y) { return x <= y; }>(h);
        case Op::JumpIfGreater: return relation<[](double x, double y) { return !(x <= y); }>(h);
        case Op::CountUp: return h.pick<countUp, None, Place, Place>();
        case Op::CountDown: return h.pick<countDown, None, Place>();

        case Op::NewScope: return h.pick<newScope>();
        case Op::BreakOut: return h.pick<breakOut>();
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
    }
    return nullptr;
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
