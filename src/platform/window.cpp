#include "platform/window.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/Event.hpp>
#include <SFML/Window/Joystick.hpp>
#include <SFML/Window/Window.hpp>
#include <algorithm>
#include <cmath>
#include <utility>

#include "platform/renderer.hpp"
#include "platform/x11.hpp"

namespace tamakaze {
namespace {

constexpr int wheelNotch = 120;

/// Of the display, for a window that has to shrink. The rest is for its title bar and the desktop's panels.
constexpr double usableShare = 0.9;

/// How far a stick must lean, of 100.
constexpr float deadZone = 40;

/// The largest area with the shape of `picture`, centred in `room`.
IntRect fitted(Size picture, Size room, bool byWholeNumber = false) {
    double scale = std::min(1.0 * room.width / picture.width, 1.0 * room.height / picture.height);
    if (byWholeNumber && scale > 1) scale = std::floor(scale);
    const auto scaled = [&](int length) { return std::max(1, static_cast<int>(std::lround(length * scale))); };
    const int width = scaled(picture.width), height = scaled(picture.height);
    const int left = (room.width - width) / 2, top = (room.height - height) / 2;
    return {left, top, left + width, top + height};
}

sf::VideoMode modeFor(Size screen) {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const sf::VideoMode whole(screen.width, screen.height);
    if (desktop.width == 0 || (whole.width <= desktop.width && whole.height <= desktop.height)) return whole;
    const IntRect area =
        fitted(screen, {static_cast<int>(desktop.width * usableShare), static_cast<int>(desktop.height * usableShare)});
    return sf::VideoMode(area.width(), area.height());
}

/// SFML looks for pads that have come or gone whenever the window takes its events.
decltype(RawInput::pad) readPads() {
    using Pad = sf::Joystick;
    decltype(RawInput::pad) held;
    for (unsigned pad = 0; pad < Pad::Count; ++pad) {
        if (!Pad::isConnected(pad)) continue;
        for (const auto& [axis, towardsLess] : {std::pair(Pad::X, 0), {Pad::PovX, 0}, {Pad::Y, 2}, {Pad::PovY, 2}}) {
            const float lean = Pad::hasAxis(pad, axis) ? Pad::getAxisPosition(pad, axis) : 0;
            if (std::abs(lean) > deadZone) held.set(lean < 0 ? towardsLess : towardsLess + 1);
        }
        for (unsigned button = 0; button < Pad::ButtonCount; ++button) {
            if (Pad::isButtonPressed(pad, button)) held.set(padDirections + button);
        }
    }
    return held;
}

class WindowContext final : public GlContext {
public:
    explicit WindowContext(sf::Window& window) : window_(window) {}

    void makeCurrent() override {
        if (!window_.setActive()) throw DisplayError("the graphics driver gave the window no OpenGL context");
    }

private:
    sf::Window& window_;
};

std::unique_ptr<GlContext> open(sf::Window& window, std::string_view title, Size screen) {
    sf::err().rdbuf(nullptr);  // SFML grumbles about harmless things, and we report the rest ourselves.
    window.create(modeFor(screen), sf::String::fromUtf8(title.begin(), title.end()), sf::Style::Default,
                  sf::ContextSettings(0, 0, 0, 3, 3, sf::ContextSettings::Core));
    window.setVerticalSyncEnabled(false);
    return std::make_unique<WindowContext>(window);
}

}  // namespace

struct Window::Parts {
    Parts(std::string_view title, Size screenSize)
        : screen(screenSize), renderer(open(window, title, screenSize), screenSize) {
        connection.listenTo(window.getSystemHandle());
    }

    Size windowSize() const { return {static_cast<int>(window.getSize().x), static_cast<int>(window.getSize().y)}; }

    IntRect pictureArea() const {
        return fitted(screen, {std::max(windowSize().width - sideWidth, 1), windowSize().height}, scalesByWholeNumber);
    }

    void handle(const sf::Event& event) {
        switch (event.type) {
            case sf::Event::Closed: closeRequested = true; break;
            case sf::Event::GainedFocus: isInBackground = false; break;
            case sf::Event::LostFocus:
                isInBackground = true;
                mouseButtons.releaseAll();
                break;
            case sf::Event::MouseMoved: point(event.mouseMove.x, event.mouseMove.y); break;
            case sf::Event::MouseButtonPressed:
            case sf::Event::MouseButtonReleased:
                if (event.mouseButton.button > sf::Mouse::Middle) break;
                mouseButtons.set(event.mouseButton.button, event.type == sf::Event::MouseButtonPressed);
                break;
            case sf::Event::MouseWheelScrolled:
                if (event.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel) break;
                input.wheel += static_cast<int>(event.mouseWheelScroll.delta * wheelNotch);
                break;
            default: break;
        }
    }

    void point(int x, int y) {
        pointer = {1.0 * x, 1.0 * y};
        const IntRect area = pictureArea();
        input.mouse = {std::floor(1.0 * (x - area.left) * screen.width / area.width()),
                       std::floor(1.0 * (y - area.top) * screen.height / area.height())};
    }

    Size screen;
    X11Connection connection;  // Before SFML's first look at the display.
    sf::Window window;
    Renderer renderer;
    Buttons<3> mouseButtons;
    RawInput input;
    Vec2 pointer;
    std::function<void()> overlay;
    int sideWidth = 0;
    bool closeRequested = false, isInBackground = false;
    bool isFullScreen = false, scalesByWholeNumber = false;
};

Window::Window(std::string_view title, Size screenSize) : parts_(std::make_unique<Parts>(title, screenSize)) {}

Window::~Window() = default;

Screen& Window::screen() { return parts_->renderer; }

void Window::setFullScreen(bool on) {
    if (std::exchange(parts_->isFullScreen, on) != on)
        parts_->connection.askForFullScreen(parts_->window.getSystemHandle(), on);
}

void Window::setWholeNumberScaling(bool on) { parts_->scalesByWholeNumber = on; }

void Window::setOverlay(std::function<void()> draw) { parts_->overlay = std::move(draw); }

void Window::setSideWidth(int width) {
    const int change = width - std::exchange(parts_->sideWidth, width);
    const Size size = parts_->windowSize();
    if (change == 0 || parts_->isFullScreen || size.width + change <= 0) return;
    parts_->window.setSize(sf::Vector2u(size.width + change, size.height));
}

Window::Layout Window::layout() const { return {parts_->windowSize(), parts_->pictureArea(), parts_->pointer}; }

void Window::present() {
    const IntRect area = parts_->pictureArea();
    const bool isSharp = parts_->scalesByWholeNumber && area.width() > parts_->screen.width;
    parts_->renderer.copyToWindow(parts_->windowSize(), area, !isSharp);
    if (parts_->overlay) parts_->overlay();
    parts_->window.display();
}

const RawInput& Window::poll() {
    RawInput& input = parts_->input;
    input.wheel = 0;
    keepAlive();
    input.pad = parts_->isInBackground ? 0 : readPads();
    input.keys = parts_->connection.pollKeys();
    input.mouseButtons = parts_->mouseButtons.take();
    return input;
}

void Window::keepAlive() {
    for (sf::Event event{}; parts_->window.pollEvent(event);) parts_->handle(event);
}

bool Window::isInBackground() const { return parts_->isInBackground; }

bool Window::closeRequested() const { return parts_->closeRequested; }

}  // namespace tamakaze
