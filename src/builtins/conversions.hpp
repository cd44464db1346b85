#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "base/math.hpp"
#include "base/text.hpp"
#include "base/value.hpp"
#include "script/machine.hpp"
#include "script/types.hpp"
#include "tamakaze/geometry.hpp"

// How the binder fills a C++ function's parameters and reads its result. Specialise these to teach it a type.
namespace tamakaze::builtins {

/// A parameter that comes from the running script and takes no argument: `static T& from(script::Host&)`.
template <class T>
struct Supplied {};

/// A parameter made from arguments: `static T from(script::Host&, ...)`, with one more parameter for each argument
/// that it takes. Each is a `const Value&`, a `double`, or any type that takes one argument itself, such as `int`.
/// It may return anything that converts to T, which then lives until the call is over.
template <class T>
struct Argument;

/// A result: `static Value from(T)`, and `static constexpr script::Types types`, the shapes that it can have.
/// The compiler trusts `types`; without it, the result may be anything.
template <class T>
struct Result;

template <class T>
constexpr script::Types resultTypes() {
    if constexpr (std::is_void_v<T>) {
        return script::Types::nothing;
    } else if constexpr (requires { Result<T>::types; }) {
        return Result<T>::types;
    } else {
        return script::Types::any;
    }
}

template <class T>
concept Whole = (std::integral<T> && !std::same_as<T, bool> && !std::same_as<T, char16_t>) || std::is_enum_v<T>;

/// A copy, since a built-in that runs an event may outlast the variable that it was passed.
template <>
struct Argument<Value> {
    static Value from(script::Host&, const Value& value) { return value; }
};

template <std::floating_point T>
struct Argument<T> {
    static T from(script::Host&, double real) { return static_cast<T>(real); }
};

/// An enum may get a number that none of its names has.
template <Whole T>
struct Argument<T> {
    static T from(script::Host&, double real) {
        return static_cast<T>(sizeof(T) > sizeof(int) ? math::toInt64(real) : math::toInt(real));
    }
};

template <>
struct Argument<bool> {
    static bool from(script::Host&, const Value& value) { return value.toBoolean(); }
};

template <>
struct Argument<std::u16string> {
    static std::u16string from(script::Host&, const Value& value) { return value.toText(); }
};

/// An argument as a string. Nothing is copied if it is one already.
struct SharedText {
    Value value;
    operator std::u16string_view() const { return value.text(); }
};

template <class T>
    requires std::same_as<T, SharedText> || std::same_as<T, std::u16string_view>
struct Argument<T> {
    static SharedText from(script::Host&, const Value& value) {
        return {value.isText() ? value : Value::string(value.toText())};
    }
};

template <class T>
    requires std::same_as<T, std::string> || std::same_as<T, std::string_view>
struct Argument<T> {
    static std::string from(script::Host&, std::u16string_view text) { return toUtf8(text); }
};

template <>
struct Argument<Vec2> {
    static Vec2 from(script::Host&, double x, double y) { return {x, y}; }
};

template <>
struct Argument<Vec3f> {
    static Vec3f from(script::Host&, float x, float y, float z) { return {x, y, z}; }
};

template <class T>
struct Argument<BasicRect<T>> {
    static BasicRect<T> from(script::Host&, T left, T top, T right, T bottom) { return {left, top, right, bottom}; }
};

template <>
struct Argument<Circle> {
    static Circle from(script::Host&, double x, double y, double radius) { return {{x, y}, radius}; }
};

template <>
struct Result<Value> {
    static Value from(Value value) { return value; }
};

template <class T>
    requires std::floating_point<T> || Whole<T>
struct Result<T> {
    static constexpr script::Types types = script::Types::real;
    static Value from(T number) { return Value(static_cast<double>(number)); }
};

template <>
struct Result<bool> {
    static constexpr script::Types types = script::Types::boolean;
    static Value from(bool truth) { return Value::boolean(truth); }
};

template <std::convertible_to<std::u16string_view> T>
struct Result<T> {
    static constexpr script::Types types = script::Types::character.inAnyArray();
    static Value from(std::u16string_view text) { return Value::string(text); }
};

template <std::convertible_to<std::string_view> T>
struct Result<T> {
    static constexpr script::Types types = script::Types::character.inAnyArray();
    static Value from(std::string_view text) { return Value::string(toUtf16(text)); }
};

template <>
struct Result<Vec2> {
    static constexpr script::Types types = script::Types::real.inArray();
    static Value from(Vec2 point) {
        const double both[] = {point.x, point.y};
        return Value::reals(both);
    }
};

/// With no elements it is `[]`, the empty string.
template <class T>
struct Result<std::vector<T>> {
    static constexpr script::Types types = resultTypes<T>().inAnyArray();
    static Value from(const std::vector<T>& elements) {
        if (elements.empty()) return Value::emptyArray(Value::textType);
        const Value first = Result<T>::from(elements.front());
        Value array = Value::emptyArray(first.type() + Value::arrayStep, elements.size());
        array.append(first);
        for (std::size_t i = 1; i < elements.size(); ++i) {
            if (const Value element = Result<T>::from(elements[i]); !array.appendInPlace(element))
                array.append(element);
        }
        return array;
    }
};

template <class T>
struct Result<std::optional<T>> {
    static constexpr script::Types types = resultTypes<T>() | script::Types::nothing;
    static Value from(const std::optional<T>& result) { return result ? Result<T>::from(*result) : Value(); }
};

}  // namespace tamakaze::builtins
