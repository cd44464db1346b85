#pragma once

#include <string>

#include "formats/effect.hpp"
#include "formats/effect_syntax.hpp"

// Rewrites parts of an effect as HLSL that glslang accepts. Every token stays on its line, for the sake of errors.
namespace tamakaze::effect {

/// What a global that is not static stands for.
enum class Role { Numbers, Texture, Sampler, Shader, Note };

Role roleOf(const Variable& global);

/// A name as the rewritten code spells it.
std::string spelling(std::string_view name);

/// The effect without its functions, and with its parameters as constants: their shapes and values can be read off.
std::string parameterCode(const Outline& outline);

/// The whole effect, with its parameters read from the uniform `engineValues`.
std::string sharedCode(const Outline& outline, const Effect& effect);

/// `engineMain`, which calls a function as `compile ps_2_0 function(arguments)` asks. Throws hlsl::Error.
std::string entryCode(const Outline& outline, Tokens compilation);

}  // namespace tamakaze::effect
