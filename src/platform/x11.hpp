#pragma once

#include <bitset>

struct _XDisplay;

namespace tamakaze {

/// Buttons of which a press is seen once, even if it ends before anyone looks.
template <std::size_t count>
class Buttons {
public:
    void set(std::size_t button, bool down) {
        held_[button] = down;
        if (down) pressed_.set(button);
    }
    void releaseAll() { held_.reset(); }

    /// Those held now, or pressed since the last call.
    std::bitset<count> take() {
        const std::bitset<count> seen = held_ | pressed_;
        pressed_.reset();
        return seen;
    }

private:
    std::bitset<count> held_, pressed_;
};

/// A connection of our own to the X server, for what SFML 2.5 cannot do. It aborts where there is no display; it
/// names keys by their letters, while ph3 goes by their places; and for full screen it would make a new OpenGL context.
class X11Connection {
public:
    /// Throws DisplayError unless there is a display with OpenGL.
    X11Connection();
    X11Connection(const X11Connection&) = delete;
    X11Connection& operator=(const X11Connection&) = delete;
    ~X11Connection();

    void listenTo(unsigned long window);
    void askForFullScreen(unsigned long window, bool on);

    /// By DirectInput scan code.
    std::bitset<256> pollKeys();

private:
    _XDisplay* display_;
    Buttons<256> keys_;
};

}  // namespace tamakaze
