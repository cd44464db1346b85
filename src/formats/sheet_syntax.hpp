#pragma once

#include <string_view>
#include <vector>

#include "formats/sheet.hpp"
#include "formats/source_text.hpp"

namespace tamakaze {

/// A `key = value` whose key is known, or a block of those. All views point into the sheet's text.
struct SheetSetting {
    enum class Form { Single, List, Random, Block };

    std::string_view key;
    Form form = Form::Block;
    std::vector<std::string_view> values;  ///< Tokens. A single value has exactly one.
    std::vector<SheetSetting> body;        ///< With those of any AnimationData among them.
};

/// A name that the reader skips.
struct UnknownSheetWord {
    std::string_view text;
    bool inBlock = false;
};

std::vector<SheetSetting> parseSheetSyntax(SourceText& source, SheetKind kind,
                                           std::vector<UnknownSheetWord>& unknownWords);

bool isNumberToken(std::string_view token);

}  // namespace tamakaze
