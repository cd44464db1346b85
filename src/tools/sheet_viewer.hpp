#pragma once

#include <string>

#include "base/diagnostic.hpp"

namespace tamakaze {

struct SheetOptions {
    static constexpr int mostZoom = 8;

    std::string file, root, dataDir;
    std::string out;  ///< A PNG to write, in place of opening a window.
    int zoom = 1;
    bool light = false;
};

/// Shows a shot or item sheet until its window is closed, or writes its contact sheet.
/// Throws a DisplayError, or a Fault if there is nothing to show.
void showSheet(const SheetOptions& options, Reporter& reporter);

}  // namespace tamakaze
