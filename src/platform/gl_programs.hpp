#pragma once

#include <epoxy/gl.h>

#include <array>
#include <span>
#include <string>
#include <unordered_map>

#include "base/limits.hpp"
#include "draw/draw_list.hpp"
#include "formats/effect.hpp"

namespace tamakaze::gl {

/// The shader programs: for plain drawing and for each technique, one for flat batches and one for those with a lens.
/// They need the renderer's context to be current, and go with it.
class Programs {
public:
    /// Throws DisplayError.
    Programs();

    /// Selects the program for a batch, and sets all of its state but textures and depth.
    /// Throws a Fault if the driver rejects an effect.
    void use(const DrawState& state, const DrawList& list, Size screen);

private:
    struct Program {
        Program(bool perspective, const char* shading);

        GLuint name;
        GLint toClip, depthMap, leastAlpha, fogMap, fogColor, values;
    };

    const Program& programFor(const Shading& shading, bool perspective);
    void useSamplers(std::span<const EffectSampler> wanted);

    Program flat_, perspective_;
    std::array<std::unordered_map<std::string, Program>, 2> effects_;  // Flat, then with a lens; by their text.
    std::array<GLuint, limits::shaderSamplers> samplers_{};
    bool hadShader_ = false;
};

}  // namespace tamakaze::gl
