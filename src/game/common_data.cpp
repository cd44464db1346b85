#include "game/common_data.hpp"

namespace tamakaze {

ValueMap* CommonData::find(std::u16string_view name) {
    const auto found = areas_.find(name);
    return found == areas_.end() ? nullptr : &found->second;
}

ValueMap& CommonData::create(std::u16string_view name) { return areas_[std::u16string(name)]; }

std::vector<std::u16string> CommonData::names() const {
    std::vector<std::u16string> all;
    all.reserve(areas_.size());
    for (const auto& [name, area] : areas_) all.push_back(name);
    return all;
}

}  // namespace tamakaze
