#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "base/value.hpp"
#include "script/types.hpp"

namespace tamakaze::script {

class Machine;
enum class Op : std::uint8_t;

/// One bit for each kind of script. The game gives the bits their meaning.
using Audience = std::uint32_t;
constexpr Audience everyone = ~Audience{0};

/// Where a value is: from 0 up in the running frame, from -1 down among the script's globals and constants.
using Operand = std::int32_t;

inline const Value& valueAt(Operand operand, const Value* frame, const Value* statics) {
    const Value* base = operand < 0 ? statics : frame;
    asm("" : "+r"(base));  // Or GCC works out both addresses before it picks one.
    return base[operand];
}

/// Reads its arguments where they lie, with `valueAt`, before it runs any script. Returns a released value.
using NativeFunction = Value::Bits (*)(Machine& machine, const Value* frame, const Value* statics,
                                       const Operand* arguments);

/// A name that scripts have without declaring it: a native function, an instruction of the machine, or a constant.
struct Builtin {
    std::string signature;  ///< `CreateShotA1(x, y, speed, angle, graphic, delay)`, or only a constant's name.
    Audience audience = everyone;
    int arity = 0;
    std::uint64_t reals = 0;  ///< A bit for each argument that its caller must convert to a real.
    Types result = Types::any;
    NativeFunction native = nullptr;
    std::optional<Op> instruction;
    Value constant;
    bool givesWay = false;  ///< A script may declare this name at its top level, as it may all that ph3 lacks.

    std::string_view name() const { return std::string_view(signature).substr(0, signature.find('(')); }
    bool isConstant() const { return !native && !instruction; }
};

/// The table of built-ins. One name may have several entries, for audiences that do not overlap.
class Library {
public:
    Library() = default;
    Library(Library&&) = default;
    Library& operator=(Library&&) = default;

    /// Throws `std::logic_error` if the signature does not name `arity` parameters, or the name is taken.
    void add(Builtin builtin);

    /// Null if no such name is meant for any of that audience.
    const Builtin* find(std::string_view name, Audience audience) const;
    const std::deque<Builtin>& entries() const { return entries_; }

private:
    std::deque<Builtin> entries_;
    std::unordered_multimap<std::string_view, const Builtin*> byName_;
};

}  // namespace tamakaze::script
