#include "tools/inspector.hpp"

#include <fmt/core.h>
#include <imgui.h>

#include "draw/framing.hpp"
#include "game/stage.hpp"

namespace tamakaze {
namespace {

Field* fieldInPlay(const Game& game) { return game.package.isPlayingStage() ? &game.package.stage()->field : nullptr; }

ImVec2 toImGui(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

ImU32 colorOf(Contacts::Role role) {
    switch (role) {
        case Contacts::Role::PlayerHit: return IM_COL32(255, 255, 255, 255);
        case Contacts::Role::PlayerGraze: return IM_COL32(170, 170, 170, 255);
        case Contacts::Role::Hazard: return IM_COL32(255, 30, 60, 255);
        case Contacts::Role::Target: return IM_COL32(0, 255, 90, 255);
        default: return IM_COL32(0, 210, 255, 255);
    }
}

}  // namespace

/// From a stage's places to the window's pixels.
class Inspector::Lens {
public:
    Lens(const View& view, IntRect picture)
        : framings_(view, true),
          camera_(framings_.inFrame().camera2D),
          scale_(1.0 * picture.width() / view.screen.width),
          corner_{1.0 * picture.left, 1.0 * picture.top},
          lastCameraPriority_(view.lastCameraPriority) {}

    Vec2 ofScreen(Vec3f point) const { return corner_ + Vec2{point.x + 0.5, point.y + 0.5} * scale_; }
    Vec2 of(Vec2 point) const { return ofScreen(camera_.of(toVec3f(point))); }

    Vec2 of(const Field& field, const Renderable& object) const {
        const Vec3f position = field.renderPosition(object);
        const auto [first, last] = framings_.framePriorities;
        if (object.priority < first || object.priority > last) return ofScreen(position);
        const bool follows = object.followsCamera && object.priority <= lastCameraPriority_;
        return ofScreen((follows ? camera_ : framings_.afterCamera().camera2D).of(position));
    }

    void clipToFrame(ImDrawList& list) const {
        const auto corner = [&](int x, int y) { return toImGui(corner_ + Vec2{1.0 * x, 1.0 * y} * scale_); };
        list.PushClipRect(corner(framings_.frame.left, framings_.frame.top),
                          corner(framings_.frame.right, framings_.frame.bottom));
    }

    void paint(ImDrawList& list, const Shape& shape, ImU32 color) const {
        const auto [from, to, halfWidth] = shape.line();
        if (!shape.isLine()) {
            const double radius = math::length(of(from + Vec2{halfWidth, 0}) - of(from));
            return list.AddCircle(toImGui(of(from)), std::max<float>(radius, 1), color, radius < 8 ? 10 : 32, 1.5F);
        }
        const Vec2 side = math::direction(math::atan2(to.y - from.y, to.x - from.x) + 90) * halfWidth;
        list.AddQuad(toImGui(of(from + side)), toImGui(of(to + side)), toImGui(of(to - side)), toImGui(of(from - side)),
                     color, 1.5F);
    }

    /// Near enough for a click, whatever the camera.
    bool isOn(Vec2 pointer, const Line& line) const {
        return touches(Circle{pointer, 2}, Line{of(line.from), of(line.to), line.halfWidth * scale_});
    }

private:
    Framings framings_;
    Transform camera_;
    double scale_;
    Vec2 corner_;
    int lastCameraPriority_;
};

Inspector::~Inspector() {
    timeline_.invincible = false;
    if (!session_.hasGame()) return;
    session_.game().tracer = nullptr;
    if (Stage* const stage = session_.game().package.stage()) stage->field.contacts.outlines = nullptr;
}

void Inspector::noteNewGame(Game& game) {
    trace_.forget();
    outlines_.clear();
    times_.interrupt();
    game.tracer = &trace_;
}

void Inspector::noteTick(Game& game) {
    trace_.endTick(game);
    if (Field* const field = fieldInPlay(game)) field->contacts.outlines = &outlines_;
}

void Inspector::advance(const RawInput& input, const KeyPushes& keys) {
    if (!session_.game().tracer) {
        noteNewGame(session_.game());
        noteTick(session_.game());
    }
    paused_ ^= keys.pushed("F5");
    if (keys.pushed("F6")) sought_ = timeline_.now() - 1;
    stepsOnce_ |= keys.pushed("F7");
    if (stepsOnce_ && timeline_.now() < timeline_.end()) sought_ = timeline_.now() + 1;
    paused_ |= stepsOnce_ || sought_;
    if (paused_ || speed_ != 1) timeline_.markAltered();

    ticksDue_ = paused_ ? 0 : ticksDue_ + speed_;
    if (std::exchange(stepsOnce_, false) && !sought_) ticksDue_ = 1;
    if (const auto frame = std::exchange(sought_, std::nullopt)) {
        std::exchange(replaysAll_, false) ? timeline_.replayTo(*frame) : timeline_.seek(*frame);
        times_.interrupt();
    }
    if (paused_) times_.interrupt();
    for (; ticksDue_ >= 1 && !session_.isOver(); --ticksDue_) {
        timeline_.play(input);
        const Report::Seconds spent = session_.secondsSoFar();
        times_.add({spent.scripts, spent.world, spent.draw});
    }
}

void Inspector::show(const Window::Layout& layout) {
    if (const Field* const field = fieldInPlay(session_.game())) {
        const Lens lens(session_.game().view, layout.picture);
        if (ImGui::IsMouseClicked(0) && layout.pointer.x < layout.size.width - width)
            choose(*field, lens, layout.pointer);
        if (const auto* const object = field->find<Renderable>(chosen_)) {
            ImGui::GetBackgroundDrawList()->AddCircle(toImGui(lens.of(*field, *object)), 14,
                                                      IM_COL32(255, 220, 40, 255), 24, 2);
        }
        if (showsShapes_ && !session_.game().package.stage()->isPaused()) paintShapes(lens);
    }
    ImGui::SetNextWindowPos(ImVec2(layout.size.width - width, 0));
    ImGui::SetNextWindowSize(ImVec2(width, layout.size.height));
    ImGui::Begin("inspector", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    showControls();
    showPages();
    ImGui::End();
}

void Inspector::paintShapes(const Lens& lens) const {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    lens.clipToFrame(list);
    for (const Contacts::Outline& outline : outlines_) lens.paint(list, outline.shape, colorOf(outline.role));
    list.PopClipRect();
}

/// The nearest by its position, where what moves in the field comes before mere pictures; or else a laser.
void Inspector::choose(const Field& field, const Lens& lens, Vec2 pointer) {
    constexpr double reach = 24, handicap = 8;
    double nearest = reach;
    chosen_ = noObject;
    const auto consider = [&](ObjectId id, double extra) {
        const auto* const object = field.find<Renderable>(id);
        if (!object || !object->active || !object->visible) return;
        const double distance = math::length(lens.of(field, *object) - pointer) + extra;
        if (distance >= nearest) return;
        nearest = distance;
        chosen_ = id;
    };
    for (Row row = 0; row < field.rows.size(); ++row) consider(field.rows.id[row], 0);
    for (const Object* const object : field.scene()) consider(object ? object->id : noObject, handicap);
    for (const Contacts::Outline& outline : outlines_) {
        if (chosen_ == noObject && outline.shape.isLine() && lens.isOn(pointer, outline.shape.line()))
            chosen_ = outline.source;
    }
    showsChosen_ = true;
}

void Inspector::showControls() {
    if (ImGui::Button(paused_ ? "Play (F5)###run" : "Pause (F5)###run", {100, 0})) paused_ = !paused_;
    ImGui::SameLine();
    if (ImGui::Button("Back (F6)", {100, 0})) sought_ = timeline_.now() - 1;
    ImGui::SameLine();
    stepsOnce_ |= ImGui::Button("Step (F7)", {100, 0});

    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted("Speed");
    for (const auto& [label, speed] : {std::pair("1/8", 0.125), {"1/2", 0.5}, {"1", 1.0}, {"4", 4.0}, {"16", 16.0}}) {
        ImGui::SameLine();
        if (ImGui::RadioButton(label, speed_ == speed)) speed_ = speed;
    }

    // A seek may take seconds, so it waits until the slider is let go.
    const Timeline::Frame first = 0, last = timeline_.end();
    if (!isSliding_) slider_ = timeline_.now();
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderScalar("##timeline", ImGuiDataType_S64, &slider_, &first, &last,
                        fmt::format("frame %lld of {}", last).c_str());
    isSliding_ = ImGui::IsItemActive();
    paused_ |= isSliding_;
    if (ImGui::IsItemDeactivated()) sought_ = slider_;

    ImGui::Checkbox("Hit shapes", &showsShapes_);
    ImGui::SameLine();
    ImGui::Checkbox(fmt::format("Invincible: {} hits###invincible", timeline_.hits()).c_str(), &timeline_.invincible);
    if (timeline_.hasDeparted()) {
        ImGui::TextColored({1, 0.7F, 0.3F, 1}, "It went otherwise this time: a clock, or a save?");
    } else {
        ImGui::TextDisabled(timeline_.isAltered() ? "This run is altered, and saves no replay."
                                                  : "F9 closes the inspector.");
    }
}

void Inspector::showPages() {
    if (!ImGui::BeginTabBar("pages")) return;
    const auto page = [](const char* title, auto show, bool comesForward = false) {
        if (!ImGui::BeginTabItem(title, nullptr, comesForward ? ImGuiTabItemFlags_SetSelected : 0)) return;
        ImGui::BeginChild("page", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
        show();
        ImGui::EndChild();
        ImGui::EndTabItem();
    };
    Game& game = session_.game();
    page(
        "Object", [&] { showChosen(); }, std::exchange(showsChosen_, false));
    page("Scripts", [&] { showScripts(game); });
    page("Data", [&] { showCommonData(game); });
    page("Textures", [&] { showTextures(game); });
    page("Log", [&] { showLog(log_); });
    page("Time", [&] {
        times_.show();
        showLines(trace_);
    });
    ImGui::EndTabBar();
}

void Inspector::showChosen() {
    const Field* const field = fieldInPlay(session_.game());
    const Object* const object = field ? field->find(chosen_) : nullptr;
    if (!object) {
        showText("Click a shot, an enemy, an item or a picture in the stage.");
        if (field)
            showText(fmt::format("Shots: {} of the enemy's, {} of the player's.", field->shots.count(Side::Enemy),
                                 field->shots.count(Side::Player)));
        return;
    }
    if (const script::Site* const origin = trace_.originOf(chosen_)) {
        showSite(*origin);
    } else {
        showText("Made by the engine, or before the inspector was opened.");
        if (ImGui::Button("Replay to find its line")) {
            sought_ = timeline_.now();
            replaysAll_ = true;
        }
    }
    showObject(*field, *object);
}

}  // namespace tamakaze
