#include "platform/gl_objects.hpp"

#include "assets/image.hpp"

namespace tamakaze::gl {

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

}  // namespace tamakaze::gl
