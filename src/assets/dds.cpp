#include "assets/dds.hpp"

#include <squish.h>

#include <array>
#include <bit>
#include <cstring>

namespace tamakaze {
namespace {

using Masks = std::array<std::uint32_t, 4>;  ///< Red, green, blue, alpha.

struct Header {
    std::array<char, 4> magic;
    std::uint32_t size, flags, height, width, pitch, depth, levels, reserved[11];
    std::uint32_t formatSize, formatFlags;
    std::array<char, 4> fourCc;
    std::uint32_t bitsPerPixel;
    Masks masks;
    std::uint32_t capabilities[5];
};
static_assert(sizeof(Header) == 128 && std::endian::native == std::endian::little);

constexpr std::uint32_t hasAlpha = 0x3, hasFourCc = 0x4, isLuminance = 0x20000;
constexpr std::size_t dx10HeaderSize = 20;

struct Encoding {
    int compression = 0;  ///< A flag of libsquish, or 0 for plain pixels.
    unsigned bytesPerPixel = 0;
    Masks masks{};
};

struct Layout {
    Size size;
    Encoding encoding;
    std::string_view data;
};

Encoding dxgiEncoding(std::uint32_t format) {
    if (format >= 27 && format <= 29) return {0, 4, {0xff, 0xff00, 0xff0000, 0xff000000}};
    if (format >= 70 && format <= 72) return {squish::kDxt1};
    if (format >= 73 && format <= 75) return {squish::kDxt3};
    if (format >= 76 && format <= 78) return {squish::kDxt5};
    if (format == 87 || format == 90 || format == 91) return {0, 4, {0xff0000, 0xff00, 0xff, 0xff000000}};
    if (format == 88 || format == 92 || format == 93) return {0, 4, {0xff0000, 0xff00, 0xff, 0}};
    return {};
}

/// Takes the extended header, if there is one, off the front of `data`.
Encoding encodingOf(const Header& header, std::string_view& data) {
    if (!(header.formatFlags & hasFourCc)) {
        Masks masks = header.masks;
        if (header.formatFlags & isLuminance) masks[1] = masks[2] = masks[0];
        if (!(header.formatFlags & hasAlpha)) masks[3] = 0;
        return {0, header.bitsPerPixel <= 32 ? header.bitsPerPixel / 8 : 0, masks};
    }
    const std::string_view name(header.fourCc.data(), header.fourCc.size());
    if (name == "DXT1") return {squish::kDxt1};
    if (name == "DXT2" || name == "DXT3") return {squish::kDxt3};
    if (name == "DXT4" || name == "DXT5") return {squish::kDxt5};
    if (name != "DX10" || data.size() < dx10HeaderSize) return {};
    std::uint32_t format = 0;
    std::memcpy(&format, data.data(), sizeof format);
    data.remove_prefix(dx10HeaderSize);
    return dxgiEncoding(format);
}

std::optional<Layout> layoutOf(std::string_view bytes) {
    Header header{};
    if (bytes.size() < sizeof header || !bytes.starts_with("DDS ")) return {};
    std::memcpy(&header, bytes.data(), sizeof header);
    std::string_view data = bytes.substr(sizeof header);
    const Encoding encoding = encodingOf(header, data);

    const std::size_t width = header.width, height = header.height;
    if (width > UINT16_MAX || height > UINT16_MAX) return {};
    const std::size_t blockSize = encoding.compression == squish::kDxt1 ? 8 : 16;
    const std::size_t needed = encoding.compression ? ((width + 3) / 4) * ((height + 3) / 4) * blockSize
                                                    : width * height * encoding.bytesPerPixel;
    if (needed == 0 || data.size() < needed) return {};
    return Layout{{static_cast<int>(width), static_cast<int>(height)}, encoding, data};
}

std::uint8_t channel(std::uint32_t pixel, std::uint32_t mask, std::uint8_t absent) {
    if (mask == 0) return absent;
    return static_cast<std::uint8_t>((std::uint64_t{pixel & mask} * 255 + mask / 2) / mask);
}

}  // namespace

std::optional<Size> measureDds(std::string_view bytes) {
    const auto layout = layoutOf(bytes);
    return layout ? std::optional(layout->size) : std::nullopt;
}

Image decodeDds(std::string_view bytes) {
    const auto [size, encoding, data] = layoutOf(bytes).value();
    Image image(size, {});
    if (encoding.compression) {
        squish::DecompressImage(&image.pixels.front().r, size.width, size.height, data.data(), encoding.compression);
        return image;
    }
    const char* next = data.data();
    for (Color& color : image.pixels) {
        std::uint32_t pixel = 0;
        std::memcpy(&pixel, next, encoding.bytesPerPixel);
        next += encoding.bytesPerPixel;
        const Masks& masks = encoding.masks;
        color = {channel(pixel, masks[0], 0), channel(pixel, masks[1], 0), channel(pixel, masks[2], 0),
                 channel(pixel, masks[3], 255)};
    }
    return image;
}

}  // namespace tamakaze
