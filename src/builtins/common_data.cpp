#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/path.hpp"
#include "builtins/areas.hpp"
#include "builtins/context.hpp"
#include "formats/saved_area.hpp"
#include "game/file_objects.hpp"
#include "game/game.hpp"

namespace tamakaze::builtins {
namespace {

using Text = std::u16string_view;

// Each operation on values is bound twice, with one of these as its area. The area is null if it does not exist.
struct NamedArea {
    ValueMap* values;
};

struct DefaultArea {
    ValueMap* values;
};

}  // namespace

template <>
struct Argument<NamedArea> {
    static NamedArea from(script::Host& host, Text name) { return {scriptOf(host).game.commonData.find(name)}; }
};

template <>
struct Supplied<DefaultArea> {
    static DefaultArea from(script::Host& host) {
        CommonData& data = scriptOf(host).game.commonData;
        return {data.find(data.defaultName)};
    }
};

namespace {

template <class Area>
void set(Area area, const SharedText& key, Value value) {
    if (ValueMap* values = area.values) (*values)[key.value] = std::move(value);
}

template <class Area>
Value get(Area area, Text key, Value otherwise) {
    const Value* found = area.values ? area.values->find(key) : nullptr;
    if (found) return *found;
    return otherwise;
}

template <class Area>
void erase(Area area, Text key) {
    if (area.values) area.values->erase(key);
}

template <class Area>
void clear(Area area) {
    if (area.values) area.values->clear();
}

/// ph3 keeps names as CP932, and lists them in the order of those bytes.
std::vector<std::u16string> inStoredOrder(std::vector<std::u16string> names) {
    std::vector<std::pair<std::string, std::u16string>> sorted;
    sorted.reserve(names.size());
    for (std::u16string& name : names) sorted.emplace_back(encodeText(toUtf8(name)), name);
    std::ranges::sort(sorted);
    std::ranges::transform(sorted, names.begin(), [](auto& both) { return std::move(both.second); });
    return names;
}

bool save(Game& game, Text name, std::string_view path) {
    const ValueMap* area = game.commonData.find(name);
    return area && tryWriting(game.folder, game.reporter, path, writeSavedArea(*area));
}

bool load(Game& game, Text name, std::string_view path) {
    try {
        const std::optional<std::string> bytes = game.folder.read(path);
        if (!bytes) return false;
        ValueMap area = readSavedArea(game.folder.shortName(path), *bytes);
        game.commonData.create(name) = std::move(area);
        return true;
    } catch (Fault& fault) {
        game.folder.noteDamaged(path);
        fault.diagnostic.severity = Severity::Warning;
        game.reporter.report(fault.diagnostic);
        return false;
    }
}

std::string usualPath(const Game& game, Text name) {
    const std::string& main = game.mainScript.path;
    return fmt::format("{}data/{}_common_{}.dat", folderOf(main), stemOf(main), toUtf8(name));
}

}  // namespace

void bindCommonData(const Binder& api) {
    api.bind<set<DefaultArea>>("SetCommonData(key, value)");
    api.bind<get<DefaultArea>>("GetCommonData(key, otherwise)");
    api.bind<erase<DefaultArea>>("DeleteCommonData(key)");
    api.bind<clear<DefaultArea>>("ClearCommonData()");
    api.bind<set<NamedArea>>("SetAreaCommonData(area, key, value)");
    api.bind<get<NamedArea>>("GetAreaCommonData(area, key, otherwise)");
    api.bind<erase<NamedArea>>("DeleteAreaCommonData(area, key)");
    api.bind<clear<NamedArea>>("ClearAreaCommonData(area)");

    api.bind<[](Game& game, Text name) { game.commonData.defaultName = name; }>("SetDefaultCommonDataArea(area)");
    api.bind<[](Game& game, Text name) { game.commonData.create(name); }>("CreateCommonDataArea(area)");
    api.bind<[](Game& game, Text name, NamedArea source) {
        if (source.values) game.commonData.create(name) = *source.values;
    }>("CopyCommonDataArea(to, from)");
    api.bind<[](NamedArea area) { return area.values != nullptr; }>("IsCommonDataAreaExists(area)");
    api.bind<[](Game& game) { return inStoredOrder(game.commonData.names()); }>("GetCommonDataAreaKeyList()");
    api.bind<[](NamedArea area) {
        return inStoredOrder(area.values ? area.values->sortedKeys() : std::vector<std::u16string>());
    }>("GetCommonDataValueKeyList(area)");

    api.bind<[](Game& game, Text name) { return save(game, name, usualPath(game, name)); }>(
        "SaveCommonDataAreaA1(area)");
    api.bind<[](Game& game, Text name) { return load(game, name, usualPath(game, name)); }>(
        "LoadCommonDataAreaA1(area)");
    api.bind<save>("SaveCommonDataAreaA2(area, path)");
    api.bind<load>("LoadCommonDataAreaA2(area, path)");
}

}  // namespace tamakaze::builtins
