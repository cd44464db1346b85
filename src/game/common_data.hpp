#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/value_map.hpp"

namespace tamakaze {

/// The values that all of a game's scripts share, in named areas. An area is never removed, and never moves.
class CommonData {
public:
    CommonData() { create(u""); }

    /// Null if there is no such area.
    ValueMap* find(std::u16string_view name);

    /// Keeps an area that exists. Assign to the result to replace one whole.
    ValueMap& create(std::u16string_view name);

    std::vector<std::u16string> names() const;

    /// The area of the built-ins that name none. It need not exist.
    std::u16string defaultName;

private:
    std::map<std::u16string, ValueMap, std::less<>> areas_;
};

}  // namespace tamakaze
