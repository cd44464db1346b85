#pragma once

#include <string_view>
#include <utility>

#include "builtins/conversions.hpp"
#include "script/library.hpp"

namespace tamakaze::builtins {
namespace binding {

template <class... Types>
struct List {};

/// A callable's result and parameters. The object of a member function is its first parameter.
template <class F>
struct Signature : Signature<decltype(+std::declval<F>())> {};

template <class R, class... P, bool safe>
struct Signature<R (*)(P...) noexcept(safe)> {
    using Returned = std::remove_cvref_t<R>;
    using Parameters = List<std::remove_cvref_t<P>...>;
};

template <class R, class C, class... P, bool safe>
struct Signature<R (C::*)(P...) noexcept(safe)> : Signature<R (*)(C, P...)> {};

template <class R, class C, class... P, bool safe>
struct Signature<R (C::*)(P...) const noexcept(safe)> : Signature<R (*)(C, P...)> {};

template <class T>
concept IsSupplied = std::same_as<T, script::Machine> || requires(script::Host& host) { Supplied<T>::from(host); };

template <class R, class... P>
List<P...> partsOf(R (*)(script::Host&, P...));

/// The parameters of T's conversion, after the host.
template <class T>
using Parts = decltype(partsOf(&Argument<T>::from));

template <class... P>
constexpr int countParts(List<P...>) {
    return sizeof...(P);
}

/// How many of a script's arguments a parameter takes.
template <class T>
constexpr int width() {
    if constexpr (IsSupplied<T>) {
        return 0;
    } else {
        return countParts(Parts<T>{});
    }
}

/// How many the first `count` parameters take.
template <class... P>
constexpr int widthOfFirst(std::size_t count, List<P...>) {
    int total = 0;
    [[maybe_unused]] std::size_t index = 0;
    ((total += index++ < count ? width<P>() : 0), ...);
    return total;
}

/// A bit for each argument of these parameters, set if it is wanted only as a real.
constexpr std::uint64_t realsAmong(List<>) { return 0; }

template <class First, class... Rest>
constexpr std::uint64_t realsAmong(List<First, Rest...>) {
    using T = std::remove_cvref_t<First>;
    const std::uint64_t rest = realsAmong(List<Rest...>{}) << width<T>();
    if constexpr (IsSupplied<T> || std::same_as<T, Value>) {
        return rest;
    } else if constexpr (std::same_as<T, double>) {
        return rest | 1;
    } else {
        return rest | realsAmong(Parts<T>{});
    }
}

/// A call in progress, from which parameters are made.
struct Call {
    script::Machine& machine;
    const Value* frame;
    const Value* statics;
    const script::Operand* arguments;

    template <class T>
    [[gnu::always_inline]] decltype(auto) parameter(int first) const {
        if constexpr (std::same_as<T, script::Machine>) {
            return (machine);
        } else if constexpr (IsSupplied<T>) {
            return Supplied<T>::from(machine.host());
        } else {
            return convert<T>(first, Parts<T>{}, std::make_index_sequence<width<T>()>{});
        }
    }

    template <class T, class... P, std::size_t... index>
    [[gnu::always_inline]] decltype(auto) convert(int first, List<P...>, std::index_sequence<index...>) const {
        return Argument<T>::from(machine.host(), part<std::remove_cvref_t<P>>(first + index)...);
    }

    template <class T>
    [[gnu::always_inline]] decltype(auto) part(int index) const {
        if constexpr (std::same_as<T, Value>) {
            return script::valueAt(arguments[index], frame, statics);
        } else if constexpr (std::same_as<T, double>) {
            return script::valueAt(arguments[index], frame, statics).real();
        } else {
            static_assert(width<T>() == 1);
            return parameter<T>(index);
        }
    }
};

template <auto member, class Object, class... P>
[[gnu::always_inline]] inline decltype(auto) callMember(Object&& object, P&&... parameters) {
    return (object.*member)(std::forward<P>(parameters)...);
}

template <auto function, class... P>
[[gnu::always_inline]] inline decltype(auto) callAny(P&&... parameters) {
    if constexpr (std::is_member_function_pointer_v<decltype(function)>) {
        return callMember<function>(std::forward<P>(parameters)...);
    } else {
        return function(std::forward<P>(parameters)...);
    }
}

template <auto function, class... P, std::size_t... index>
[[gnu::always_inline]] inline Value invoke([[maybe_unused]] const Call& call, List<P...>,
                                           std::index_sequence<index...>) {
    using Returned = typename Signature<decltype(function)>::Returned;
    if constexpr (std::is_void_v<Returned>) {
        callAny<function>(call.parameter<P>(widthOfFirst(index, List<P...>{}))...);
        return {};
    } else {
        return Result<Returned>::from(callAny<function>(call.parameter<P>(widthOfFirst(index, List<P...>{}))...));
    }
}

template <auto function>
Value::Bits native(script::Machine& machine, const Value* frame, const Value* statics,
                   const script::Operand* arguments) {
    constexpr typename Signature<decltype(function)>::Parameters parameters;
    const Call call{machine, frame, statics, arguments};
    return invoke<function>(call, parameters, std::make_index_sequence<countParts(parameters)>{}).release();
}

}  // namespace binding

/// Adds typed C++ functions to a library. Arity, conversions and result type come from the function's signature,
/// through the traits in `conversions.hpp`.
///
///     api.bind<&ObjMove::setSpeed>("ObjMove_SetSpeed(object, speed)");
///     api.bind<[](double x) { return x * 2; }>("twice(x)");
class Binder {
public:
    explicit Binder(script::Library& library) : library_(&library) {}

    /// A binder whose names only these kinds of script see.
    Binder only(script::Audience audience) const;
    /// A binder for names that ph3 lacks, which give way to a script's own.
    Binder additions() const;

    template <auto function>
    void bind(std::string_view signature) const {
        using Signature = binding::Signature<decltype(function)>;
        constexpr typename Signature::Parameters parameters;
        constexpr int arity = binding::widthOfFirst(binding::countParts(parameters), parameters);
        constexpr script::Types result = resultTypes<typename Signature::Returned>();
        constexpr std::uint64_t reals = binding::realsAmong(parameters);
        addNative(signature, arity, reals, result, binding::native<function>);
    }

    template <class T>
    void constant(std::string_view name, const T& value) const {
        addConstant(name, Result<std::decay_t<const T>>::from(value));
    }

    /// Gives a name to something that the machine does itself.
    void instruction(std::string_view signature, script::Op op) const;

private:
    void addNative(std::string_view signature, int arity, std::uint64_t reals, script::Types result,
                   script::NativeFunction native) const;
    void addConstant(std::string_view name, Value value) const;
    void add(std::string_view signature, script::Builtin builtin) const;

    script::Library* library_;
    script::Audience audience_ = script::everyone;
    bool givesWay_ = false;
};

}  // namespace tamakaze::builtins
