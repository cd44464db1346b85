#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/value.hpp"

namespace tamakaze {

/// Values by text keys, as an object or an area of common data holds them. An empty map allocates nothing.
/// A pointer or reference to a value lasts until a key is added or erased.
class ValueMap {
public:
    const Value* find(std::u16string_view key) const;
    Value* find(std::u16string_view key) { return const_cast<Value*>(std::as_const(*this).find(key)); }
    /// Adds a void value if the key is new.
    Value& operator[](std::u16string_view key);
    /// The same for a string, which a new key then shares. All objects that a script fills so use one copy of it.
    Value& operator[](const Value& text);
    void erase(std::u16string_view key);
    void clear();

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    /// In the order of their UTF-16 units.
    std::vector<std::u16string> sortedKeys() const;

private:
    struct Slot {
        std::uint64_t hash = 0;
        Value key;  ///< Void in a free slot.
        Value value;
    };

    /// Where the key is, or the free slot where it would go.
    std::size_t slotOf(std::u16string_view key, std::uint64_t hash) const;
    void grow();

    std::vector<Slot> slots_;  ///< Open addressing: a power of two, at most half full.
    std::size_t size_ = 0;
};

}  // namespace tamakaze
