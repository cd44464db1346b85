#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "game/input.hpp"

namespace tamakaze {

/// The file of `--input`: lines of `FRAME KEY...`, each giving the virtual keys held from that frame on.
class InputScript {
public:
    InputScript() = default;
    /// Throws a Fault at the first word that is wrong.
    InputScript(const std::string& path, std::string_view text);

    VirtualKeys heldAt(std::int64_t frame) const;

private:
    std::map<std::int64_t, VirtualKeys> changes_;
};

}  // namespace tamakaze
