#include "engine/script_menu.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "files/game_folder.hpp"
#include "game/archives.hpp"
#include "game/dialects.hpp"
#include "game/replay_shelf.hpp"

namespace tamakaze {
namespace {

std::string summaryOf(const Diagnostic& fault) {
    const std::string place = fault.where.path + (fault.where.line > 0 ? fmt::format(":{}", fault.where.line) : "");
    return place.empty() ? fault.message : place + ": " + fault.message;
}

bool namesItsKind(const GameFolder& folder, const std::string& path) {
    const std::string text = folder.readText(path).value_or("");
    return text.find("TouhouDanmakufu") != std::string::npos || text.find("東方弾幕風") != std::string::npos;
}

std::optional<ListedScript> listed(const GameFolder& folder, const std::string& path) {
    try {
        ScriptInfo info = readScriptInfo(folder, path);
        if (info.type == ScriptType::Unknown || info.type == ScriptType::Player) return std::nullopt;
        refuseOldDialect(folder, path);
        return ListedScript{std::move(info)};
    } catch (const Fault& fault) {
        if (fault.diagnostic.where.line == 0 || !namesItsKind(folder, path)) return std::nullopt;
        return ListedScript{{{}, path}, summaryOf(fault.diagnostic), false};
    }
}

std::string titleOf(const ScriptInfo& script) {
    return script.title.empty() ? std::string(fileNameOf(script.path)) : script.title;
}

const char* nameOf(ScriptType type) {
    constexpr const char* names[] = {"Faulty", "Player", "Single", "Plural", "Stage", "Package"};
    return names[static_cast<int>(type)];
}

}  // namespace

std::vector<ListedScript> findScripts(GameFolder& folder, const std::string& top, Reporter& reporter) {
    std::vector<ListedScript> scripts;
    std::size_t searched = 0;
    for (std::vector toSearch{top}; !toSearch.empty();) {
        const std::string inner = std::move(toSearch.back());
        toSearch.pop_back();
        const std::vector<std::string> folders = folder.listFolders(inner);
        std::copy_if(folders.rbegin(), folders.rend(), std::back_inserter(toSearch),
                     [&](const std::string& path) { return path[inner.size()] != '.'; });

        const std::vector<std::string> files = filesAndPackedFilesIn(folder, inner, reporter);
        searched += files.size() + folders.size();
        if (searched > limits::filesSearched) {
            throw Fault({.where = {top},
                         .message = fmt::format("there are more than {} files here: name a game's own folder",
                                                limits::filesSearched)});
        }
        for (const std::string& path : files) {
            const bool isEditorsBackup = path.ends_with('~');
            if (isEditorsBackup || !mayBeScript(path) || folder.isStandIn(path)) continue;
            if (std::optional<ListedScript> script = listed(folder, path)) scripts.push_back(std::move(*script));
        }
    }
    return scripts;
}

ScriptMenu::ScriptMenu(GameFolder& folder, std::string top, std::string guestPlayer, Reporter& reporter)
    : folder_(folder),
      reporter_(reporter),
      top_(std::move(top)),
      guestPlayer_(std::move(guestPlayer)),
      scripts_(findScripts(folder, top_, reporter)),
      levels_{{[this] { fillHome(); }}} {}

const ListPage& ScriptMenu::page() {
    page_ = {.hint = "Arrows move   Z choose   X back   F10 settings"};
    steps_.clear();
    levels_.back().fill();
    page_.cursor = std::min<int>(levels_.back().cursor, std::ssize(page_.rows) - 1);
    return page_;
}

std::optional<Order> ScriptMenu::act(ListEvent event) {
    const int last = std::ssize(steps_) - 1, cursor = std::clamp(event.cursor, 0, last);
    levels_.back().cursor = cursor;
    if (event.action == ListEvent::Action::Choose && steps_[cursor]) steps_[cursor]();
    if (event.action == ListEvent::Action::Back) {
        if (levels_.size() > 1) {
            levels_.pop_back();
        } else {
            levels_.back().cursor = last;  // On Quit.
        }
    }
    return std::exchange(order_, std::nullopt);
}

void ScriptMenu::blame(const std::string& script, const Diagnostic& fault) {
    for (ListedScript& each : scripts_) {
        if (each.info.path == script) each.fault = summaryOf(fault);
    }
}

void ScriptMenu::add(ListRow row, Step whenChosen) {
    if (!folder_.exists(row.image)) row.image.clear();
    page_.rows.push_back(std::move(row));
    steps_.push_back(std::move(whenChosen));
}

ScriptMenu::Step ScriptMenu::opening(Step fill) {
    return [this, fill = std::move(fill)] { levels_.push_back({fill}); };
}

ScriptMenu::Step ScriptMenu::ordering(Order order) {
    return [this, order = std::move(order)] { order_ = order; };
}

void ScriptMenu::fillHome() {
    page_.title = "Tamakaze";
    addKind("All scripts", std::nullopt);
    addKind("Packages", ScriptType::Package);
    addKind("Stages", ScriptType::Stage);
    addKind("Plurals", ScriptType::Plural);
    addKind("Singles", ScriptType::Single);
    addKind("Faulty scripts", ScriptType::Unknown);
    if (!scripts_.empty()) {
        // It starts at the deepest folder that holds them all.
        std::string_view shared = folderOf(scripts_[0].info.path);
        for (const ListedScript& script : scripts_) {
            while (!script.info.path.starts_with(shared)) shared = folderOf(shared.substr(0, shared.size() - 1));
        }
        add({.label = "Folders"}, opening([this, inner = std::string(shared)] { fillFolder(inner); }));
    }
    add({.label = "Settings"}, ordering({Order::Kind::OpenSettings}));
    add({.label = "Quit"}, ordering({Order::Kind::Quit}));
}

void ScriptMenu::addKind(const char* label, std::optional<ScriptType> type) {
    const auto isWanted = [type](const ListedScript& script) { return !type || script.info.type == type; };
    const auto count = std::ranges::count_if(scripts_, isWanted);
    if (count == 0) return;
    add({.label = label, .value = std::to_string(count), .footnote = top_}, opening([this, label, isWanted] {
            page_.title = label;
            for (const ListedScript& script : scripts_) {
                if (isWanted(script)) addScript(script);
            }
        }));
}

void ScriptMenu::fillFolder(const std::string& inner) {
    page_.title = inner == folder_.root() ? "Folders" : folder_.shortName(inner);
    std::string last;
    for (const ListedScript& script : scripts_) {
        const std::string& path = script.info.path;
        const std::size_t slash = path.find('/', inner.size());
        if (!path.starts_with(inner) || slash == std::string::npos || last == path.substr(0, slash + 1)) continue;
        last = path.substr(0, slash + 1);
        add({.label = last.substr(inner.size())}, opening([this, last] { fillFolder(last); }));
    }
    for (const ListedScript& script : scripts_) {
        if (folderOf(script.info.path) == inner) addScript(script);
    }
}

void ScriptMenu::addScript(const ListedScript& script) {
    const ScriptInfo& info = script.info;
    Step step = opening([this, &info] { fillStarts(info); });
    if (info.type == ScriptType::Package) step = ordering({.script = info.path, .isPackage = true});
    add({.label = titleOf(info),
         .value = nameOf(info.type),
         .image = info.image,
         .text = info.text,
         .footnote = script.fault.empty() ? folder_.shortName(info.path) : script.fault,
         .isFaulty = !script.fault.empty()},
        script.isPlayable ? step : nullptr);
}

void ScriptMenu::fillStarts(const ScriptInfo& script) {
    page_.title = titleOf(script);
    try {
        addPlayers(script);
    } catch (const Fault& fault) {
        add({.label = "A player is faulty", .footnote = summaryOf(fault.diagnostic), .isFaulty = true}, nullptr);
    }
    addReplays(script);
    if (page_.rows.empty()) add({.label = "There is no player", .isFaulty = true}, nullptr);
}

void ScriptMenu::addPlayers(const ScriptInfo& script) {
    std::vector<ScriptInfo> players = playersFor(script, folder_, reporter_);
    if (!guestPlayer_.empty()) players.insert(players.begin(), readScriptInfo(folder_, guestPlayer_));
    for (const ScriptInfo& player : players) {
        add({titleOf(player), "Play", player.image, player.text, folder_.shortName(player.path)},
            ordering({.script = script.path, .player = player.path}));
    }
}

void ScriptMenu::addReplays(const ScriptInfo& script) {
    ReplayShelf shelf(folder_, reporter_, script.path);
    shelf.refresh();
    for (const auto& [index, entry] : shelf.entries()) {
        const Replay& replay = entry.replay;
        const ReplayDate& date = replay.date;
        add({.label = fmt::format("{:02} {}", index, replay.userName),
             .value = "Replay",
             .text = fmt::format("Score {}[r]{}[r]{:04}/{:02}/{:02} {:02}:{:02}", replay.totalScore,
                                 replay.player.replayName, date.year, date.month, date.day, date.hour, date.minute),
             .footnote = folder_.shortName(entry.path)},
            ordering({.script = script.path, .player = guestPlayer_, .replay = entry.path}));
    }
}

}  // namespace tamakaze
