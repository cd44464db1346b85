#include "formats/sheet_review.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>

namespace tamakaze {
namespace {

using Words = std::span<const std::string_view>;

constexpr std::string_view shotSheetKeys[] = {"ShotData", "shot_image", "delay_rect", "delay_color"};
constexpr std::string_view itemSheetKeys[] = {"ItemData", "item_image"};
constexpr std::string_view shotKeys[] = {
    "id",           "rect",        "render",           "alpha",   "collision",    "delay_rect",    "delay_color",
    "delay_render", "fixed_angle", "angular_velocity", "handler", "handler_args", "AnimationData", "animation_data"};
constexpr std::string_view itemKeys[] = {"id",   "rect", "render",        "alpha",
                                         "type", "out",  "AnimationData", "animation_data"};

/// A slip that authors repeat in block after block. It is told once, with a count.
class Habit {
public:
    void add(std::string_view place, std::string message) {
        if (count_++ == 0) first_ = {place, std::move(message)};
    }

    void tell(SourceText& source) const {
        if (count_ == 0) return;
        source.warn(first_.first,
                    first_.second + (count_ > 1 ? fmt::format(" ({} more like it in this sheet)", count_ - 1) : ""));
    }

private:
    std::pair<std::string_view, std::string> first_;
    int count_ = 0;
};

const SheetSetting* lastOf(const SheetSetting& block, std::string_view key) {
    const auto found = std::ranges::find(block.body.rbegin(), block.body.rend(), key, &SheetSetting::key);
    return found == block.body.rend() ? nullptr : &*found;
}

struct Review {
    void word(const UnknownSheetWord& unknown) {
        const std::string_view text = unknown.text, after = source.text().substr(text.end() - source.text().begin());
        const std::size_t next = after.find_first_not_of(" \t\r\n");
        if (next == std::string_view::npos || (after[next] != '=' && after[next] != '{')) return;

        const Words blockKeys = shots ? Words(shotKeys) : itemKeys,
                    sheetKeys = shots ? Words(shotSheetKeys) : itemSheetKeys;
        const bool isBlockKey = std::ranges::count(blockKeys, text) > 0;
        const std::string_view likely = closestName(text, unknown.inBlock ? blockKeys : sheetKeys);
        // Outside a block, real sheets hold script code and keys for other engines.
        if (!unknown.inBlock && (likely.empty() || isBlockKey || text == "delay_id")) return;
        std::string message = fmt::format("'{}' is not a key here, and is skipped", text);
        if (text == sheetKeys[0]) {
            const auto startOf = [](const SheetSetting& setting) { return setting.key.data(); };
            const SheetSetting& open = *std::prev(std::ranges::upper_bound(settings, text.data(), {}, startOf));
            return source.warn(open.key, "this block lacks its '}', so the next one is merged into it");
        }
        if (text == "animation_data") {
            message = "animation_data is skipped unless it stands inside AnimationData { }";
        } else if (!likely.empty() && likely != text) {
            message += fmt::format("; did you mean '{}'?", likely);
        }
        habits[text].add(text, message);
    }

    void rectangle(const SheetSetting& setting) {
        const std::size_t first = setting.key == "animation_data" ? 1 : 0;
        const bool isRect = first == 1 || setting.key.ends_with("rect") || setting.key == "out";
        if (!image || !isRect || setting.values.size() < first + 4) return;
        for (std::size_t side = 0; side < 4; ++side) {
            const std::string_view value = setting.values[first + side];
            const int number = leadingInteger(value), length = side % 2 == 0 ? image->width : image->height;
            // Many real sheets are a pixel out, which nobody can see.
            if (number >= -1 && number <= length + 1) continue;
            return habits["<outside>"].add(
                value,
                fmt::format("this rectangle leaves the image, which is {} by {} pixels", image->width, image->height));
        }
    }

    void block(const SheetSetting& entry) {
        for (const SheetSetting& setting : entry.body) {
            rectangle(setting);
            if (setting.key != "collision" || setting.values.empty()) continue;
            const std::string_view radius = setting.values[0];
            if (std::strtod(std::string(radius).c_str(), nullptr) == leadingInteger(radius)) continue;
            habits["<truncated>"].add(
                radius, fmt::format("a radius is a whole number: this counts as {}", leadingInteger(radius)));
        }
        const SheetSetting* const frame = lastOf(entry, "animation_data");
        if (shots && frame && !lastOf(entry, "rect") && !lastOf(entry, "collision")) {
            habits["<animation>"].add(entry.key,
                                      "an animation with no rect gets radius 3, whatever its size: add a collision");
        }
        const SheetSetting* const id = lastOf(entry, "id");
        if (!id || id->values.empty()) return;
        const auto [earlier, isNew] = ids.try_emplace(leadingInteger(id->values[0]), id->values[0]);
        if (isNew) return;
        source.warn(id->values[0], fmt::format("id {} is used twice: this block replaces the one at line {}",
                                               earlier->first, source.errorAt(earlier->second, {}).where.line));
    }

    SourceText& source;
    const std::vector<SheetSetting>& settings;
    bool shots;
    std::optional<Size> image;
    std::map<int, std::string_view> ids;
    std::map<std::string_view, Habit> habits;
};

}  // namespace

void reviewSettings(SourceText& source, SheetKind kind, const std::vector<SheetSetting>& settings,
                    const std::vector<UnknownSheetWord>& unknownWords, std::optional<Size> image) {
    Review review{source, settings, kind == SheetKind::Shot, image};
    for (const UnknownSheetWord& word : unknownWords) review.word(word);
    for (const SheetSetting& setting : settings) {
        setting.form == SheetSetting::Form::Block ? review.block(setting) : review.rectangle(setting);
    }
    for (const auto& [name, habit] : review.habits) habit.tell(source);
}

}  // namespace tamakaze
