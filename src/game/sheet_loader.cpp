#include "game/sheet_loader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/game.hpp"
#include "world/field.hpp"

namespace tamakaze {

template <class Parse, class Add>
bool SheetLoader::load(Keys& loaded, std::string_view path, bool again, Parse parse, Add add) {
    const std::string key = game_.folder.key(path), name = game_.folder.shortName(path);
    if (!again && loaded.contains(key)) return true;
    const std::optional<std::string> text = game_.folder.readText(path);
    if (!text) throw Fault(fmt::format("there is no sheet {}", name));

    try {
        const auto sheet = parse(name, *text);
        const TextureRef texture = game_.folder.exists(sheet.image) ? game_.assets.texture(sheet.image) : TextureRef();
        if (!texture) throw Fault(sheet.imageNotFound);
        if (game_.screen) texture->prepare();
        add(sheet, texture);
    } catch (const UnknownHandler&) {
        throw;
    } catch (Fault& fault) {
        fault.diagnostic.severity = Severity::Warning;
        fault.diagnostic.notes.emplace_back("nothing in this sheet was loaded");
        game_.reporter.report(fault.diagnostic);
        return false;
    }
    loaded.insert(key);
    return true;
}

void SheetLoader::remember(const Request& request, bool again) {
    if (again) std::erase(requests_, request);
    if (std::ranges::find(requests_, request) == requests_.end()) requests_.push_back(request);
}

bool SheetLoader::reloadIfUsed(std::string_view path) {
    const auto keyOf = [&](const Request& request) { return game_.folder.key(request.path); };
    if (std::ranges::count(requests_, game_.folder.key(path), keyOf) == 0) return false;
    delayColors_.fill(initialDelayColor);
    for (const auto& [side, sheet] : std::vector(requests_))
        side ? loadShots(*side, sheet, true) : loadItems(sheet, true);
    return true;
}

bool SheetLoader::loadShots(Side side, std::string_view path, bool again) {
    remember({side, game_.folder.resolve(path)}, again);
    const auto index = static_cast<std::size_t>(side);
    return load(
        shotSheets_[index], path, again,
        [&](const std::string& name, std::string_view text) {
            return parseShotSheet(name, text, delayColors_[index], game_.reporter);
        },
        [&](const ShotSheet& sheet, const TextureRef& texture) { field_.shots.addSheet(side, sheet, texture); });
}

bool SheetLoader::loadItems(std::string_view path, bool again) {
    remember({std::nullopt, game_.folder.resolve(path)}, again);
    return load(
        itemSheets_, path, again,
        [&](const std::string& name, std::string_view text) { return parseItemSheet(name, text, game_.reporter); },
        [&](const ItemSheet& sheet, const TextureRef& texture) { field_.items.looks.merge(sheet.entries, texture); });
}

}  // namespace tamakaze
