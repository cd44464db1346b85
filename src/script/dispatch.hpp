#pragma once

#include "script/runtime.hpp"

// How handlers are made and chained. Each ends by calling the next, which the compiler turns into a jump, so the
// machine's state stays in processor registers. Each is compiled once for every way that its operands can be placed.
namespace tamakaze::script {

/// Where an operand is.
enum class Mode {
    Register,
    Static,
    Last,  ///< A register that the instruction before wrote. Its value is at hand, with no wait for memory.
    Any,   ///< To be decoded at run time.
};

/// How an instruction uses an operand, and so which modes are worth a handler.
enum class Use { None, Place, Real };

template <auto body, Mode... modes>
[[gnu::flatten, gnu::noinline]] const Instruction* handle(const Instruction* at, Frame* frame, Value* statics,
                                                          Runtime& runtime, double last);

/// Takes a jump whose toll has used up the fuel.
constexpr auto jumpAfterCheck = [](auto& s) {
    s.mark();
    s.runtime.checkUp();
    s.at += s.at->d;
    s.last = 0;
};

/// An instruction being run. Its body changes this to say what runs next.
template <Mode modeA = Mode::Any, Mode modeB = Mode::Any, Mode modeC = Mode::Any>
struct Step {
    const Instruction* at;
    Frame* frame;
    Value* statics;
    Runtime& runtime;
    double last;
    Handler detour = nullptr;

    Value& a() const { return place<modeA>(at->a); }
    Value& b() const { return place<modeB>(at->b); }
    Value& c() const { return place<modeC>(at->c); }
    double realB() const { return modeB == Mode::Last ? last : b().real(); }
    double realC() const { return modeC == Mode::Last ? last : c().real(); }

    template <Mode mode = Mode::Any>
    Value& place(Operand operand) const {
        if constexpr (mode == Mode::Any) return placeOf(operand, frame, statics);
        return (mode == Mode::Static ? statics : frame->registers())[operand];
    }

    /// Must come before anything that can throw or look for the place of the call.
    void mark() const {
        runtime.at = at;
        runtime.frame = frame;
    }

    /// Counts the work of going through an array as steps.
    void payFor(const Value& array) const { runtime.watchdog.fuel -= static_cast<std::int64_t>(array.size() / 4); }

    // Each body ends with one of these.

    /// After a call `last` would have to be saved, so it is dropped.
    void next() {
        last = 0;
        ++at;
    }

    /// A raw result, whose bits need not be a real's.
    void give(double result) {
        a().overwrite(std::bit_cast<Value::Bits>(result));
        last = result;
        ++at;
    }

    void store(Value&& result) {
        a() = std::move(result);
        next();
    }

    /// For when a holds no array.
    void fill(Value result) {
        a().overwrite(result.release());
        next();
    }

    void jumpIf(bool condition) {
        if (!condition) {
            ++at;
            return;
        }
        runtime.watchdog.fuel -= at->a;
        if (runtime.watchdog.fuel < 0) [[unlikely]]
            return divert<jumpAfterCheck>();
        at += at->d;
    }

    /// Leaves a rare case to another body. A handler that calls nothing has no processor registers to save.
    template <auto body>
    void divert() {
        detour = handle<body>;
    }

    void switchTo(Frame* other) {
        frame = other;
        at = other->resume;
        last = 0;
    }

    void switchOrHalt(Frame* other) {
        if (other) return switchTo(other);
        at = &haltInstruction;
        last = 0;
    }
};

template <auto body, Mode... modes>
const Instruction* handle(const Instruction* at, Frame* frame, Value* statics, Runtime& runtime, double last) {
    Step<modes...> step{at, frame, statics, runtime, last};
    body(step);
    if (step.detour) [[unlikely]]
        return step.detour(at, frame, statics, runtime, last);
#ifdef TAMAKAZE_TAIL_CALLS
    return step.at->handler(step.at, step.frame, statics, runtime, step.last);
#else
    runtime.frame = step.frame;
    runtime.carried = step.last;
    return step.at;
#endif
}

/// Picks among the handlers of one instruction.
class Specialiser {
public:
    Specialiser(const Instruction& instruction, Operand last)
        : operands_{instruction.a, instruction.b, instruction.c}, last_(last) {}

    /// With no uses given, there is one handler, which decodes its operands. So there is for any with a cell.
    template <auto body, Use a = Use::None, Use b = Use::None, Use c = Use::None>
    Handler pick() const {
        constexpr std::array uses = {a, b, c};
        for (std::size_t i = 0; i < uses.size(); ++i) {
            if (uses[i] != Use::None && Cell::is(operands_[i])) return handle<body, Mode::Any, Mode::Any, Mode::Any>;
        }
        return pickFrom<body, uses>();
    }

private:
    template <auto body, std::array<Use, 3> uses, Mode... picked>
    Handler pickFrom() const {
        constexpr std::size_t index = sizeof...(picked);
        if constexpr (index == uses.size()) {
            return handle<body, picked...>;
        } else if constexpr (uses[index] == Use::None) {
            return pickFrom<body, uses, picked..., Mode::Any>();
        } else {
            if (operands_[index] < 0) return pickFrom<body, uses, picked..., Mode::Static>();
            if constexpr (uses[index] == Use::Real) {
                if (operands_[index] == last_) return pickFrom<body, uses, picked..., Mode::Last>();
            }
            return pickFrom<body, uses, picked..., Mode::Register>();
        }
    }

    std::array<Operand, 3> operands_;
    Operand last_;
};

/// The part of `handlerFor` from `Op::Perform` on.
Handler controlHandlerFor(Op op, const Specialiser& h);

}  // namespace tamakaze::script
