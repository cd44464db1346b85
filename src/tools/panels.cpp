#include "tools/panels.hpp"

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "game/stage.hpp"

namespace tamakaze {
namespace {

constexpr ImGuiTableFlags tableStyle = ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit;

std::string lineOf(script::Site site) {
    const Place place = site.diagnose().where;
    return fmt::format("{}:{}", fileNameOf(place.path), place.line);
}

std::string textOf(const Value& value) {
    constexpr std::size_t longest = 200;
    if (value.isReal()) return fmt::format("{:g}", value.real());
    if (value.size() > longest) return textOf(value.slice(0, longest)) + fmt::format(" ({} in all)", value.size());
    const std::string text = toUtf8(value.toText().substr(0, 4 * longest));
    return value.isText() ? '"' + text + '"' : text;
}

void addRow(std::initializer_list<std::string> cells) {
    ImGui::TableNextRow();
    for (const std::string& cell : cells) {
        ImGui::TableNextColumn();
        ImGui::TextUnformatted(cell.c_str());
    }
}

void addValues(const ValueMap& values) {
    for (const std::u16string& key : values.sortedKeys()) addRow({toUtf8(key), textOf(*values.find(key))});
}

const char* nameOf(ObjectKind kind) {
    constexpr const char* plain[] = {"2D primitive", "2D sprite",  "sprite list", "3D primitive",
                                     "3D sprite",    "trajectory", "shader",      "mesh",
                                     "text",         "sound",      "text file",   "binary file"};
    constexpr const char* inField[] = {"player",         "spell manager", "spell", "enemy",
                                       "boss",           "boss scene",    "shot",  "loose laser",
                                       "straight laser", "curved laser",  "item"};
    const auto after = [&](ObjectKind first) {
        return static_cast<std::size_t>(kind) - static_cast<std::size_t>(first);
    };
    if (kind == ObjectKind::Sprite) return "sprite";
    if (kind == ObjectKind::TileMap) return "tile map";
    if (after(ObjectKind::Primitive2D) < std::size(plain)) return plain[after(ObjectKind::Primitive2D)];
    return after(ObjectKind::Player) < std::size(inField) ? inField[after(ObjectKind::Player)] : "object";
}

/// Tasks that wait at one place share a row, since a script may have thousands.
void showTasks(const script::Machine& machine) {
    struct Group {
        std::string_view name;
        int count = 0;
        std::uint64_t soonest = UINT64_MAX;
    };
    std::map<std::vector<script::Site>, Group> groups;
    for (const script::WaitingTask& task : machine.waitingTasks()) {
        Group& group = groups[task.calls];
        group = {task.name, group.count + 1, std::min(group.soonest, task.turnsAsleep + 1)};
    }
    for (const auto& [calls, group] : groups) {
        constexpr std::size_t mostCalls = 6;
        std::string text =
            fmt::format("{}{} waits at ", group.name, group.count > 1 ? fmt::format(" (x{})", group.count) : "");
        for (std::size_t i = 0; i < std::min(calls.size(), mostCalls); ++i)
            text += (i > 0 ? " < " : "") + lineOf(calls[i]);
        showText(group.soonest > 1 ? fmt::format("{}, {} more frames", text, group.soonest) : text);
    }
}

void showList(const char* title, const ScriptList& list) {
    ImGui::TextDisabled("%s", title);
    for (const Script* const script : list.started()) {
        const std::string name(fileNameOf(script->path));
        const bool isOurs = script->game.folder.isStandIn(script->path);
        ImGui::PushID(script->id);
        if (ImGui::TreeNodeEx("script", isOurs ? 0 : ImGuiTreeNodeFlags_DefaultOpen, "%s  id: %d  tasks: %zu",
                              name.c_str(), script->id, script->machine().taskCount())) {
            showTasks(script->machine());
            ImGui::TreePop();
        }
        ImGui::PopID();
    }
}

}  // namespace

void ScriptTrace::called(script::Host& host, const script::Builtin& native, script::Site site, const Value& result) {
    Cost& cost = costs_[site];
    cost.seconds += stopwatchSeconds() - lastCall_;
    ++cost.calls;
    const Stage* const stage = static_cast<Script&>(host).stage;
    if (stage && result.isReal() && native.name().find("Create") != std::string_view::npos) {
        if (std::exchange(stage_, stage) != stage) origins_.clear();
        origins_[math::toInt(result.real())] = site;
    }
    lastCall_ = stopwatchSeconds();
}

void ScriptTrace::endTick(const Game& game) {
    if (++ticks_ < ticksPerSecond) return;
    const Stage* const stage = game.package.stage();
    std::erase_if(origins_,
                  [&](const auto& origin) { return stage != stage_ || !stage->field.contains(origin.first); });

    // Finding a line takes a pass over its file, so only the dearest calls get one.
    constexpr std::size_t mostSites = 60;
    const auto dearestFirst = [](const auto& one) { return -one.second.seconds; };
    std::vector<std::pair<script::Site, Cost>> sites(costs_.begin(), costs_.end());
    std::ranges::sort(sites, {}, dearestFirst);
    sites.resize(std::min(sites.size(), mostSites));
    std::map<std::string, Cost> byLine;
    for (const auto& [site, cost] : sites) {
        Cost& sum = byLine[lineOf(site)];
        sum = {sum.seconds + cost.seconds / ticks_, sum.calls + cost.calls};
    }
    lines_.assign(byLine.begin(), byLine.end());
    std::ranges::sort(lines_, {}, dearestFirst);
    costs_.clear();
    ticks_ = 0;
}

const script::Site* ScriptTrace::originOf(ObjectId object) const {
    const auto known = origins_.find(object);
    return known == origins_.end() ? nullptr : &known->second;
}

void FrameTimes::add(const std::array<double, phases.size()>& totals) {
    const auto before = std::exchange(totals_, totals);
    if (!before) return;
    for (std::size_t i = 0; i < phases.size(); ++i) history_[i][count_ % length] = 1000 * (totals[i] - (*before)[i]);
    ++count_;
}

void FrameTimes::show() const {
    for (std::size_t i = 0; i < phases.size(); ++i) {
        const float mean = std::reduce(history_[i].begin(), history_[i].end()) / std::clamp(count_, 1, length);
        const std::string label = fmt::format("{} {:.3f} ms", phases[i], mean);
        ImGui::SetNextItemWidth(220);
        ImGui::PlotLines(label.c_str(), history_[i].data(), length, count_ % length, nullptr, 0);
    }
}

void showText(const std::string& text) { ImGui::TextWrapped("%s", text.c_str()); }

void showSite(script::Site site) {
    const Diagnostic at = site.diagnose();
    showText(fmt::format("Made at {}:{}", at.where.path, at.where.line));
    ImGui::PushStyleColor(ImGuiCol_Text, IM_COL32(255, 210, 110, 255));
    showText(at.sourceLine.substr(at.sourceLine.find_first_not_of(" \t")));
    ImGui::PopStyleColor();
}

void showObject(const Field& field, const Object& object) {
    if (!ImGui::BeginTable("fields", 2, tableStyle)) return;
    const auto add = [](const char* name, const auto& value) { addRow({name, fmt::format("{}", value)}); };
    add("object", fmt::format("{}, id {}", nameOf(object.kind), object.id));
    if (const Row row = field.rowOf(object); row != noRow) {
        add("position", fmt::format("{:.2f}, {:.2f}", field.rows.x[row], field.rows.y[row]));
        const ObjMove handle(const_cast<Field&>(field), object.id);
        add("speed, angle", fmt::format("{:.3f}, {:.2f}", handle.speed(), handle.angle()));
        add("age", field.rows.age[row]);
    } else if (const auto* const drawn = field.find<Renderable>(object.id)) {
        add("position", fmt::format("{:.2f}, {:.2f}, {:.2f}", drawn->position.x, drawn->position.y, drawn->position.z));
    }
    if (const auto* const shot = field.find<Shot>(object.id)) {
        add("graphic",
            fmt::format("{} of the {} sheet", shot->graphic, shot->side == Side::Enemy ? "enemy's" : "player's"));
        add("delay", shot->delayAt(field.rows.age[field.rowOf(object)]));
        add("damage, penetration", fmt::format("{}, {}", shot->damage, shot->penetration));
        if (shot->handled) add("handler", Projectile(const_cast<Field&>(field), object.id).handlerName());
    }
    if (const auto* const enemy = field.find<Enemy>(object.id)) {
        add("life", fmt::format("{:g}", enemy->life));
        add("damage rates", fmt::format("{}, {}", enemy->shotRate, enemy->spellRate));
    }
    if (const auto* const player = field.find<Player>(object.id)) {
        add("lives, spells, power",
            fmt::format("{}, {}, {}", player->stock.life, player->stock.spells, player->stock.power));
        add("invincible for", player->invincibility);
    }
    add("priority", fmt::format("{}{}", object.priority, object.visible ? "" : ", hidden"));
    if (const auto* const drawn = field.find<Renderable>(object.id)) {
        add("scale", fmt::format("{:g}, {:g}", drawn->scale.x, drawn->scale.y));
        add("colour",
            fmt::format("{}, {}, {}, alpha {}", drawn->color.r, drawn->color.g, drawn->color.b, drawn->color.a));
    }
    if (object.values) addValues(*object.values);
    ImGui::EndTable();
}

void showScripts(const Game& game) {
    if (game.package.isPlayingStage()) showList("Of the stage", game.package.stage()->scripts);
    showList("Of the package", game.package.scripts);
}

void showCommonData(Game& game) {
    for (const std::u16string& name : game.commonData.names()) {
        const ValueMap& area = *game.commonData.find(name);
        const std::string title = name.empty() ? "The default area" : toUtf8(name);
        if (!ImGui::TreeNodeEx(title.c_str(), ImGuiTreeNodeFlags_DefaultOpen, "%s (%zu)", title.c_str(), area.size()))
            continue;
        if (ImGui::BeginTable("values", 2, tableStyle)) {
            addValues(area);
            ImGui::EndTable();
        }
        ImGui::TreePop();
    }
}

void showTextures(const Game& game) {
    auto textures = game.assets.texturesInUse();
    std::ranges::sort(textures, {}, [](const auto& one) -> const std::string& { return one.first; });
    if (!ImGui::BeginTable("textures", 2, tableStyle)) return;
    for (const auto& [name, texture] : textures)
        addRow({fmt::format("{}x{}", texture->size().width, texture->size().height), name});
    ImGui::EndTable();
}

void showLog(const std::deque<std::string>& log) {
    if (log.empty()) ImGui::TextDisabled("Warnings, and what scripts give to WriteLog.");
    for (const std::string& entry : log) showText(entry);
    if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) ImGui::SetScrollHereY(1);
}

void showLines(const ScriptTrace& trace) {
    if (!ImGui::BeginTable("lines", 3, tableStyle)) return;
    for (const char* title : {"ms/frame ", "calls/s ", "line"}) ImGui::TableSetupColumn(title);
    ImGui::TableHeadersRow();
    for (const auto& [line, cost] : trace.lines())
        addRow({fmt::format("{:.4f}", 1000 * cost.seconds), std::to_string(cost.calls), line});
    ImGui::EndTable();
}

}  // namespace tamakaze
