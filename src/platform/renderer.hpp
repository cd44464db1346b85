#pragma once

#include "game/screen.hpp"
#include "platform/gl_objects.hpp"
#include "platform/gl_programs.hpp"

namespace tamakaze {

/// An OpenGL context, from a window or from EGL.
class GlContext {
public:
    virtual ~GlContext() = default;
    virtual void makeCurrent() = 0;
};

/// Runs draw lists on OpenGL 3.3, into framebuffers.
class Renderer final : public Screen {
public:
    /// Throws DisplayError if the context is too old.
    Renderer(std::unique_ptr<GlContext> context, Size size);

    void draw(const DrawList& list, const Texture* target) override;
    Image read(const Texture* source, IntRect area) override;

    /// Copies the screen onto an area of the context's own window, and blacks out the rest.
    void copyToWindow(Size window, IntRect area, bool smooth);

private:
    gl::Surface& surfaceOf(const Texture& texture);
    void clear(const Batch& batch, gl::Surface& target);
    void bindTextures(const DrawState& state, const DrawList& list);
    void drawShapes(const Batch& batch, const DrawList& list, gl::Surface& target);

    std::unique_ptr<GlContext> context_;
    std::shared_ptr<gl::Litter> litter_ = std::make_shared<gl::Litter>();
    gl::Programs programs_;
    gl::Surface screen_, white_, black_;
    bool inSoftware_;
    std::uint32_t indicesSinceFlush_ = 0;
};

}  // namespace tamakaze
