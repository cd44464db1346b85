#pragma once

#include <cstdio>
#include <cstdlib>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "platform/process.hpp"

namespace tamakaze {

/// Writes to the standard error stream, in colour if that is a terminal and NO_COLOR is empty.
class Terminal final : public Reporter {
public:
    void report(const Diagnostic& diagnostic) override {
        std::string text = describe(diagnostic);
        const std::string_view word = diagnostic.severity == Severity::Error ? "error:" : "warning:";
        if (const std::size_t at = text.find(word, diagnostic.where.path.size());
            hasColor_ && at != std::string::npos) {
            text.insert(at + word.size(), "\033[0m")
                .insert(at, diagnostic.severity == Severity::Error ? "\033[31m" : "\033[33m")
                .insert(0, "\033[1m");
        }
        write(text);
    }
    void log(std::string_view text) override { write("log: " + printable(text) + '\n'); }

private:
    static void write(const std::string& text) {
        work::count(work::message + text.size() * work::byteOfText);
        std::fputs(text.c_str(), stderr);
    }

    static bool wantsColor() {
        const char* const refusal = std::getenv("NO_COLOR");
        return isTerminal(Output::Errors) && !(refusal && *refusal);
    }

    bool hasColor_ = wantsColor();
};

}  // namespace tamakaze
