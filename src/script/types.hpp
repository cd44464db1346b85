#pragma once

#include <cstdint>

#include "base/value.hpp"

namespace tamakaze::script {

/// What the compiler knows of a value: the set of shapes that it may have.
///
/// Each level of nesting has five bits: void, real, boolean, char and empty array. So level 1 says what the elements
/// of a filled array may be. The last level stands for all deeper ones too.
class Types {
public:
    constexpr Types() = default;

    static const Types nothing, real, boolean, character, emptyArray;  ///< `nothing` is a void value.
    static const Types scalar, array, any;

    static Types of(const Value& value);

    /// Filled arrays of these.
    constexpr Types inArray() const { return saturated((bits_ << levelBits & allBits) | (bits_ & lastLevel)); }
    /// Arrays of these, which may be empty.
    constexpr Types inAnyArray() const { return inArray() | Types(emptyBit); }
    constexpr Types elements() const { return Types(bits_ >> levelBits | (bits_ & lastLevel)); }

    /// No value at all: code that is never reached, or that always fails.
    constexpr bool impossible() const { return bits_ == 0; }
    constexpr bool mayBe(Types other) const { return (bits_ & other.bits_) != 0; }
    constexpr bool within(Types other) const { return (bits_ & ~other.bits_) == 0; }

    friend constexpr Types operator|(Types a, Types b) { return Types(a.bits_ | b.bits_); }
    friend constexpr Types operator&(Types a, Types b) { return Types(a.bits_ & b.bits_); }
    friend constexpr Types operator-(Types a, Types b) { return Types(a.bits_ & ~b.bits_); }
    friend constexpr bool operator==(Types, Types) = default;

private:
    static constexpr int levelBits = 5, levels = 5;
    static constexpr std::uint32_t emptyBit = 16, allBits = (1U << levelBits * levels) - 1;
    static constexpr std::uint32_t lastLevel = allBits & ~(allBits >> levelBits);

    constexpr explicit Types(std::uint32_t bits) : bits_(bits) {}
    static constexpr Types saturated(std::uint32_t bits) { return Types(bits & lastLevel ? bits | lastLevel : bits); }

    std::uint32_t bits_ = 0;
};

inline constexpr Types Types::nothing{1}, Types::real{2}, Types::boolean{4}, Types::character{8};
inline constexpr Types Types::emptyArray{emptyBit}, Types::scalar{emptyBit - 1}, Types::any{allBits};
inline constexpr Types Types::array = any - scalar;

}  // namespace tamakaze::script
