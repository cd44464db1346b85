#pragma once

#include <functional>

namespace tamakaze {

/// Tries the work in a copy of this process, and gives false if it crashes there or takes many seconds. What it does
/// or throws is dropped, so it must change no file. If there can be no copy, the answer is true.
bool survivesTrial(const std::function<void()>& work);

}  // namespace tamakaze
