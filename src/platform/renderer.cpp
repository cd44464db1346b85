#include "platform/renderer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/work.hpp"
#include "platform/display_error.hpp"

namespace tamakaze {
namespace {

/// A software renderer fills pixels on other threads, but only once it is flushed. Whole lines and triangles.
constexpr std::uint32_t indicesPerFlush = 6000;

constexpr std::array<GLenum, 3> primitiveModes{GL_TRIANGLES, GL_LINES, GL_POINTS};

std::unique_ptr<GlContext> checked(std::unique_ptr<GlContext> context) {
    context->makeCurrent();
    const int version = epoxy_gl_version();
    if (version >= 33) return context;
    throw DisplayError(
        fmt::format("drawing needs OpenGL 3.3, but the graphics driver offers {}.{}", version / 10, version % 10));
}

const void* offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr): OpenGL asks for this.
}

void bindVertexLayout() {
    GLuint layout = 0;
    glGenVertexArrays(1, &layout);
    glBindVertexArray(layout);
    std::array<GLuint, 2> buffers{};
    glGenBuffers(buffers.size(), buffers.data());
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(DrawVertex), offset(offsetof(DrawVertex, x)));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(DrawVertex), offset(offsetof(DrawVertex, u)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(DrawVertex), offset(offsetof(DrawVertex, color)));
    for (const GLuint attribute : {0, 1, 2}) glEnableVertexAttribArray(attribute);
}

template <class T>
void upload(GLenum buffer, const std::vector<T>& elements) {
    glBufferData(buffer, static_cast<GLsizeiptr>(elements.size() * sizeof(T)), elements.data(), GL_STREAM_DRAW);
}

IntRect clipped(IntRect area, Size size) {
    const int left = std::clamp(area.left, 0, size.width), top = std::clamp(area.top, 0, size.height);
    return {left, top, std::clamp(area.right, left, size.width), std::clamp(area.bottom, top, size.height)};
}

}  // namespace

Renderer::Renderer(std::unique_ptr<GlContext> context, Size size)
    : context_(checked(std::move(context))),
      screen_(litter_, Image(size, {0, 0, 0})),
      white_(litter_, Image({1, 1}, {})),
      black_(litter_, Image({1, 1}, {0, 0, 0})),
      inSoftware_(std::string_view(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).starts_with("llvmpipe")) {
    bindVertexLayout();
    glEnable(GL_BLEND);
    glDisable(GL_DITHER);
    glDepthFunc(GL_LEQUAL);
    glClearColor(0, 0, 0, 0);
}

gl::Surface& Renderer::surfaceOf(const Texture& texture) {
    auto* surface = static_cast<gl::Surface*>(texture.copy().get());
    const IntRect changes = texture.takeChanges();
    Image scratch;
    if (!surface || !surface->belongsTo(*litter_)) {
        texture.copy() = std::make_unique<gl::Surface>(litter_, texture.pixels(scratch));
        return static_cast<gl::Surface&>(*texture.copy());
    }
    if (changes.height() > 0) {
        glBindTexture(GL_TEXTURE_2D, surface->texture());
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, changes.top, changes.width(), changes.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                        &texture.pixels(scratch).at(0, changes.top));
    }
    return *surface;
}

void Renderer::draw(const DrawList& list, const Texture* target) {
    work::count(work::drawing);
    context_->makeCurrent();
    litter_->sweep();
    gl::Surface& surface = target ? surfaceOf(*target) : screen_;
    surface.bindFramebuffer();
    upload(GL_ARRAY_BUFFER, list.vertices);
    upload(GL_ELEMENT_ARRAY_BUFFER, list.indices);

    glEnable(GL_SCISSOR_TEST);
    indicesSinceFlush_ = 0;
    for (const Batch& batch : list.batches) {
        const IntRect area = clipped(batch.state.viewport, screen_.size());
        if (area.width() == 0 || area.height() == 0) continue;
        glScissor(area.left, area.top, area.width(), area.height());
        if (batch.clear != Clear::Nothing) clear(batch, surface);
        if (batch.indexCount > 0) drawShapes(batch, list, surface);
    }
    glDisable(GL_SCISSOR_TEST);
}

void Renderer::clear(const Batch& batch, gl::Surface& target) {
    if (batch.clear == Clear::ColorAndDepth) glClear(GL_COLOR_BUFFER_BIT);
    target.clearDepth(batch.state.viewport == IntRect{0, 0, screen_.size().width, screen_.size().height});
}

void Renderer::bindTextures(const DrawState& state, const DrawList& list) {
    const Shading* shading = state.shading == DrawState::unshaded ? nullptr : &list.shadings[state.shading];
    if (!shading || shading->technique->glsl.empty()) {
        glBindTexture(GL_TEXTURE_2D, (state.texture ? surfaceOf(*state.texture) : white_).texture());
        return;
    }
    GLenum unit = GL_TEXTURE0;
    for (const EffectSampler& sampler : shading->technique->samplers) {
        const Texture* texture =
            sampler.texture ? list.shaderTextures[shading->firstTexture + *sampler.texture] : nullptr;
        if (!texture && sampler.showsObject) texture = state.texture;
        glActiveTexture(unit++);
        glBindTexture(GL_TEXTURE_2D, (texture ? surfaceOf(*texture) : black_).texture());
    }
    glActiveTexture(GL_TEXTURE0);
}

void Renderer::drawShapes(const Batch& batch, const DrawList& list, gl::Surface& target) {
    const DrawState& state = batch.state;
    if (state.depth == DepthUse::TestAndWrite) target.prepareDepthWrite();
    state.depth != DepthUse::Ignore&& target.hasDepths() ? glEnable(GL_DEPTH_TEST) : glDisable(GL_DEPTH_TEST);
    glDepthMask(state.depth == DepthUse::TestAndWrite);
    bindTextures(state, list);
    programs_.use(state, list, screen_.size());

    for (std::uint32_t done = 0; done < batch.indexCount;) {
        const std::uint32_t count = std::min(batch.indexCount - done, inSoftware_ ? indicesPerFlush : UINT32_MAX);
        glDrawElements(primitiveModes[static_cast<std::size_t>(state.primitive)], static_cast<GLsizei>(count),
                       GL_UNSIGNED_INT, offset((batch.firstIndex + done) * sizeof(std::uint32_t)));
        done += count;
        indicesSinceFlush_ += count;
        if (!inSoftware_ || indicesSinceFlush_ < indicesPerFlush) continue;
        glFlush();
        indicesSinceFlush_ = 0;
    }
}

Image Renderer::read(const Texture* source, IntRect area) {
    context_->makeCurrent();
    gl::Surface& surface = source ? surfaceOf(*source) : screen_;
    surface.bindFramebuffer();
    area = clipped(area, surface.size());
    Image image({area.width(), area.height()}, {});
    glReadPixels(area.left, area.top, area.width(), area.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    if (!source) {
        for (Color& pixel : image.pixels) pixel.a = 255;
    }
    return image;
}

void Renderer::copyToWindow(Size window, IntRect area, bool smooth) {
    context_->makeCurrent();
    screen_.bindFramebuffer();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    const Size shown{area.width(), area.height()};
    if (shown != window) glClear(GL_COLOR_BUFFER_BIT);
    // A window's rows count from the bottom.
    glBlitFramebuffer(0, 0, screen_.size().width, screen_.size().height, area.left, window.height - area.top,
                      area.right, window.height - area.bottom, GL_COLOR_BUFFER_BIT,
                      smooth && shown != screen_.size() ? GL_LINEAR : GL_NEAREST);
}

}  // namespace tamakaze
