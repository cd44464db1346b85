#pragma once

#include <string>

namespace tamakaze::script {

/// A random script for a `Rig`, the same for a seed everywhere. It compiles, and logs what it computes.
/// Most of its types agree, so that it runs for a while, but it may fail.
std::string randomScript(unsigned seed);

}  // namespace tamakaze::script
