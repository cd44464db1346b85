#pragma once

#include <string>
#include <string_view>

#include "base/value_map.hpp"

// An area of common data, as a file of its own and as a part of a replay.
namespace tamakaze {

class Record;

/// Whether the bytes start as ph3's saves do.
bool isSavedArea(std::string_view bytes);

/// Throws a Fault, placed at `path`, for a damaged or foreign file.
ValueMap readSavedArea(const std::string& path, std::string_view bytes);
std::string writeSavedArea(const ValueMap& area);

ValueMap areaOfRecord(const Record& record);

/// Leaves out void values. Throws a Fault for arrays nested too deeply to be read again.
Record recordOfArea(const ValueMap& area);

}  // namespace tamakaze
