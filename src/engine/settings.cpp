#include "engine/settings.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "engine/user_folders.hpp"
#include "files/disk.hpp"
#include "files/encoding.hpp"
#include "game/scan_codes.hpp"
#include "platform/window.hpp"

namespace tamakaze {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t mostBytes = 1 << 14;

std::string nameOfKey(int scanCode) { return std::string(nameOfScanCode(scanCode)); }

/// A binding's half, which the file holds by name.
template <class Index>
struct Named {
    Index& index;
    std::string (*nameOf)(int);
};

template <class Index>
Named(Index&, std::string (*)(int)) -> Named<Index>;

/// Each setting is named once, here, for reading and for writing.
void fields(auto& settings, const auto& field) {
    field("/volume", settings.volume);
    field("/music_volume", settings.musicVolume);
    field("/effects_volume", settings.effectsVolume);
    field("/full_screen", settings.fullScreen);
    field("/whole_number_scaling", settings.wholeNumberScaling);
    field("/pause_in_background", settings.pausesInBackground);
    for (const Control& control : controls) {
        auto& binding = settings.bindings[control.key];
        field(fmt::format("/keys/{}", control.name), Named{binding.key, nameOfKey});
        field(fmt::format("/pad/{}", control.name), Named{binding.pad, nameOfPadInput});
    }
}

// Each gives what the value should have been, or nothing if it is right.
const char* take(const Json& value, int& volume) {
    if (!value.is_number() || value < 0 || value > 100) return "a number from 0 to 100";
    volume = value.get<int>();
    return nullptr;
}

const char* take(const Json& value, bool& flag) {
    if (!value.is_boolean()) return "true or false";
    flag = value.get<bool>();
    return nullptr;
}

const char* take(const Json& value, Named<int> named) {
    constexpr int mostIndexes = 256;
    for (named.index = -1; value.is_string() && named.index < mostIndexes; ++named.index) {
        if (foldCase(named.nameOf(named.index)) == foldCase(value.get<std::string>())) return nullptr;
    }
    return named.nameOf == nameOfKey ? R"(a key's name, such as "LSHIFT")" : R"(a name such as "BUTTON1" or "UP")";
}

Json jsonOf(const auto& value) { return value; }
Json jsonOf(Named<const int> named) { return named.nameOf(named.index); }

Json readFile(const std::string& path) {
    if (!disk::isFile(path)) return Json::object();
    const std::string text = decodeText(disk::read(path, mostBytes));
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        throw Fault(diagnosticAt(path, text, std::min(error.byte - 1, text.size()), "this is not valid JSON"));
    } catch (const Json::out_of_range&) {
        throw Fault("a number in it is too large");
    }
}

Settings settingsOf(const Json& json) {
    const auto isObject = [&](const char* key) { return !json.contains(key) || json[key].is_object(); };
    if (!json.is_object() || !isObject("keys") || !isObject("pad")) {
        throw Fault(R"(the file, and its "keys" and "pad", must be JSON objects)");
    }
    Settings settings;
    fields(settings, [&](const std::string& name, auto&& field) {
        const Json::json_pointer place(name);
        if (const char* expected = json.contains(place) ? take(json[place], field) : nullptr) {
            throw Fault(fmt::format("{} must be {}", name.substr(1), expected));
        }
    });
    return settings;
}

void warn(Reporter& reporter, Diagnostic& cause, const std::string& path, const char* outcome) {
    cause.severity = Severity::Warning;
    cause.where.path = path;
    cause.notes.emplace_back(outcome);
    reporter.report(cause);
}

}  // namespace

std::string nameOfPadInput(int index) {
    constexpr const char* directions[padDirections] = {"LEFT", "RIGHT", "UP", "DOWN"};
    if (index < 0 || index >= std::ssize(RawInput().pad)) return {};
    return index < padDirections ? directions[index] : fmt::format("BUTTON{}", index - padDirections + 1);
}

std::string settingsPath() { return userFolder("XDG_CONFIG_HOME", ".config") + "settings.json"; }

Settings loadSettings(const std::string& path, Reporter& reporter) {
    try {
        return settingsOf(readFile(path));
    } catch (Fault& fault) {
        warn(reporter, fault.diagnostic, path, "the default settings are used until it is mended or deleted");
        return {};
    }
}

bool saveSettings(const std::string& path, const Settings& settings, Reporter& reporter) {
    try {
        Json json = readFile(path);
        settingsOf(json);
        fields(settings,
               [&](const std::string& name, const auto& field) { json[Json::json_pointer(name)] = jsonOf(field); });
        disk::replace(disk::realPath(path), json.dump(2) + '\n');
    } catch (Fault& fault) {
        warn(reporter, fault.diagnostic, path, "the settings are not saved");
        return false;
    }
    return true;
}

}  // namespace tamakaze
