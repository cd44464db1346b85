#include "world/rows.hpp"

#include <algorithm>

namespace tamakaze {
namespace {

constexpr std::size_t cacheLine = 64;

/// Calls `visit` with a pointer to each member of Columns.
template <class Visit>
void forEachColumn(Visit visit) {
    using C = Columns;
    for (auto column : {&C::x, &C::y, &C::vx, &C::vy, &C::speed, &C::angle}) visit(column);
    for (auto column : {&C::rateA, &C::limitA, &C::rateB, &C::limitB}) visit(column);
    for (auto column : {&C::age, &C::alarm, &C::flags, &C::id}) visit(column);
    visit(&C::reach);
}

}  // namespace

Rows::Rows() : Columns{} { reserve(1024); }

void Rows::reserve(Row capacity) {
    // The padding also staggers the columns, which would otherwise fight over the same sets of the cache.
    const std::size_t length = capacity + padding;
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
    for (Row row = size_; row < capacity + padding; ++row) blank(row);
}

Row Rows::moveToEnd(Row row) {
    if (row == size_ - 1) return row;
    const Row last = append(noObject, 0);
    forEachColumn([&](auto column) { (this->*column)[last] = (this->*column)[row]; });
    vacate(row);
    return last;
}

void Rows::compact() {
    survivors_.resize(size_);
    Row kept = 0;
    for (Row row = 0; row < size_; ++row) {
        survivors_[kept] = row;
        kept += id[row] != noObject ? 1 : 0;
    }
    forEachColumn([&](auto column) {
        auto* cells = this->*column;
        for (Row row = 0; row < kept; ++row) cells[row] = cells[survivors_[row]];
    });
    for (Row row = kept; row < size_; ++row) blank(row);
    size_ = kept;
    vacant_ = 0;
}

}  // namespace tamakaze
