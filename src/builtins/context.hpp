#pragma once

#include "builtins/binder.hpp"
#include "game/script.hpp"

// Teaches the binder about the game: what a built-in can ask for without an argument, and how ids become handles.
namespace tamakaze::builtins {

inline Script& scriptOf(script::Host& host) { return static_cast<Script&>(host); }

template <>
struct Supplied<Script> {
    static Script& from(script::Host& host) { return scriptOf(host); }
};

template <>
struct Supplied<Game> {
    static Game& from(script::Host& host) { return scriptOf(host).game; }
};

template <>
struct Supplied<World> {
    static World& from(script::Host& host) { return scriptOf(host).world; }
};

/// Only for built-ins whose audience is within `audience::inStage`.
template <>
struct Supplied<Stage> {
    static Stage& from(script::Host& host) { return *scriptOf(host).stage; }
};

template <std::derived_from<Obj> Handle>
struct Argument<Handle> {
    static Handle from(script::Host& host, ObjectId id) { return Handle(scriptOf(host).world, id); }
};

template <std::derived_from<Obj> Handle>
struct Result<Handle> {
    static constexpr script::Types types = script::Types::real;
    static Value from(const Obj& object) { return Value(static_cast<double>(object.id())); }
};

template <>
struct Argument<Line> {
    static Line from(script::Host&, double x1, double y1, double x2, double y2, double halfWidth) {
        return {{x1, y1}, {x2, y2}, halfWidth};
    }
};

}  // namespace tamakaze::builtins
