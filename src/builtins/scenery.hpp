#pragma once

#include <initializer_list>

#include "builtins/drawing.hpp"
#include "tamakaze/sprites.hpp"

// What the built-ins for tracks, sprites and tile maps have in common.
namespace tamakaze::builtins {

template <>
struct Supplied<Sprites> {
    static Sprites from(script::Host& host) { return Sprites(scriptOf(host).world); }
};

/// A script names a pattern by its id or by its name.
struct PatternId {
    operator int() const { return id; }

    int id;
};

template <>
struct Argument<PatternId> {
    static PatternId from(script::Host& host, const Value& value) {
        return {value.isArray() ? Sprites(scriptOf(host).world).pattern(toUtf8(value.toText()))
                                : math::toInt(value.toReal())};
    }
};

/// Masks and tiles use all 32 bits.
template <>
struct Argument<std::uint32_t> {
    static std::uint32_t from(script::Host&, double real) { return static_cast<std::uint32_t>(math::toInt64(real)); }
};

template <>
struct Argument<Size> {
    static Size from(script::Host&, int width, int height) { return {width, height}; }
};

template <>
struct Result<Rect> {
    static constexpr script::Types types = script::Types::real.inArray();
    static Value from(const Rect& box) { return Value::reals(std::array{box.left, box.top, box.right, box.bottom}); }
};

/// Names the numbers from 0 up, or else the bits from 1 up.
inline void nameNumbers(const Binder& api, std::initializer_list<std::string_view> names) {
    int number = 0;
    for (const std::string_view name : names) api.constant(name, number++);
}

inline void nameBits(const Binder& api, std::initializer_list<std::string_view> names) {
    int bit = 0;
    for (const std::string_view name : names) api.constant(name, 1 << bit++);
}

/// Sends events to the script that made it, for as long as that is open.
class Notifier {
public:
    explicit Notifier(const Script& script) : list_(&script.list), script_(script.id) {}

    void operator()(int type, std::initializer_list<Value> arguments) const {
        if (Script* script = list_->find(script_); script && !script->closed) script->notify(type, arguments);
    }

private:
    ScriptList* list_;
    ScriptId script_;
};

}  // namespace tamakaze::builtins
