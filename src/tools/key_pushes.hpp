#pragma once

#include "game/raw_input.hpp"
#include "game/scan_codes.hpp"

namespace tamakaze {

/// A key, by a name that is looked up as the program is compiled.
struct NamedKey {
    consteval NamedKey(const char* name) : scanCode(scanCodeNamed(name)) {}

    int scanCode;
};

/// Tells which keys went down between two looks.
class KeyPushes {
public:
    void update(const RawInput& input) {
        pushed_ = input.keys & ~held_;
        held_ = input.keys;
    }

    bool pushed(NamedKey key) const { return pushed_[key.scanCode]; }
    bool held(NamedKey key) const { return held_[key.scanCode]; }

private:
    std::bitset<256> held_, pushed_;
};

}  // namespace tamakaze
