#include <array>
#include <bit>
#include <cmath>

#include "assets/image.hpp"

namespace tamakaze {
namespace {

/// A new pixel is at most one old pixel wide, so the tents of three old ones reach it.
struct Taps {
    std::array<int, 3> source;
    std::array<float, 3> weight;
};

using Channels = float __attribute__((vector_size(16)));

/// The area under a tent of height 1 and half-width 1, from its left end to `x`.
double tentArea(double x) {
    if (x <= -1) return 0;
    if (x >= 1) return 1;
    return x < 0 ? (1 + x) * (1 + x) / 2 : 1 - (1 - x) * (1 - x) / 2;
}

std::vector<Taps> tapsFor(int from, int to) {
    const double step = static_cast<double>(from) / to;
    std::vector<Taps> result(to);
    for (int i = 0; i < to; ++i) {
        const double start = i * step - 0.5;  // Old pixels have their centres at whole numbers.
        for (int tap = 0; tap < 3; ++tap) {
            const int source = static_cast<int>(std::floor(start)) + tap;
            result[i].source[tap] = (source + from) % from;
            result[i].weight[tap] = (tentArea(start + step - source) - tentArea(start - source)) / step;
        }
    }
    return result;
}

Channels channelsOf(Color c) { return Channels{1.0F * c.r, 1.0F * c.g, 1.0F * c.b, 1.0F * c.a}; }

Color rounded(Channels value) {
    using Bytes = std::uint8_t __attribute__((vector_size(4)));
    using Integers = int __attribute__((vector_size(16)));
    return std::bit_cast<Color>(__builtin_convertvector(__builtin_convertvector(value + 0.5F, Integers), Bytes));
}

template <class Read>
Channels mix(const Taps& taps, Read read) {
    return read(taps.source[0]) * taps.weight[0] + read(taps.source[1]) * taps.weight[1] +
           read(taps.source[2]) * taps.weight[2];
}

int powerOfTwo(int length) { return static_cast<int>(std::bit_ceil(static_cast<unsigned>(length))); }

}  // namespace

Image resampledToPowersOfTwo(Image image) {
    const Size size{powerOfTwo(image.size.width), powerOfTwo(image.size.height)};
    if (size == image.size) return image;

    // ph3 quirk: an axis that keeps its length is blurred too.
    const std::vector<Taps> columns = tapsFor(image.size.width, size.width);
    const std::vector<Taps> rows = tapsFor(image.size.height, size.height);
    Image result(size, {});
    std::vector<Channels> row(image.size.width);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            row[x] = mix(rows[y], [&](int source) { return channelsOf(image.at(x, source)); });
        }
        for (int x = 0; x < size.width; ++x) {
            result.at(x, y) = rounded(mix(columns[x], [&](int source) { return row[source]; }));
        }
    }
    return result;
}

}  // namespace tamakaze
