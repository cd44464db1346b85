#pragma once

#include "formats/sheet_syntax.hpp"

namespace tamakaze {

/// Warns of what a sheet loads without complaint, but is unlikely to be what its author meant.
void reviewSettings(SourceText& source, SheetKind kind, const std::vector<SheetSetting>& settings,
                    const std::vector<UnknownSheetWord>& unknownWords, std::optional<Size> image);

}  // namespace tamakaze
