#include "game/sources.hpp"

#include "base/diagnostic.hpp"
#include "files/game_folder.hpp"

namespace tamakaze {

std::shared_ptr<const script::Program> Sources::compile(const std::string& path, script::Audience audience) {
    return compiler_.compile(resolve(path, folder_.root()), audience);
}

std::string Sources::resolve(std::string_view written, const std::string& includer) {
    const std::string path = folder_.resolve(written, includer);
    if (!folder_.exists(path)) throw Fault("cannot find the script " + folder_.shortName(path));
    return spellings_.try_emplace(folder_.key(path), path).first->second;
}

script::Includes::File Sources::read(const std::string& path) {
    std::optional<std::string> text = folder_.readText(path);
    if (!text) throw Fault("cannot read the script " + folder_.shortName(path));
    return {folder_.shortName(path), std::move(*text)};
}

}  // namespace tamakaze
