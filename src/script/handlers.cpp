#include <fmt/core.h>

#include "base/math.hpp"
#include "script/dispatch.hpp"
#include "script/operations.hpp"

// The instructions that compute and jump. They are described in instructions.hpp.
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
    s.give(s.runtime.lastDirection.*part);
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

/// The bits of an element, with no share taken.
double borrowed(const Value& array, std::size_t position) {
    return array.isText() ? Value::character(array.text()[position]).real() : array.elements()[position].real();
}

constexpr auto peek = [](auto& s) {
    if (!hasIndex(s.b(), s.realC())) return s.template divert<indexOfAny>();  // Which fails.
    s.give(borrowed(s.b(), math::toInt64(s.realC())));
};

constexpr auto peekAtConstant = [](auto& s) {
    const auto leastLength = static_cast<std::size_t>(s.at->d);
    if (s.b().size() < leastLength) return s.template divert<indexOfAny>();
    s.give(borrowed(s.b(), leastLength - 1));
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
    const std::size_t oldSize = array.size();
    change(array, other);
    const bool grewInPlace = array.bits() == before && array.size() >= oldSize;
    s.payFor(grewInPlace ? other : array);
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
        case Op::Peek:
            return instruction.d > 0 ? h.pick<peekAtConstant, Place, Place>() : h.pick<peek, Place, Place, Real>();

        case Op::Move: return h.pick<move, Place, Place>();
        case Op::Assign: return h.pick<assign, Place, Place>();
        case Op::Check: return h.pick<check, Place>();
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
        default: return controlHandlerFor(op, h);
    }
}

}  // namespace tamakaze::script
