#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "base/diagnostic.hpp"

namespace tamakaze::script {

struct SourceFile;

/// A place in a script that is cheap to keep. It lasts as long as the compiler that read its file.
struct Site {
    const SourceFile* file = nullptr;
    std::uint32_t offset = 0;

    /// Takes a pass over the file, to find the line.
    Diagnostic diagnose(std::string message = {}) const;

    friend auto operator<=>(const Site&, const Site&) = default;
};

}  // namespace tamakaze::script
