#pragma once

#include "platform/window.hpp"
#include "tools/key_pushes.hpp"
#include "tools/panels.hpp"
#include "tools/timeline.hpp"
#include "world/contacts.hpp"

namespace tamakaze {

/// The panel beside the game, and the shapes over it. It exists only while it is open.
class Inspector {
public:
    static constexpr int width = 440;

    Inspector(Session& session, Timeline& timeline, const std::deque<std::string>& log)
        : session_(session), timeline_(timeline), log_(log) {}
    Inspector(const Inspector&) = delete;
    ~Inspector();

    /// Plays what the controls ask for in this frame of the display: no tick, one, several, or a seek.
    void advance(const RawInput& input, const KeyPushes& keys);
    /// Between `Gui::begin` and `end`.
    void show(const Window::Layout& layout);

    /// Call it for each game that the session makes, before that starts.
    void noteNewGame(Game& game);
    /// Call it after each tick.
    void noteTick(Game& game);

private:
    class Lens;

    void showControls();
    void showPages();
    void showChosen();
    void paintShapes(const Lens& lens) const;
    void choose(const Field& field, const Lens& lens, Vec2 pointer);

    Session& session_;
    Timeline& timeline_;
    const std::deque<std::string>& log_;
    ScriptTrace trace_;
    FrameTimes times_;
    std::vector<Contacts::Outline> outlines_;

    bool paused_ = false, showsShapes_ = true, stepsOnce_ = false, replaysAll_ = false, showsChosen_ = false;
    double speed_ = 1, ticksDue_ = 0;
    std::optional<Timeline::Frame> sought_;
    Timeline::Frame slider_ = 0;
    bool isSliding_ = false;
    ObjectId chosen_ = noObject;
};

}  // namespace tamakaze
