#include "platform/gl_objects.hpp"

#include <array>
#include <string>

#include "assets/image.hpp"
#include "platform/display_error.hpp"

namespace tamakaze::gl {
namespace {

// A software renderer saves a division for each pixel when it is told that there is no perspective.
constexpr const char* flatPrelude = "#version 330 core\n#define INTERPOLATED noperspective\n";
constexpr const char* perspectivePrelude = "#version 330 core\n#define INTERPOLATED smooth\n#define PERSPECTIVE\n";

constexpr const char* vertexShader = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 source;
layout(location = 2) in vec4 color;
uniform vec4 toClip;  // Scale, then offset.
uniform vec2 depthMap, fogMap;
uniform float leastAlpha;
INTERPOLATED out vec2 texel;
INTERPOLATED out vec4 tint;
#ifdef PERSPECTIVE
out float clarity;
#endif

void main() {
    texel = source;
    tint = vec4(color.rgb, max(color.a, leastAlpha));
#ifdef PERSPECTIVE
    float z = position.z;
    gl_Position = vec4(position.xy * toClip.xy + z * toClip.zw, z * depthMap.x + depthMap.y, z);
    clarity = z * fogMap.x + fogMap.y;
#else
    gl_Position = vec4(position.xy * toClip.xy + toClip.zw, 0, 1);
#endif
})";

constexpr const char* fragmentShader = R"(
uniform sampler2D picture;
uniform vec3 fogColor;
INTERPOLATED in vec2 texel;
INTERPOLATED in vec4 tint;
#ifdef PERSPECTIVE
in float clarity;
#endif
out vec4 result;

void main() {
    result = texture(picture, texel) * tint;
    if (result.a <= 0) discard;
#ifdef PERSPECTIVE
    result.rgb = mix(fogColor, result.rgb, clamp(clarity, 0, 1));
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

GLuint link(const char* prelude) {
    const GLuint program = glCreateProgram();
    for (const auto& [stage, body] :
         {std::pair(GL_VERTEX_SHADER, vertexShader), {GL_FRAGMENT_SHADER, fragmentShader}}) {
        const GLuint shader = glCreateShader(stage);
        const std::array source{prelude, body};
        glShaderSource(shader, source.size(), source.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return program;
    std::array<char, 1024> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw DisplayError(std::string("the OpenGL driver rejected the engine's shaders: ") + log.data());
}

}  // namespace

void Litter::sweep() {
    if (textures.empty()) return;
    glDeleteFramebuffers(static_cast<GLsizei>(framebuffers.size()), framebuffers.data());
    glDeleteRenderbuffers(static_cast<GLsizei>(renderbuffers.size()), renderbuffers.data());
    glDeleteTextures(static_cast<GLsizei>(textures.size()), textures.data());
    framebuffers.clear();
    renderbuffers.clear();
    textures.clear();
}

Surface::Surface(std::shared_ptr<Litter> litter, const Image& image) : litter_(std::move(litter)), size_(image.size) {
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size_.width, size_.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
}

Surface::~Surface() {
    litter_->textures.push_back(texture_);
    if (framebuffer_) litter_->framebuffers.push_back(framebuffer_);
    if (depthBuffer_) litter_->renderbuffers.push_back(depthBuffer_);
}

void Surface::bindFramebuffer() {
    const bool isNew = framebuffer_ == 0;
    if (isNew) glGenFramebuffers(1, &framebuffer_);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    if (isNew) glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
}

void Surface::prepareDepthWrite() {
    hasDepths_ = true;
    if (depthBuffer_) return;
    glGenRenderbuffers(1, &depthBuffer_);
    glBindRenderbuffer(GL_RENDERBUFFER, depthBuffer_);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size_.width, size_.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depthBuffer_);
    glDisable(GL_SCISSOR_TEST);
    clearDepth(false);
    glEnable(GL_SCISSOR_TEST);
}

void Surface::clearDepth(bool whole) {
    if (!hasDepths_) return;
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    hasDepths_ = !whole;
}

Programs::Program::Program(bool perspective)
    : name(link(perspective ? perspectivePrelude : flatPrelude)),
      toClip(glGetUniformLocation(name, "toClip")),
      depthMap(glGetUniformLocation(name, "depthMap")),
      leastAlpha(glGetUniformLocation(name, "leastAlpha")),
      fogMap(glGetUniformLocation(name, "fogMap")),
      fogColor(glGetUniformLocation(name, "fogColor")) {}

Programs::Programs() : flat_(false), perspective_(true) {}

void Programs::use(const DrawState& state, const Lens* lens, Size screen) const {
    const Program& program = lens ? perspective_ : flat_;
    glUseProgram(program.name);

    const BlendRule& rule = ruleFor(state.blend);
    glBlendEquation(rule.equation);
    glBlendFunc(rule.source, rule.target);
    glUniform1f(program.leastAlpha, rule.usesVertexAlpha ? 0 : 1);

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

    const float thickness = lens->fogEnd - lens->fogStart;
    if (lens->fog && thickness != 0) {
        glUniform2f(program.fogMap, -1 / thickness, lens->fogEnd / thickness);
    } else {
        glUniform2f(program.fogMap, 0, lens->fog ? 0 : 1);
    }
    glUniform3f(program.fogColor, lens->fogColor.r / 255.0F, lens->fogColor.g / 255.0F, lens->fogColor.b / 255.0F);
}

}  // namespace tamakaze::gl
