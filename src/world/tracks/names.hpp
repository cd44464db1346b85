#pragma once

#include <array>
#include <string_view>

#include "tamakaze/obj_anim.hpp"

// As JSON files spell them, in the order of their enums. Scripts have them in capitals.
namespace tamakaze {

constexpr std::array<std::string_view, 9> targetNames{"position", "depth", "source",   "pattern", "angle",
                                                      "scale",    "color", "variable", "alpha"};

constexpr std::array<std::string_view, 31> easingNames{
    "linear",      "in_quad",     "out_quad",     "in_out_quad", "in_cubic",    "out_cubic",    "in_out_cubic",
    "in_quart",    "out_quart",   "in_out_quart", "in_quint",    "out_quint",   "in_out_quint", "in_sine",
    "out_sine",    "in_out_sine", "in_expo",      "out_expo",    "in_out_expo", "in_circ",      "out_circ",
    "in_out_circ", "in_back",     "out_back",     "in_out_back", "in_elastic",  "out_elastic",  "in_out_elastic",
    "in_bounce",   "out_bounce",  "in_out_bounce"};

constexpr std::size_t targetCount = targetNames.size();

/// The numbers that a key has for this target.
constexpr std::size_t valueCountOf(TrackTarget target) {
    using enum TrackTarget;
    return target == Position || target == SourceCorner || target == Scale ? 2 : 1;
}

}  // namespace tamakaze
