#include "tools/dump.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/math.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"
#include "files/encoding.hpp"
#include "files/game_folder.hpp"
#include "files/game_root.hpp"
#include "formats/archive.hpp"
#include "formats/def_file.hpp"
#include "formats/record.hpp"
#include "formats/replay.hpp"
#include "formats/saved_area.hpp"
#include "formats/sheet.hpp"
#include "tools/check.hpp"

namespace tamakaze {
namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(const IntRect& rect) { return {rect.left, rect.top, rect.right, rect.bottom}; }

/// Whole numbers print without a fraction.
Json jsonOf(double number) {
    const std::int64_t whole = math::toInt64(number);
    return static_cast<double>(whole) == number ? Json(whole) : Json(number);
}

Json jsonOf(const DefFile& def) {
    return {{"kind", "def"},
            {"package.script.main", def.mainScript},
            {"window.title", def.title},
            {"screen.width", def.screen.width},
            {"screen.height", def.screen.height}};
}

Json jsonOf(const SheetEntry& entry) {
    Json frames = Json::array();
    for (const auto& [ticks, rect] : entry.animation) frames.push_back({{"ticks", ticks}, {"rect", jsonOf(rect)}});
    return {{"id", entry.id},
            {"rect", jsonOf(entry.firstRect())},
            {"animation", frames},
            {"render", sheetNameOf(entry.render)},
            {"alpha", entry.alpha}};
}

Json jsonOf(const ShotData& shot) {
    Json json = jsonOf(static_cast<const SheetEntry&>(shot));
    for (const auto& [centre, radius] : shot.collision) {
        json["collision"].push_back({{"radius", jsonOf(radius)}, {"x", jsonOf(centre.x)}, {"y", jsonOf(centre.y)}});
    }
    json["delay_rect"] = jsonOf(shot.delayRect);
    json["delay_color"] = {shot.delayColor.r, shot.delayColor.g, shot.delayColor.b};
    json["delay_render"] = sheetNameOf(shot.delayRender);
    json["angular_velocity"] = {jsonOf(shot.minSpin), jsonOf(shot.maxSpin)};
    json["fixed_angle"] = shot.fixedAngle;
    if (shot.handler.empty()) return json;
    json["handler"] = shot.handler;
    json["handler_args"] = shot.handlerArguments;
    return json;
}

Json jsonOf(const ItemData& item) {
    Json json = jsonOf(static_cast<const SheetEntry&>(item));
    json["type"] = item.type;
    json["out"] = jsonOf(item.out);
    return json;
}

Json jsonOf(const Value& value) {
    if (value.isVoid()) return nullptr;
    if (value.isReal()) return jsonOf(value.real());
    if (value.kind() == Value::Kind::Boolean) return value.toBoolean();
    if (value.isText() || !value.isArray()) return toUtf8(value.toText());
    Json elements = Json::array();
    for (const Value& element : value.elements()) elements.push_back(jsonOf(element));
    return elements;
}

Json jsonOf(const ValueMap& area) {
    // Filled as the vector that it is: adding by key would search it each time.
    Json::object_t values;
    for (const std::u16string& key : area.sortedKeys()) values.emplace_back(toUtf8(key), jsonOf(*area.find(key)));
    return values;
}

Json jsonOf(const ReplayPlayer& player) {
    return {{"id", player.id}, {"file", player.fileName}, {"replay_name", player.replayName}};
}

Json jsonOf(int index, const StageReplay& stage) {
    Json keys = Json::array();
    for (const auto& [key, frame, state] : stage.keys) keys.push_back({frame, key, state});
    Json hashes = Json::array();
    for (const std::uint64_t hash : stage.stateHashes) hashes.push_back(fmt::format("{:016x}", hash));
    Json::object_t areas;
    for (const auto& [name, area] : stage.commonData) areas.emplace_back(name, jsonOf(area));
    return {{"index", index},
            {"script",
             {{"id", stage.mainScriptId}, {"name", stage.mainScriptName}, {"path", stage.mainScriptRelativePath}}},
            {"player", jsonOf(stage.player)},
            {"seed", stage.seed},
            {"frames", stage.frameEnd},
            {"score_start", stage.scoreStart},
            {"score_end", stage.scoreLast},
            {"graze", stage.graze},
            {"point", stage.point},
            {"life", stage.playerLife},
            {"spells", stage.playerBombCount},
            {"power", stage.playerPower},
            {"rebirth_frames", stage.playerRebirthFrame},
            {"frame_rates", stage.frameRates},
            {"state_hashes", hashes},
            {"common_data", areas},
            {"keys", keys}};
}

Json jsonOf(const Replay& replay) {
    Json stages = Json::array();
    for (const auto& [index, stage] : replay.stages) stages.push_back(jsonOf(index, stage));
    const ReplayDate& d = replay.date;
    return {{"kind", "replay"},
            {"user_name", replay.userName},
            {"comment", replay.comment},
            {"date",
             fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}", d.year, d.month, d.day, d.hour, d.minute, d.second)},
            {"player", jsonOf(replay.player)},
            {"total_score", replay.totalScore},
            {"average_frame_rate", replay.averageFrameRate},
            {"user_data", jsonOf(replay.userData)},
            {"stages", stages}};
}

Json jsonOf(const std::vector<ArchiveEntry>& entries) {
    Json files = Json::array();
    for (const ArchiveEntry& entry : entries) {
        files.push_back({{"folder", entry.folder},
                         {"name", entry.name},
                         {"size", entry.size},
                         {"compressed", entry.isCompressed},
                         {"stored_size", entry.storedSize}});
    }
    return {{"kind", "archive"}, {"files", files}};
}

bool imageExists(const std::string& sheetPath, const std::string& image) {
    GameFolder game(gameRootOf(sheetPath));
    return game.exists(image.starts_with("./") ? game.resolve(image, game.admit(sheetPath)) : image);
}

template <class Entry>
Json jsonOf(const std::string& path, Sheet<Entry> sheet, const std::string& noun, Reporter& reporter) {
    sheet.imageNotFound.severity = Severity::Warning;
    if (!imageExists(path, sheet.writtenImage)) reporter.report(sheet.imageNotFound);
    Json entries = Json::array();
    for (const Entry& entry : sheet.entries) entries.push_back(jsonOf(entry));
    return {{"kind", noun + "_sheet"}, {"image", sheet.writtenImage}, {noun + 's', std::move(entries)}};
}

Json jsonOfFile(const std::string& path, Reporter& reporter) {
    const ArchiveBytes parts = [&](std::size_t offset, std::size_t size) { return disk::readPart(path, offset, size); };
    if (isArchive(parts)) return jsonOf(readingFile(path, "archive", [&] { return readArchiveTable(parts); }));

    const std::string bytes = disk::read(path, limits::textFileBytes);
    if (isReplay(bytes)) return jsonOf(readReplay(path, bytes));
    if (isSavedArea(bytes)) return {{"kind", "save"}, {"values", jsonOf(readSavedArea(path, bytes))}};

    const std::string text = decodeText(bytes);
    if (isDefFileName(path)) return jsonOf(parseDefFile(path, text, reporter));
    const std::optional<SheetKind> kind = sheetKindOf(text);
    Color delayColor = initialDelayColor;
    if (kind == SheetKind::Shot)
        return jsonOf(path, parseShotSheet(path, text, delayColor, reporter), "shot", reporter);
    if (kind == SheetKind::Item) return jsonOf(path, parseItemSheet(path, text, reporter), "item", reporter);
    throw Fault("this is not a shot sheet, an item sheet, a .def file, a save, a replay or an archive");
}

/// A line for each member, and for each element of a member that is a list: short, and good for grep and diff.
std::string layOut(const Json& json) {
    const auto compact = [](const Json& part) { return part.dump(-1, ' ', false, Json::error_handler_t::replace); };
    std::string text;
    for (const auto& [key, member] : json.items()) {
        text += fmt::format("{}\n  \"{}\": ", text.empty() ? "{" : ",", key);
        if (!member.is_array() || member.empty()) {
            text += compact(member);
            continue;
        }
        for (const Json& element : member)
            text += (&element == &member.front() ? "[\n    " : ",\n    ") + compact(element);
        text += "\n  ]";
    }
    return text + "\n}\n";
}

}  // namespace

std::string toJson(const Findings& findings) {
    Json all = Json::array();
    for (const Diagnostic& one : findings.all) {
        all.push_back({{"severity", one.severity == Severity::Error ? "error" : "warning"},
                       {"path", one.where.path},
                       {"line", one.where.line},
                       {"column", one.where.column},
                       {"message", one.message},
                       {"notes", one.notes}});
    }
    return layOut({{"scripts", findings.scripts},
                   {"sheets", findings.sheets},
                   {"errors", findings.count(Severity::Error)},
                   {"warnings", findings.count(Severity::Warning)},
                   {"findings", all}});
}

std::string dump(const std::string& path, Reporter& reporter) {
    try {
        return layOut(jsonOfFile(path, reporter));
    } catch (Fault& fault) {
        fault.diagnostic.where.path = path;
        throw;
    }
}

}  // namespace tamakaze
