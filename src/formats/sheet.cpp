#include "formats/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <map>
#include <utility>

#include "base/limits.hpp"
#include "base/path.hpp"
#include "formats/sheet_review.hpp"
#include "formats/sheet_syntax.hpp"

namespace tamakaze {
namespace {

using Form = SheetSetting::Form;

struct BlendName {
    std::string_view name;
    Blend blend;
    bool forItems;
};

constexpr BlendName blendNames[] = {
    {"ALPHA", Blend::Alpha, true},
    {"ADD_RGB", Blend::AddRgb, true},
    {"ADD", Blend::AddRgb, true},
    {"ADD_ARGB", Blend::AddArgb, true},
    {"MULTIPLY", Blend::Multiply, false},
    {"SUBTRACT", Blend::Subtract, false},
    {"INV_DESTRGB", Blend::InvDestRgb, false},
};

/// From `rect` alone, so an animation without one gets 3.
double defaultRadius(const IntRect& rect) {
    const long long width = std::llabs(0LL + rect.right - rect.left), height = std::llabs(0LL + rect.bottom - rect.top);
    return static_cast<double>(std::max(3LL, std::min(width, height) / 3 - 3));
}

/// Gives a sheet's settings their meaning. With a way to measure its image, it reviews the sheet too.
template <class Entry>
class SheetReader {
public:
    SheetReader(const std::string& path, std::string_view text, Color& delayColor, Reporter& reporter,
                const MeasureImage* measure = nullptr)
        : source_(path, text, reporter), delayColor_(delayColor), reporter_(reporter), measure_(measure) {}

    Sheet<Entry> read() {
        std::vector<UnknownSheetWord> unknownWords;
        const std::vector<SheetSetting> settings = parseSheetSyntax(source_, kind, unknownWords);
        forEach(settings, [&](const SheetSetting& setting) {
            if (setting.form == Form::Block) readBlock(setting);
            if (setting.key == imageKey) readImage(setting);
            if (setting.key == "delay_rect") delayRect_ = rectOf(setting);
            if (setting.key == "delay_color") delayColor_ = colorOf(setting);
        });
        if (measure_) reviewSettings(source_, kind, settings, unknownWords, imageSize_);
        if (sheet_.writtenImage.empty() && faults_ == 0) {
            throw Fault({.where = {source_.path()},
                         .message = fmt::format("the sheet names no image: add {} = \"./picture.png\"", imageKey)});
        }
        for (auto& [id, entry] : entries_) {
            complete(entry);
            sheet_.entries.push_back(std::move(entry));
        }
        return std::move(sheet_);
    }

private:
    static constexpr bool shots = std::is_same_v<Entry, ShotData>;
    static constexpr std::string_view imageKey = shots ? "shot_image" : "item_image";
    static constexpr SheetKind kind = shots ? SheetKind::Shot : SheetKind::Item;

    /// A review goes on after a faulty setting.
    template <class Read>
    void forEach(const std::vector<SheetSetting>& settings, Read readOne) {
        for (const SheetSetting& setting : settings) {
            try {
                readOne(setting);
            } catch (const Fault& fault) {
                if (!measure_ || ++faults_ > limits::syntaxErrors) throw;
                reporter_.report(fault.diagnostic);
            }
        }
    }

    void measureImage() {
        try {
            imageSize_ = (*measure_)(sheet_.image);
        } catch (const Fault& fault) {
            Fault placed(sheet_.imageNotFound);
            placed.diagnostic.message += fmt::format(": {}", fault.what());
            std::ranges::copy(fault.diagnostic.notes, std::back_inserter(placed.diagnostic.notes));
            throw std::move(placed);
        }
    }

    void readImage(const SheetSetting& setting) {
        const std::string_view value = singleValue(setting);
        if (!value.starts_with('"')) source_.fail(value, "expected the image's path in double quotes");
        const std::string path = unquote(value);
        sheet_.imageNotFound = source_.errorAt(value, fmt::format("cannot find the image {}", value));
        sheet_.image = sheet_.writtenImage = path;
        // ph3 quirk: the first `./` becomes the sheet's folder wherever it stands, which spoils `../a.png`.
        if (const std::size_t dot = path.find("./"); dot == 0) {
            sheet_.image.replace(0, 2, folderOf(source_.path()));
        } else if (dot != std::string::npos) {
            source_.fail(value,
                         fmt::format("ph3 cannot follow this path: from the sheet's folder, write \"./{}\"", path));
        } else {
            sheet_.imageNotFound.notes.emplace_back("a path starts at the game's folder, or with ./ at the sheet's");
        }
        if (measure_) measureImage();
    }

    void readBlock(const SheetSetting& block) {
        Entry entry;
        if constexpr (shots) entry.delayColor = delayColor_;
        bool hasId = false;
        const int faultsBefore = faults_;
        forEach(block.body, [&](const SheetSetting& setting) {
            if (setting.key == "id") {
                if (std::exchange(hasId, true))
                    source_.warn(setting.key, "a second id in one block: is a '}' missing?");
                entry.id = integerOf(setting);
            }
            if (setting.key == "rect") entry.rect = rectOf(setting);
            if (setting.key == "render") entry.render = blendOf(setting);
            if (setting.key == "alpha") entry.alpha = integerOf(setting);
            if (setting.key == "animation_data") addFrame(setting, entry);
            apply(setting, entry);
        });
        if (entry.id < 0 && faults_ > faultsBefore) return;
        if (entry.id < 0) return source_.warn(block.key, "this block is skipped: it needs an id of 0 or more");
        entries_[entry.id] = entry;
    }

    void apply(const SheetSetting& setting, ShotData& shot) {
        if (setting.key == "delay_rect") shot.delayRect = rectOf(setting);
        if (setting.key == "delay_color") shot.delayColor = colorOf(setting);
        if (setting.key == "delay_render") shot.delayRender = blendOf(setting);
        if (setting.key == "collision") shot.collision.push_back(circleOf(setting));
        if (setting.key == "fixed_angle") shot.fixedAngle = flagOf(setting);
        if (setting.key == "handler") {
            const std::string_view name = singleValue(setting);
            shot.handler = name.starts_with('"') ? unquote(name) : name;
            shot.handlerPlace = source_.errorAt(name, {}).where;
        }
        if (setting.key == "handler_args") {
            if (setting.values.size() > limits::handlerArguments) {
                source_.fail(setting.key, fmt::format("a handler takes at most {} numbers", limits::handlerArguments));
            }
            shot.handlerArguments.clear();
            for (const std::string_view value : setting.values) shot.handlerArguments.push_back(realOf(value));
        }
        if (setting.key == "angular_velocity") {
            const bool range = setting.form == Form::Random && setting.values.size() == 2;
            if (!range && setting.form != Form::Single)
                source_.fail(setting.key, "expected a number or rand(low, high)");
            shot.minSpin = realOf(setting.values.front());
            shot.maxSpin = realOf(setting.values.back());
        }
    }

    void apply(const SheetSetting& setting, ItemData& item) {
        if (setting.key == "type") item.type = integerOf(setting);
        if (setting.key == "out") item.out = rectOf(setting);
    }

    /// The sheet's last `delay_rect` serves all its blocks, those above it too.
    void complete(ShotData& shot) const {
        if (shot.delayRect.left < 0) shot.delayRect = delayRect_;
        if (shot.collision.empty()) shot.collision.push_back({.radius = defaultRadius(shot.rect)});
    }

    void complete(ItemData& item) const {
        if (item.type < 0) item.type = item.id;
    }

    std::string_view singleValue(const SheetSetting& setting) const {
        if (setting.form != Form::Single) source_.fail(setting.key, fmt::format("{} takes one value", setting.key));
        return setting.values.front();
    }

    int integerOf(const SheetSetting& setting) const {
        const std::string_view value = singleValue(setting);
        if (!isNumberToken(value) || value.find_first_of(".eE") != std::string_view::npos) {
            source_.fail(value, fmt::format("{} must be a whole number", setting.key));
        }
        return leadingInteger(value);
    }

    double realOf(std::string_view value) const {
        if (!isNumberToken(value)) source_.fail(value, "expected a number that starts with a digit, such as 0.5");
        double real = 0;
        std::from_chars(value.begin() + value.starts_with('+'), value.end(), real);
        return real;
    }

    /// ph3 quirk: in a list each number is truncated, and any other token, even a line break, counts as 0.
    std::vector<int> integersOf(const SheetSetting& setting, std::size_t least = 0) {
        if (setting.values.size() < least)
            source_.fail(setting.key, fmt::format("{} takes {} numbers", setting.key, least));
        std::vector<int> integers;
        for (const std::string_view value : setting.values) {
            if (!isNumberToken(value)) source_.warn(value, "expected a number; this counts as 0, as in ph3");
            integers.push_back(leadingInteger(value));
        }
        return integers;
    }

    IntRect rectOf(const SheetSetting& setting) {
        const std::vector<int> n = integersOf(setting, 4);
        return {n[0], n[1], n[2], n[3]};
    }

    /// ph3 quirk: it keeps the low byte.
    Color colorOf(const SheetSetting& setting) {
        const std::vector<int> n = integersOf(setting, 3);
        return {static_cast<std::uint8_t>(n[0]), static_cast<std::uint8_t>(n[1]), static_cast<std::uint8_t>(n[2])};
    }

    Circle circleOf(const SheetSetting& setting) {
        const std::vector<int> n = integersOf(setting);
        if (n.size() == 1) return {.radius = 1.0 * n[0]};
        if (n.size() == 3) return {.centre = {1.0 * n[1], 1.0 * n[2]}, .radius = 1.0 * n[0]};
        source_.warn(setting.key, "expected a radius or (radius, x, y); the radius is 0, as in ph3");
        return {};
    }

    void addFrame(const SheetSetting& setting, SheetEntry& entry) {
        const std::vector<int> n = integersOf(setting);
        if (n.size() != 5) return source_.warn(setting.key, "skipped: expected (ticks, left, top, right, bottom)");
        entry.animation.push_back({n[0], {n[1], n[2], n[3], n[4]}});
    }

    bool flagOf(const SheetSetting& setting) {
        const std::string_view value = singleValue(setting);
        if (value != "true" && value != "false") source_.warn(value, "expected true or false; using false");
        return value == "true";
    }

    Blend blendOf(const SheetSetting& setting) {
        const std::string_view value = singleValue(setting);
        for (const BlendName& known : blendNames) {
            if (known.name == value && (shots || known.forItems)) return known.blend;
        }
        source_.warn(value, fmt::format("there is no such blend type; using ALPHA. Write ALPHA, ADD_RGB{} ADD_ARGB{}",
                                        shots ? "," : " or", shots ? ", MULTIPLY, SUBTRACT or INV_DESTRGB" : ""));
        return Blend::Alpha;
    }

    SourceText source_;
    Color& delayColor_;
    Reporter& reporter_;
    const MeasureImage* measure_;
    std::optional<Size> imageSize_;
    int faults_ = 0;
    IntRect delayRect_ = ShotData().delayRect;
    std::map<int, Entry> entries_;
    Sheet<Entry> sheet_;
};

}  // namespace

ShotSheet parseShotSheet(const std::string& path, std::string_view text, Color& delayColor, Reporter& reporter) {
    return SheetReader<ShotData>(path, text, delayColor, reporter).read();
}

ItemSheet parseItemSheet(const std::string& path, std::string_view text, Reporter& reporter) {
    Color unused;
    return SheetReader<ItemData>(path, text, unused, reporter).read();
}

ShotSheet reviewSheet(SheetKind kind, const std::string& path, std::string_view text, const MeasureImage& measure,
                      Reporter& reporter) {
    Color delayColor = initialDelayColor;
    ShotSheet read;
    try {
        if (kind == SheetKind::Shot) return SheetReader<ShotData>(path, text, delayColor, reporter, &measure).read();
        const ItemSheet items = SheetReader<ItemData>(path, text, delayColor, reporter, &measure).read();
        read.image = items.image;
        for (const SheetEntry& item : items.entries) read.entries.push_back({item});
    } catch (const Fault& fault) {
        reporter.report(fault.diagnostic);
    }
    return read;
}

std::string_view sheetNameOf(Blend blend) {
    const auto* known = std::ranges::find(blendNames, blend, &BlendName::blend);
    return known == std::end(blendNames) ? "" : known->name;
}

}  // namespace tamakaze
