#pragma once

#include <cstdio>

#include "base/diagnostic.hpp"
#include "base/text.hpp"

namespace tamakaze {

/// Writes to the standard error stream.
class Terminal final : public Reporter {
public:
    void report(const Diagnostic& diagnostic) override { std::fputs(describe(diagnostic).c_str(), stderr); }
    void log(std::string_view text) override { std::fputs(("log: " + printable(text) + '\n').c_str(), stderr); }
};

}  // namespace tamakaze
