#include "base/value_map.hpp"

#include <algorithm>
#include <cstring>

namespace tamakaze {
namespace {

/// Keys are short and are hashed at each use, so this takes four units at a time, the last four overlapping.
std::uint64_t hashOf(std::u16string_view key) {
    constexpr std::size_t unitsInWord = sizeof(std::uint64_t) / sizeof(char16_t);
    std::uint64_t hash = key.size();
    const auto mix = [&](std::uint64_t word) {
        hash = (hash ^ word) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32;
    };
    const auto mixWordAt = [&](std::size_t index) {
        std::uint64_t word = 0;
        std::memcpy(&word, key.data() + index, sizeof word);
        mix(word);
    };
    if (key.size() < unitsInWord) {
        for (const char16_t unit : key) hash = hash << 16 | unit;
    } else {
        for (std::size_t i = 0; i + unitsInWord < key.size(); i += unitsInWord) mixWordAt(i);
        mixWordAt(key.size() - unitsInWord);
    }
    mix(0);
    return hash;
}

/// The standard comparison goes unit by unit.
bool areEqual(std::u16string_view a, std::u16string_view b) {
    return a.size() == b.size() &&
           (a.data() == b.data() || a.empty() || std::memcmp(a.data(), b.data(), a.size() * sizeof(char16_t)) == 0);
}

}  // namespace

std::size_t ValueMap::slotOf(std::u16string_view key, std::uint64_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t i = hash & mask;; i = (i + 1) & mask) {
        const Slot& slot = slots_[i];
        if (slot.key.isVoid() || (slot.hash == hash && areEqual(slot.key.text(), key))) return i;
    }
}

[[gnu::flatten]] const Value* ValueMap::find(std::u16string_view key) const {
    if (empty()) return nullptr;
    const Slot& slot = slots_[slotOf(key, hashOf(key))];
    return slot.key.isVoid() ? nullptr : &slot.value;
}

Value& ValueMap::operator[](std::u16string_view key) { return (*this)[Value::string(key)]; }

Value& ValueMap::operator[](const Value& text) {
    const std::u16string_view key = text.text();
    if (Value* const value = find(key)) [[likely]]
        return *value;
    if (2 * (size_ + 1) > slots_.size()) grow();
    const std::uint64_t hash = hashOf(key);
    Slot& slot = slots_[slotOf(key, hash)];
    slot = {.hash = hash, .key = text};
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
