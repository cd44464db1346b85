#include "tools/gui.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include <algorithm>
#include <utility>

#include "assets/fonts.hpp"
#include "game/statistics.hpp"

namespace tamakaze {

Gui::Gui(Window& window) : window_(window), context_(ImGui::CreateContext()) {
    constexpr float fontSize = 17;
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.Fonts->AddFontFromFileTTF(Fonts::fallbackFile().c_str(), fontSize, nullptr, io.Fonts->GetGlyphRangesJapanese());
    ImGui::GetStyle().FrameRounding = 3;
    ImGui::GetStyle().WindowBorderSize = 0;
    ImGui_ImplOpenGL3_Init("#version 330");
    window.setOverlay([] {
        if (ImDrawData* const shapes = ImGui::GetDrawData()) ImGui_ImplOpenGL3_RenderDrawData(shapes);
    });
}

Gui::~Gui() {
    window_.setOverlay({});
    window_.setSideWidth(0);
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext(context_);
}

void Gui::begin(const RawInput& input, int sideWidth) {
    constexpr float wheelNotch = 120;
    window_.setSideWidth(sideWidth);
    const Window::Layout layout = window_.layout();
    const double now = stopwatchSeconds();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = ImVec2(layout.size.width, layout.size.height);
    io.DeltaTime = std::clamp<float>(now - std::exchange(lastBegun_, now), 0.001, 0.1);
    io.MousePos = ImVec2(layout.pointer.x, layout.pointer.y);
    io.MouseWheel = input.wheel / wheelNotch;
    for (std::size_t i = 0; i < input.mouseButtons.size(); ++i) io.MouseDown[i] = input.mouseButtons[i];
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void Gui::end() { ImGui::Render(); }

void Gui::showBanner(std::string_view text, bool isError) {
    const IntRect picture = window_.layout().picture;
    ImGui::SetNextWindowPos(ImVec2(picture.left, picture.top));
    ImGui::SetNextWindowSize(ImVec2(picture.width(), 0));
    ImGui::PushStyleColor(ImGuiCol_WindowBg, isError ? IM_COL32(150, 20, 30, 235) : IM_COL32(100, 75, 10, 235));
    ImGui::Begin("banner", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.begin(), text.end());
    ImGui::PopTextWrapPos();
    ImGui::End();
    ImGui::PopStyleColor();
}

}  // namespace tamakaze
