#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"

namespace tamakaze {

/// The first line of a diagnostic as users see it.
inline std::string headlineOf(const Diagnostic& diagnostic) {
    const std::string text = describe(diagnostic);
    return text.substr(0, text.find('\n'));
}

/// The headline of the Fault that `work` throws, or nothing.
template <class Work>
std::string faultOf(Work work) {
    try {
        work();
    } catch (const Fault& fault) {
        return headlineOf(fault.diagnostic);
    }
    return {};
}

struct RecordingReporter : Reporter {
    void report(const Diagnostic& diagnostic) override { headlines.push_back(headlineOf(diagnostic)); }

    std::vector<std::string> headlines;
};

}  // namespace tamakaze
