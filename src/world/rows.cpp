#include "world/rows.hpp"

#include <algorithm>

#include "base/prefetch.hpp"

namespace tamakaze {

Rows::Rows() : Columns{} { reserve(1024); }

void Rows::reserve(Row capacity) {
    // Blank rows follow the last, so that a kernel can always take a whole span.
    // They also stagger the columns, which would otherwise fight over the same sets of the cache.
    const Row length = capacity + span + 16;
    std::size_t bytes = cacheLine;
    forEachColumn([&](auto column) { bytes += length * sizeof(*(this->*column)); });

    auto storage = std::make_unique<std::byte[]>(bytes);
    void* next = storage.get();
    std::align(cacheLine, bytes - cacheLine, next, bytes);
    forEachColumn([&]<class T>(T* Columns::*column) {
        T* cells = static_cast<T*>(next);
        std::copy_n(this->*column, size_, cells);
        this->*column = cells;
        next = cells + length;
    });
    storage_ = std::move(storage);
    capacity_ = capacity;
    watch.near.resize(capacity / span + 1);
    for (Row row = size_; row < length; ++row) blank(row);
}

void Rows::watchSquare(Vec2 centre, double halfSide) {
    watch.centre = centre;
    watch.halfSide = halfSide;
    disturbAll();
}

void Rows::disturbAll() { std::fill_n(watch.near.begin(), size_ / span + 1, ~RowBits{0}); }

Row Rows::moveToEnd(Row row) {
    if (row == size_ - 1) return row;
    const Row last = append(noObject, 0);
    forEachColumn([&](auto column) { (this->*column)[last] = (this->*column)[row]; });
    vacate(row);
    return last;
}

void Rows::compact() {
    // The gaps are mostly among the older rows, and all rows after the last gap move as one.
    Row unbroken = size_;
    while (unbroken > 0 && id[unbroken - 1] != noObject) --unbroken;
    survivors_.resize(unbroken);
    Row kept = 0;
    for (Row row = 0; row < unbroken; ++row) {
        survivors_[kept] = row;
        kept += id[row] != noObject ? 1 : 0;
    }
    forEachColumn([&](auto column) {
        auto* cells = this->*column;
        const auto* from = survivors_.data();
#pragma GCC unroll 4
        for (Row row = 0, end = kept; row < end; ++row) cells[row] = cells[from[row]];
        std::copy(cells + unbroken, cells + size_, cells + kept);
    });
    kept += size_ - unbroken;
    for (Row row = kept; row < size_; ++row) blank(row);
    size_ = kept;
    vacant_ = 0;
    disturbAll();
}

}  // namespace tamakaze
