#pragma once

#include <string_view>

#include "platform/window.hpp"

struct ImGuiContext;

namespace tamakaze {

/// Dear ImGui, drawn over a window for as long as this lasts.
class Gui {
public:
    explicit Gui(Window& window);
    Gui(const Gui&) = delete;
    ~Gui();

    /// What is made between these two is shown with each picture, until the next two.
    /// The side is room that the window gains beside the game.
    void begin(const RawInput& input, int sideWidth);
    void end();

    /// Text across the top of the game.
    void showBanner(std::string_view text, bool isError);

private:
    Window& window_;
    ImGuiContext* context_;
    double lastBegun_ = 0;
};

}  // namespace tamakaze
