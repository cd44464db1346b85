#pragma once

#include <memory>

#include "game/screen.hpp"
#include "platform/display_error.hpp"

namespace tamakaze {

/// A screen that needs no display: it draws through EGL. Throws DisplayError.
std::unique_ptr<Screen> openOffscreen(Size size);

}  // namespace tamakaze
