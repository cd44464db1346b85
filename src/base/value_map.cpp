#include "base/value_map.hpp"

#include <algorithm>

namespace tamakaze {
namespace {

std::uint64_t hashOf(std::u16string_view key) { return std::hash<std::u16string_view>{}(key); }

}  // namespace

std::size_t ValueMap::slotOf(std::u16string_view key, std::uint64_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t i = hash & mask;; i = (i + 1) & mask) {
        const Slot& slot = slots_[i];
        if (slot.key.isVoid() || (slot.hash == hash && slot.key.text() == key)) return i;
    }
}

const Value* ValueMap::find(std::u16string_view key) const {
    if (empty()) return nullptr;
    const Slot& slot = slots_[slotOf(key, hashOf(key))];
    return slot.key.isVoid() ? nullptr : &slot.value;
}

Value& ValueMap::operator[](std::u16string_view key) {
    if (Value* const value = find(key)) return *value;
    if (2 * (size_ + 1) > slots_.size()) grow();
    const std::uint64_t hash = hashOf(key);
    Slot& slot = slots_[slotOf(key, hash)];
    slot = {.hash = hash, .key = Value::string(key)};
    ++size_;
    return slot.value;
}

void ValueMap::grow() {
    std::vector<Slot> old(std::max<std::size_t>(4, 2 * slots_.size()));
    old.swap(slots_);
    for (Slot& slot : old) {
        if (!slot.key.isVoid()) slots_[slotOf(slot.key.text(), slot.hash)] = std::move(slot);
    }
}

void ValueMap::erase(std::u16string_view key) {
    if (!find(key)) return;
    const std::size_t mask = slots_.size() - 1;
    std::size_t gap = slotOf(key, hashOf(key));
    // Later keys that passed over the gap move back into it, or a search would stop short of them.
    for (std::size_t i = (gap + 1) & mask; !slots_[i].key.isVoid(); i = (i + 1) & mask) {
        if (((i - slots_[i].hash) & mask) < ((i - gap) & mask)) continue;
        slots_[gap] = std::move(slots_[i]);
        gap = i;
    }
    slots_[gap] = {};
    --size_;
}

void ValueMap::clear() {
    slots_.clear();
    size_ = 0;
}

std::vector<std::u16string> ValueMap::sortedKeys() const {
    std::vector<std::u16string> keys;
    keys.reserve(size_);
    for (const Slot& slot : slots_) {
        if (!slot.key.isVoid()) keys.emplace_back(slot.key.text());
    }
    std::ranges::sort(keys);
    return keys;
}

}  // namespace tamakaze
