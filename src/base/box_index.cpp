#include "base/box_index.hpp"

#include <limits>

#include "base/shapes.hpp"

namespace tamakaze {
namespace {

std::size_t wordsFor(std::size_t bits) { return (bits + 63) / 64; }

}  // namespace

void BoxIndex::build(std::span<const Rect> boxes) {
    constexpr double far = std::numeric_limits<double>::infinity();
    extent_ = {far, far, -far, -far};
    for (const Rect& box : boxes) extent_ = united(extent_, box);
    words_ = wordsFor(boxes.size());
    x_.build(boxes, &Rect::left, &Rect::right, extent_);
    y_.build(boxes, &Rect::top, &Rect::bottom, extent_);
}

void BoxIndex::Axis::build(std::span<const Rect> boxes, double Rect::*low, double Rect::*high, const Rect& extent) {
    const std::size_t words = wordsFor(boxes.size());
    origin = extent.*low;
    scale = bands / (extent.*high - origin + 1);
    begun.assign(bands * words, 0);
    unended.assign(bands * words, 0);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const std::uint64_t bit = std::uint64_t{1} << i % 64;
        begun[bandOf(boxes[i].*low) * words + i / 64] |= bit;
        unended[bandOf(boxes[i].*high) * words + i / 64] |= bit;
    }
    for (std::size_t i = words; i < begun.size(); ++i) begun[i] |= begun[i - words];
    for (std::size_t i = unended.size() - words; i-- > 0;) unended[i] |= unended[i + words];
}

}  // namespace tamakaze
