#pragma once

#include <stdexcept>

namespace tamakaze {

/// This machine cannot give a window or OpenGL 3.3. The message says what is missing.
class DisplayError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace tamakaze
