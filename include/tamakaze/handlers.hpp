#pragma once

#include <new>
#include <string>
#include <type_traits>
#include <vector>

#include "tamakaze/math.hpp"
#include "tamakaze/playfield.hpp"

// A handler is a struct whose members are a shot's state. It may have any of these, and gets the default for the rest:
//
//     void init(Projectile shot, const Arguments& arguments);
//     void move(Projectile shot);
//     void disp(ProjectileView shot, Canvas& canvas) const;
//     void hitShot(Projectile shot, Projectile other);
//     void hitBody(Projectile shot, const BodyHit& hit);
//     void changeAct(Projectile shot, ObjBody victim, HitInfo& info);
//     void decrease(Projectile shot);
//     void vanish(Projectile shot);
//     void null(Projectile shot);
//     void backScroll(Projectile shot, Vec2 by);
namespace tamakaze {

/// A handler with its type erased. Messages that it lacks are null.
struct HandlerType {
    std::size_t size = 0;
    void (*construct)(void*) = nullptr;
    void (*destroy)(void*) = nullptr;

    void (*init)(void*, Projectile, const Arguments&) = nullptr;
    void (*move)(void*, Projectile) = nullptr;
    void (*disp)(void*, ProjectileView, Canvas&) = nullptr;
    void (*hitShot)(void*, Projectile, Projectile) = nullptr;
    void (*hitBody)(void*, Projectile, const BodyHit&) = nullptr;
    void (*changeAct)(void*, Projectile, ObjBody, HitInfo&) = nullptr;
    void (*decrease)(void*, Projectile) = nullptr;
    void (*vanish)(void*, Projectile) = nullptr;
    void (*null)(void*, Projectile) = nullptr;
    void (*backScroll)(void*, Projectile, Vec2) = nullptr;
};

namespace detail {

struct MessageNames {
    int init, move, disp, hitShot, hitBody, changeAct, decrease, vanish, null, backScroll;
};

/// A name is ambiguous here exactly if the handler has it too, whether as a private member, a template or overloads.
template <class Handler>
struct BothNames : std::conditional_t<std::is_final_v<Handler>, std::false_type, Handler>, MessageNames {};

/// Stores a call of a member in the slot for its message, if the slot's parameters suit it.
template <class Handler, class Call, class... Parameters>
constexpr bool bindMessage(void (*&slot)(void*, Parameters...), Call /*call*/) {
    constexpr bool suits = requires(Handler& handler, Parameters... parameters) {
        requires std::is_void_v<decltype(Call()(handler, parameters...))>;
    };
    if constexpr (suits) {
        slot = [](void* state, Parameters... parameters) { Call()(*static_cast<Handler*>(state), parameters...); };
    }
    return suits;
}

// C++20 can neither take a member's name as a parameter, nor build the text of a static_assert.
#define TAMAKAZE_MESSAGE(Self, name, parameters)                                                             \
    if constexpr (                                                                                           \
        requires { &Handler::name; } || !requires { &BothNames<Handler>::name; }) {                          \
        constexpr auto call = [](auto& self, auto&... all) -> decltype(self.name(all...)) {                  \
            return self.name(all...);                                                                        \
        };                                                                                                   \
        static_assert([](HandlerType trial) { return bindMessage<Self>(trial.name, decltype(call)()); }({}), \
                      "a handler's " #name " must be public, and declared as: void " #name parameters);      \
        bindMessage<Self>(type.name, call);                                                                  \
    }

template <class Handler>
constexpr HandlerType describeHandler() {
    static_assert(std::is_default_constructible_v<Handler>, "a handler is made with no arguments; init gets those");
    static_assert(alignof(Handler) <= alignof(std::max_align_t), "a handler may not be over-aligned");
    static_assert(
        !requires(Handler& handler, Projectile shot, ObjBody victim) { handler.changeAct(shot, victim, HitInfo()); },
        "a handler's changeAct must take HitInfo&, or its changes would be lost");

    HandlerType type{sizeof(Handler), [](void* state) { new (state) Handler(); },
                     [](void* state) { static_cast<Handler*>(state)->~Handler(); }};
    TAMAKAZE_MESSAGE(Handler, init, "(Projectile shot, const Arguments& arguments)")
    TAMAKAZE_MESSAGE(Handler, move, "(Projectile shot)")
    TAMAKAZE_MESSAGE(const Handler, disp, "(ProjectileView shot, Canvas& canvas) const")
    TAMAKAZE_MESSAGE(Handler, hitShot, "(Projectile shot, Projectile other)")
    TAMAKAZE_MESSAGE(Handler, hitBody, "(Projectile shot, const BodyHit& hit)")
    TAMAKAZE_MESSAGE(Handler, changeAct, "(Projectile shot, ObjBody victim, HitInfo& info)")
    TAMAKAZE_MESSAGE(Handler, decrease, "(Projectile shot)")
    TAMAKAZE_MESSAGE(Handler, vanish, "(Projectile shot)")
    TAMAKAZE_MESSAGE(Handler, null, "(Projectile shot)")
    TAMAKAZE_MESSAGE(Handler, backScroll, "(Projectile shot, Vec2 by)")
    return type;
}

#undef TAMAKAZE_MESSAGE

template <class Handler>
inline constexpr HandlerType handlerType = describeHandler<Handler>();

}  // namespace detail

/// The handlers of a program, by the names that sheets and scripts know them by.
class Handlers {
public:
    struct Entry {
        std::string name;
        const HandlerType* type;
    };

    /// A name that is taken, by a stock handler too, passes to the newcomer.
    template <class Handler>
    Handlers& add(std::string_view name) {
        return add(name, detail::handlerType<Handler>);
    }
    Handlers& add(std::string_view name, const HandlerType& type);

    const std::vector<Entry>& entries() const { return entries_; }

private:
    std::vector<Entry> entries_;
};

template <class Handler>
Handler* Projectile::handler() const {
    return static_cast<Handler*>(stateIf(detail::handlerType<Handler>));
}

}  // namespace tamakaze
