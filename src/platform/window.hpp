#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "game/raw_input.hpp"
#include "game/screen.hpp"
#include "platform/display_error.hpp"

namespace tamakaze {

/// In `RawInput::pad`, these come before the buttons.
constexpr int padDirections = 4;

/// A resizable window that shows a screen of a fixed size, as large as fits with its aspect kept.
class Window {
public:
    /// Opens at the screen's size, or smaller if the display is. Throws DisplayError.
    Window(std::string_view title, Size screenSize);
    ~Window();

    Screen& screen();

    /// Asks the window manager, which may refuse.
    void setFullScreen(bool on);
    /// Enlarges the screen only by a whole number, with sharp pixels.
    void setWholeNumberScaling(bool on);

    /// `draw` is called for each picture, with the window's own framebuffer bound. It must restore OpenGL's state.
    void setOverlay(std::function<void()> draw);
    /// Keeps room on the right for an overlay, and grows or shrinks the window by the change.
    void setSideWidth(int width);

    /// In the window's pixels.
    struct Layout {
        Size size;
        IntRect picture;
        Vec2 pointer;
    };
    Layout layout() const;

    /// Shows what was last drawn on the screen. Does not wait for the display's refresh.
    void present();

    /// Takes in what happened since the last call. Call it once a tick.
    const RawInput& poll();
    /// Answers the desktop in the middle of a tick. Presses wait for the next `poll`.
    void keepAlive();

    /// Whether it has lost the keyboard to another window.
    bool isInBackground() const;

    /// Whether `poll` has seen the player ask to close the window.
    bool closeRequested() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace tamakaze
