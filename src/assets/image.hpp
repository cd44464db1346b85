#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tamakaze/color.hpp"
#include "tamakaze/geometry.hpp"

namespace tamakaze {

/// Pixels in rows from the top. Alpha is not premultiplied.
struct Image {
    Image() = default;
    Image(Size extent, Color fill) : size(extent), pixels(static_cast<std::size_t>(size.width) * size.height, fill) {}

    Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
    const Color& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.width + x]; }

    Size size;
    std::vector<Color> pixels;
};

/// The size of a PNG, JPEG, BMP, DIB, TGA or DDS file, told by its content, without decoding it.
/// Throws a Fault with no place if the bytes are none of those, or the image is too large.
Size measureImage(std::string_view bytes);

/// Throws likewise, and for damage.
Image decodeImage(std::string_view bytes);

std::string encodePng(const Image& image);

/// 32 bits a pixel, as ph3 saves its snapshots.
std::string encodeBmp(const Image& image);

/// Enlarges to the next powers of two as ph3 does: each new pixel is the mean, over its area, of the linearly
/// interpolated, repeating source. An image of such a size already is returned as it is.
Image resampledToPowersOfTwo(Image image);

}  // namespace tamakaze
