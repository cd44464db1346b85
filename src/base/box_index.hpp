#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "tamakaze/geometry.hpp"

namespace tamakaze {

/// Finds the boxes of a set that may overlap a given one, 64 boxes at a time and whatever their sizes.
/// Each axis is cut into bands, and each band has a bit for every box that has begun by then, and for every box
/// that has not yet ended. A query is the intersection of four such sets.
class BoxIndex {
public:
    /// The set must not be empty.
    void build(std::span<const Rect> boxes);

    /// The box around the whole set.
    const Rect& extent() const { return extent_; }

    /// Calls `visit(index)`, in order, for each box that overlaps this one and for a few that come close.
    template <class Visit>
    void forEachNear(const Rect& box, Visit visit) const {
        if (box.right < extent_.left || box.left > extent_.right) return;
        if (box.bottom < extent_.top || box.top > extent_.bottom) return;
        const std::uint64_t* begunX = &x_.begun[x_.bandOf(box.right) * words_];
        const std::uint64_t* unendedX = &x_.unended[x_.bandOf(box.left) * words_];
        const std::uint64_t* begunY = &y_.begun[y_.bandOf(box.bottom) * words_];
        const std::uint64_t* unendedY = &y_.unended[y_.bandOf(box.top) * words_];
        for (std::size_t word = 0; word < words_; ++word) {
            std::uint64_t bits = begunX[word] & unendedX[word] & begunY[word] & unendedY[word];
            for (; bits != 0; bits &= bits - 1) visit(word * 64 + std::countr_zero(bits));
        }
    }

private:
    struct Axis {
        static constexpr std::size_t bands = 64;

        void build(std::span<const Rect> boxes, double Rect::*low, double Rect::*high, const Rect& extent);
        std::size_t bandOf(double coordinate) const {
            const double band = (coordinate - origin) * scale;
            return band > 0 ? static_cast<int>(band < bands - 1 ? band : bands - 1) : 0;
        }

        double origin = 0, scale = 0;
        std::vector<std::uint64_t> begun, unended;
    };

    Axis x_, y_;
    Rect extent_;
    std::size_t words_ = 0;
};

}  // namespace tamakaze
