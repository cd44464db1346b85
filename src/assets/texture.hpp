#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "tamakaze/geometry.hpp"

namespace tamakaze {

struct Image;

/// Something to draw with: an image file, a page of glyphs or a render target. It needs no display.
class Texture {
public:
    /// A renderer's copy of a texture, which goes when the texture does.
    struct Copy {
        virtual ~Copy() = default;
    };

    explicit Texture(Size size) : size_(size) {}
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    virtual ~Texture() = default;

    /// The size that scripts see, which source rectangles are fractions of.
    Size size() const { return size_; }

    virtual bool isRenderTarget() const { return false; }

    /// The pixels to sample, which may be more than `size()`. They may be made on demand, in `scratch`.
    virtual const Image& pixels(Image& scratch) const = 0;

    /// Has another thread make the pixels, so that the first frame to show them is not late.
    virtual void prepare() const {}

    /// The rows `top` to `bottom` that changed since the last call; the other two sides are the whole width.
    virtual IntRect takeChanges() const { return {}; }

    std::unique_ptr<Copy>& copy() const { return copy_; }

private:
    friend class TextureRef;

    Size size_;
    mutable std::unique_ptr<Copy> copy_;
    std::uint32_t users_ = 0;
};

/// A counted use of a texture, or of none. The texture is freed with its last one. For the game's thread only.
class TextureRef {
public:
    TextureRef() = default;
    /// The texture must come from `new`.
    explicit TextureRef(Texture* texture) : texture_(texture) {
        if (texture_) ++texture_->users_;
    }
    TextureRef(const TextureRef& other) : TextureRef(other.texture_) {}
    TextureRef(TextureRef&& other) noexcept : texture_(std::exchange(other.texture_, nullptr)) {}
    TextureRef& operator=(TextureRef other) noexcept {
        std::swap(texture_, other.texture_);
        return *this;
    }
    ~TextureRef() {
        if (texture_ && --texture_->users_ == 0) delete texture_;
    }

    const Texture* get() const { return texture_; }
    const Texture* operator->() const { return texture_; }
    const Texture& operator*() const { return *texture_; }
    explicit operator bool() const { return texture_ != nullptr; }
    friend bool operator==(const TextureRef&, const TextureRef&) = default;

private:
    Texture* texture_ = nullptr;
};

}  // namespace tamakaze
