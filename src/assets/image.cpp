#include "assets/image.hpp"

#include <fmt/core.h>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include <cstring>
#include <memory>

#include "assets/dds.hpp"
#include "base/diagnostic.hpp"
#include "base/limits.hpp"

namespace tamakaze {
namespace {

constexpr int channels = 4;
static_assert(sizeof(Color) == channels);

constexpr std::uint32_t fileHeaderSize = 14, infoHeaderSize = 40;

std::uint32_t numberAt(std::string_view bytes, std::size_t offset, std::size_t size) {
    std::uint32_t number = 0;
    std::memcpy(&number, bytes.data() + offset, size);
    return number;
}

void appendNumber(std::string& bytes, std::uint32_t number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

std::string bmpFileHeader(std::size_t dibSize, std::uint32_t pixelOffset) {
    std::string header = "BM";
    appendNumber(header, fileHeaderSize + dibSize);
    appendNumber(header, 0);
    appendNumber(header, fileHeaderSize + pixelOffset);
    return header;
}

/// A DIB is a BMP without its file header. Other bytes are returned as they are.
std::string_view withBmpHeader(std::string_view bytes, std::string& storage) {
    if (bytes.size() < infoHeaderSize) return bytes;
    const std::uint32_t headerSize = numberAt(bytes, 0, 4);
    if (headerSize != infoHeaderSize && headerSize != 108 && headerSize != 124) return bytes;

    const std::uint32_t bitsPerPixel = numberAt(bytes, 14, 2);
    const bool masksFollow = headerSize == infoHeaderSize && numberAt(bytes, 16, 4) == 3;
    std::uint32_t paletteSize = numberAt(bytes, 32, 4);
    if (paletteSize == 0 && bitsPerPixel <= 8) paletteSize = 1U << bitsPerPixel;
    storage = bmpFileHeader(bytes.size(), headerSize + (masksFollow ? 12 : 0) + paletteSize * 4);
    return storage.append(bytes);
}

const stbi_uc* dataOf(std::string_view bytes) { return reinterpret_cast<const stbi_uc*>(bytes.data()); }

void appendTo(void* string, void* data, int size) {
    static_cast<std::string*>(string)->append(static_cast<const char*>(data), size);
}

}  // namespace

Size measureImage(std::string_view bytes) {
    std::string storage;
    bytes = withBmpHeader(bytes, storage);
    Size size;
    if (const auto dds = measureDds(bytes)) {
        size = *dds;
    } else if (stbi_info_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &size.width, &size.height,
                                     nullptr)) {
        if (size.height < 0 && size.height != INT32_MIN) size.height = -size.height;  // A BMP stored from the top.
    }
    if (size.width <= 0 || size.height <= 0) {
        throw Fault("it is damaged, or is not a PNG, JPEG, BMP, DIB, TGA or DDS image of a supported kind");
    }
    if (size.width > limits::imageSide || size.height > limits::imageSide ||
        size.width * size.height > limits::imagePixels) {
        throw Fault(fmt::format("it is {} by {} pixels; the limit is {} a side and {} in all", size.width, size.height,
                                limits::imageSide, limits::imagePixels));
    }
    return size;
}

Image decodeImage(std::string_view bytes) {
    measureImage(bytes);  // Refuses a huge image before memory is set aside for it.
    if (measureDds(bytes)) return decodeDds(bytes);

    std::string storage;
    bytes = withBmpHeader(bytes, storage);
    Image image;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &image.size.width, &image.size.height,
                              nullptr, channels),
        stbi_image_free);
    if (!pixels) throw Fault("it is damaged");
    const auto* first = reinterpret_cast<const Color*>(pixels.get());
    image.pixels.assign(first, first + static_cast<std::size_t>(image.size.width) * image.size.height);
    return image;
}

std::string encodePng(const Image& image) {
    std::string bytes;
    stbi_write_png_to_func(appendTo, &bytes, image.size.width, image.size.height, channels, image.pixels.data(), 0);
    return bytes;
}

std::string encodeBmp(const Image& image) {
    // Not stb's writer, which declares an alpha mask. Without one, a picture that is all clear loads as black, as in
    // ph3.
    constexpr int onePlaneOf32Bits = 0x0020'0001;
    std::string bytes = bmpFileHeader(infoHeaderSize + image.pixels.size() * channels, infoHeaderSize);
    for (const int field : {int{infoHeaderSize}, image.size.width, image.size.height, onePlaneOf32Bits})
        appendNumber(bytes, field);
    bytes.resize(fileHeaderSize + infoHeaderSize);
    for (int y = image.size.height - 1; y >= 0; --y) {
        for (int x = 0; x < image.size.width; ++x) {
            const Color pixel = image.at(x, y);
            for (const std::uint8_t part : {pixel.b, pixel.g, pixel.r, pixel.a}) bytes += static_cast<char>(part);
        }
    }
    return bytes;
}

}  // namespace tamakaze
