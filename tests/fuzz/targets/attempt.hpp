#pragma once

#include "base/diagnostic.hpp"

namespace tamakaze::fuzz {

/// Puts each message into words, since its place may be wrong too.
struct QuietReporter : Reporter {
    void report(const Diagnostic& diagnostic) override { describe(diagnostic); }
};

template <class Work>
void attempt(Work work) {
    try {
        work();
    } catch (const Fault& fault) {
        describe(fault.diagnostic);
    }
}

}  // namespace tamakaze::fuzz
