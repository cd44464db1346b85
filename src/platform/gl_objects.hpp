#pragma once

#include <epoxy/gl.h>

#include <memory>
#include <vector>

#include "assets/texture.hpp"

// What the renderer keeps on the GPU. All of it needs the renderer's context to be current, and goes with it.
namespace tamakaze::gl {

/// Names whose owners are gone. A texture may die at any time, even after the context, so the renderer deletes them.
struct Litter {
    std::vector<GLuint> textures, framebuffers, renderbuffers;

    void sweep();
};

/// A texture, which can also be drawn into. Row 0 is the top.
class Surface final : public Texture::Copy {
public:
    /// Leaves the texture bound.
    Surface(std::shared_ptr<Litter> litter, const Image& image);
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    ~Surface() override;

    Size size() const { return size_; }
    GLuint texture() const { return texture_; }
    bool belongsTo(const Litter& litter) const { return litter_.get() == &litter; }

    /// Binds it for drawing and reading.
    void bindFramebuffer();

    /// For the bound framebuffer. Flat pictures never pay for a depth buffer, nor for clearing a clean one.
    void prepareDepthWrite();
    void clearDepth(bool whole);
    bool hasDepths() const { return hasDepths_; }

private:
    std::shared_ptr<Litter> litter_;
    Size size_;
    GLuint texture_ = 0, framebuffer_ = 0, depthBuffer_ = 0;
    bool hasDepths_ = false;
};

}  // namespace tamakaze::gl
