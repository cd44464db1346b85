#include "platform/gl_programs.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/diagnostic.hpp"
#include "platform/display_error.hpp"

namespace tamakaze::gl {
namespace {

constexpr const char* vertexShader = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 source;
layout(location = 2) in vec4 color;
uniform vec4 toClip;  // Scale, then offset.
uniform vec2 depthMap, fogMap;
uniform float leastAlpha;
INTERPOLATED out vec2 engineTexel;
INTERPOLATED out vec4 engineTint;
#ifdef PERSPECTIVE
out float engineClarity;
#endif

void main() {
    engineTexel = source;
    engineTint = vec4(color.rgb, max(color.a, leastAlpha));
#ifdef PERSPECTIVE
    float z = position.z;
    gl_Position = vec4(position.xy * toClip.xy + z * toClip.zw, z * depthMap.x + depthMap.y, z);
    engineClarity = abs(z) * fogMap.x + fogMap.y;  // As in Direct3D 9, a vertex behind the camera is fogged too.
#else
    gl_Position = vec4(position.xy * toClip.xy + toClip.zw, 0, 1);
#endif
})";

/// Pictures with no effect are drawn by this, in the same form as an effect's translation.
constexpr const char* plainShading = R"(
uniform sampler2D engineSampler0;
INTERPOLATED in vec2 engineTexel;
INTERPOLATED in vec4 engineTint;
out vec4 engineResult;

void main() { engineResult = texture(engineSampler0, engineTexel) * engineTint; })";

/// What Direct3D 9 does to a pixel after any shader. The shader's own `main` is renamed to make way.
constexpr const char* beforeShading = "#define main engineShade\n";
constexpr const char* afterShading = R"(
#undef main
#ifdef PERSPECTIVE
uniform vec3 engineFogColor;
in float engineClarity;
#endif

void main() {
    engineShade();
    if (engineResult.a <= 0) discard;
#ifdef PERSPECTIVE
    engineResult.rgb = mix(engineFogColor, clamp(engineResult.rgb, 0, 1), clamp(engineClarity, 0, 1));
#endif
})";

struct BlendRule {
    GLenum equation, source, target;
    bool usesVertexAlpha;
};

/// In the order of `Blend`.
constexpr std::array<BlendRule, 8> blendRules{{
    {GL_FUNC_ADD, GL_ONE, GL_ZERO, false},
    {GL_FUNC_ADD, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, true},
    {GL_FUNC_ADD, GL_ONE, GL_ONE, false},
    {GL_FUNC_ADD, GL_SRC_ALPHA, GL_ONE, true},
    {GL_FUNC_ADD, GL_ZERO, GL_SRC_COLOR, false},
    {GL_FUNC_REVERSE_SUBTRACT, GL_SRC_ALPHA, GL_ONE, true},
    {GL_FUNC_ADD, GL_ZERO, GL_ONE_MINUS_SRC_COLOR, false},
    {GL_FUNC_ADD, GL_ONE_MINUS_DST_COLOR, GL_ONE_MINUS_SRC_COLOR, true},
}};

/// A script may give any number as a blend type.
const BlendRule& ruleFor(Blend blend) {
    const auto index = static_cast<std::size_t>(blend);
    return index < blendRules.size() ? blendRules[index] : ruleFor(Blend::Alpha);
}

/// In the order of the enums in formats/effect.hpp, which start at 1.
constexpr std::array<GLenum, 5> equations{GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX};
constexpr std::array<GLenum, 11> factors{GL_ZERO,
                                         GL_ONE,
                                         GL_SRC_COLOR,
                                         GL_ONE_MINUS_SRC_COLOR,
                                         GL_SRC_ALPHA,
                                         GL_ONE_MINUS_SRC_ALPHA,
                                         GL_DST_ALPHA,
                                         GL_ONE_MINUS_DST_ALPHA,
                                         GL_DST_COLOR,
                                         GL_ONE_MINUS_DST_COLOR,
                                         GL_SRC_ALPHA_SATURATE};
constexpr std::array<GLint, 4> edges{GL_REPEAT, GL_MIRRORED_REPEAT, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_BORDER};

template <class Names, class Enum>
auto nameFor(const Names& names, Enum value) {
    return names[static_cast<std::size_t>(value) - 1];
}

BlendRule changedBy(const PassStates& pass, BlendRule rule) {
    if (pass.blends == false) return {GL_FUNC_ADD, GL_ONE, GL_ZERO, rule.usesVertexAlpha};
    if (pass.operation) rule.equation = nameFor(equations, *pass.operation);
    if (pass.source) rule.source = nameFor(factors, *pass.source);
    if (pass.target) rule.target = nameFor(factors, *pass.target);
    return rule;
}

GLuint link(bool perspective, const char* shading) {
    // A software renderer saves a division for each pixel when it is told that there is no perspective.
    const bool isLinear = !perspective && shading == plainShading;
    const std::string prelude =
        fmt::format("#version 330 core\n#define INTERPOLATED {}\n{}", isLinear ? "noperspective" : "",
                    perspective ? "#define PERSPECTIVE\n" : "");
    const GLuint program = glCreateProgram();
    std::array<char, 1024> log{};
    const auto attach = [&](GLenum stage, std::initializer_list<const char*> source) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, static_cast<GLsizei>(source.size()), source.begin(), nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        glAttachShader(program, shader);
        glDeleteShader(shader);
    };
    attach(GL_VERTEX_SHADER, {prelude.c_str(), vertexShader});
    attach(GL_FRAGMENT_SHADER, {prelude.c_str(), beforeShading, shading, afterShading});
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return program;
    if (log.front() == 0) glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw DisplayError(std::string("the OpenGL driver rejected a shader: ") + log.data());
}

}  // namespace

Programs::Program::Program(bool perspective, const char* shading)
    : name(link(perspective, shading)),
      toClip(glGetUniformLocation(name, "toClip")),
      depthMap(glGetUniformLocation(name, "depthMap")),
      leastAlpha(glGetUniformLocation(name, "leastAlpha")),
      fogMap(glGetUniformLocation(name, "fogMap")),
      fogColor(glGetUniformLocation(name, "engineFogColor")),
      values(glGetUniformLocation(name, "engine.engineValues")) {
    glUseProgram(name);
    for (GLint unit = 0; unit < static_cast<GLint>(limits::shaderSamplers); ++unit) {
        glUniform1i(glGetUniformLocation(name, fmt::format("engineSampler{}", unit).c_str()), unit);
    }
}

Programs::Programs() : flat_(false, plainShading), perspective_(true, plainShading) {
    glGenSamplers(static_cast<GLsizei>(samplers_.size()), samplers_.data());
}

const Programs::Program& Programs::programFor(const Shading& shading, bool perspective) {
    const Technique& technique = *shading.technique;
    try {
        return effects_[perspective].try_emplace(technique.glsl, perspective, technique.glsl.c_str()).first->second;
    } catch (const DisplayError& error) {
        throw Fault(
            {.where = {shading.effect->path}, .message = fmt::format("in {}, {}", technique.name, error.what())});
    }
}

void Programs::useSamplers(std::span<const EffectSampler> wanted) {
    for (GLuint unit = 0; unit < wanted.size(); ++unit) {
        const GLuint sampler = samplers_[unit];
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, wanted[unit].smoothsShrinking ? GL_LINEAR : GL_NEAREST);
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, wanted[unit].smoothsEnlarging ? GL_LINEAR : GL_NEAREST);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, nameFor(edges, wanted[unit].edgeU));
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, nameFor(edges, wanted[unit].edgeV));
        glBindSampler(unit, sampler);
    }
}

void Programs::use(const DrawState& state, const DrawList& list, Size screen) {
    const Lens* lens = state.lens == DrawState::flat ? nullptr : &list.lenses[state.lens];
    const Shading* shading = state.shading == DrawState::unshaded ? nullptr : &list.shadings[state.shading];
    const bool hasShader = shading && !shading->technique->glsl.empty();
    const Program& program = hasShader ? programFor(*shading, lens) : lens ? perspective_ : flat_;
    glUseProgram(program.name);
    if (std::exchange(hadShader_, hasShader)) glBindSampler(0, 0);
    if (hasShader) {
        glUniform4fv(program.values, static_cast<GLsizei>(shading->effect->initialValues.size() / 4),
                     &list.shaderValues[shading->firstValue]);
        useSamplers(shading->technique->samplers);
    }

    const BlendRule rule = shading ? changedBy(shading->technique->states, ruleFor(state.blend)) : ruleFor(state.blend);
    glBlendEquation(rule.equation);
    glBlendFunc(rule.source, rule.target);
    glUniform1f(program.leastAlpha, rule.usesVertexAlpha || hasShader ? 0 : 1);

    // Each offset includes half a pixel, as Direct3D 9 puts the centres of pixels at whole numbers.
    const IntRect area = lens ? state.viewport : IntRect{0, 0, screen.width, screen.height};
    const float halfPixelX = 1.0F / area.width(), halfPixelY = 1.0F / area.height();
    glViewport(area.left, area.top, area.width(), area.height());
    if (!lens) {
        glUniform4f(program.toClip, 2 * halfPixelX, 2 * halfPixelY, halfPixelX - 1, halfPixelY - 1);
        return;
    }
    glUniform4f(program.toClip, lens->zoomX, -lens->zoomY, halfPixelX, halfPixelY);
    const float depth = lens->farClip - lens->nearClip;
    glUniform2f(program.depthMap, (lens->farClip + lens->nearClip) / depth,
                -2 * lens->farClip * lens->nearClip / depth);

    const bool fog = lens->fog && (!hasShader || shading->technique->takesFog);
    const float thickness = lens->fogEnd - lens->fogStart;
    if (fog && thickness != 0) {
        glUniform2f(program.fogMap, -1 / thickness, lens->fogEnd / thickness);
    } else {
        glUniform2f(program.fogMap, 0, fog ? 0 : 1);
    }
    glUniform3f(program.fogColor, lens->fogColor.r / 255.0F, lens->fogColor.g / 255.0F, lens->fogColor.b / 255.0F);
}

}  // namespace tamakaze::gl
