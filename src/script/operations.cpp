#include "script/operations.hpp"

#include <fmt/core.h>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/work.hpp"

namespace tamakaze::script {
namespace {

std::string pluralOf(Value::Type type) {
    constexpr const char* scalars[] = {"voids", "reals", "booleans", "chars"};
    if (type < Value::arrayStep) return scalars[type];
    return type == Value::textType ? "strings" : "arrays of " + pluralOf(type - Value::arrayStep);
}

std::string nameOf(Value::Type type) {
    constexpr const char* scalars[] = {"no value", "a real", "a boolean", "a char"};
    if (type < Value::arrayStep) return scalars[type];
    return type == Value::textType ? "a string" : "an array of " + pluralOf(type - Value::arrayStep);
}

/// `[]` is the empty string, which surprises authors, so say so.
std::string nameOf(const Value& value) {
    return value.isText() && value.size() == 0 ? "the empty string (as [] is)" : nameOf(value.type());
}

void requireArray(const Value& value, std::string_view action) {
    if (!value.isArray()) throw Fault(fmt::format("cannot {} {}: it is not an array", action, nameOf(value)));
}

void requireWhole(double index) {
    if (index != std::trunc(index)) throw Fault(fmt::format("index {} is not a whole number", index));
}

Value sumOfArrays(const Value& left, const Value& right, int sign) {
    const char* const action = sign > 0 ? "add" : "subtract";
    if (left.type() != right.type()) {
        Fault fault(fmt::format("cannot {} {} and {}", action, nameOf(left), nameOf(right)));
        if (left.isText()) fault.diagnostic.notes.emplace_back("'~' joins strings");
        throw std::move(fault);
    }
    if (left.size() != right.size()) {
        throw Fault(fmt::format("cannot {} arrays of {} and {} elements", action, left.size(), right.size()));
    }
    if (left.size() == 0) return {};  // ph3 quirk

    Value total = Value::emptyArray(left.type(), left.size());
    for (std::size_t i = 0; i < left.size(); ++i) {
        const Value element = sum(left.at(i), right.at(i), sign);
        total.append(left.isText() ? Value::character(math::toInt(element.real())) : element);
    }
    return total;
}

/// It counts the elements that it reaches, since arrays that share their parts can hold more than memory could.
int compareCounting(const Value& left, const Value& right, std::size_t& reached) {
    if (left.type() != right.type() || left.isVoid()) {
        throw Fault(fmt::format("cannot compare {} with {}", nameOf(left), nameOf(right)));
    }
    if (left.isReal()) return orderOf(left.real(), right.real());
    if (!left.isArray()) return orderOf(left.unit(), right.unit());
    if (left.isText()) {
        reached += std::min(left.size(), right.size()) / 16;
        return orderOf(left.text().compare(right.text()), 0);
    }
    for (std::size_t i = 0; i < std::min(left.size(), right.size()); ++i) {
        if (++reached > 2 * limits::arrayLength) throw Fault("these arrays are too large to compare");
        if (const int order = compareCounting(left.elements()[i], right.elements()[i], reached)) return order;
    }
    return orderOf(left.size(), right.size());
}

}  // namespace

int compare(const Value& left, const Value& right) {
    std::size_t reached = 0;
    const int order = compareCounting(left, right, reached);
    if (reached > 0) work::count(2 * reached);
    return order;
}

Value sum(const Value& left, const Value& right, int sign) {
    if (left.isArray()) return sumOfArrays(left, right, sign);
    return Value(sign > 0 ? left.toReal() + right.toReal() : left.toReal() - right.toReal());
}

Value step(const Value& value, int sign) {
    switch (value.kind()) {
        case Value::Kind::Real: return Value(value.real() + sign);
        case Value::Kind::Char: return Value::character(value.unit() + sign);
        case Value::Kind::Boolean: return Value::boolean(sign > 0);
        default: throw Fault(fmt::format("cannot count {} from {}", sign > 0 ? "up" : "down", nameOf(value)));
    }
}

void failIndex(const Value& array, double index) {
    requireArray(array, "index");
    requireWhole(index);
    throw Fault(fmt::format("index {} is out of range: the array's length is {}", index, array.size()));
}

Value slice(const Value& array, double from, double to) {
    requireArray(array, "slice");
    requireWhole(from);
    requireWhole(to);
    if (from < 0 || from > to || to > static_cast<double>(array.size())) {
        throw Fault(fmt::format("slice {}..{} is out of range: the array's length is {}", from, to, array.size()));
    }
    return array.slice(static_cast<std::size_t>(from), static_cast<std::size_t>(to));
}

void append(Value& array, const Value& element) {
    requireArray(array, "append to");
    if (array.size() > 0 && array.type() != element.type() + Value::arrayStep) {
        throw Fault(fmt::format("cannot put {} in {}", nameOf(element), nameOf(array)));
    }
    array.append(element);
}

void concatenate(Value& array, const Value& more) {
    if (!array.isArray() || !more.isArray() || (array.size() > 0 && more.size() > 0 && array.type() != more.type())) {
        Fault fault(fmt::format("cannot join {} and {}", nameOf(array), nameOf(more)));
        if (array.isText() || more.isText())
            fault.diagnostic.notes.emplace_back("ToString makes a string of any value");
        throw std::move(fault);
    }
    array.appendAll(more);
}

void checkReplacement(const Value& old, const Value& replacement) {
    if (old.type() == replacement.type()) return;
    if (old.isArray() && replacement.isArray() && old.size() + replacement.size() > 0) return;
    failReplacement(old, replacement);
}

void failReplacement(const Value& old, const Value& replacement) {
    throw Fault(fmt::format("cannot assign {} in place of {}", nameOf(replacement), nameOf(old)));
}

}  // namespace tamakaze::script
