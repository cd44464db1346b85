#include "base/path.hpp"

#include <algorithm>

namespace tamakaze {
namespace {

constexpr std::string_view separators = "/\\";

}  // namespace

std::string_view folderOf(std::string_view path) { return path.substr(0, path.find_last_of(separators) + 1); }

std::string_view fileNameOf(std::string_view path) { return path.substr(folderOf(path).size()); }

std::string_view stemOf(std::string_view path) {
    const std::string_view name = fileNameOf(path);
    return name.substr(0, name.rfind('.'));
}

std::string_view takePart(std::string_view& path) {
    const auto end = std::ranges::find_if(path, [](char c) { return c == '/' || c == '\\'; });
    const std::string_view part(path.begin(), end);
    path.remove_prefix(std::min(part.size() + 1, path.size()));
    return part;
}

std::string tidyPath(std::string_view path) {
    const std::string_view name = fileNameOf(path);
    std::string tidy = "/";
    tidy.reserve(path.size() + 2);
    while (!path.empty()) {
        const std::string_view part = takePart(path);
        if (part == "..") {
            if (tidy.size() > 1) tidy.resize(tidy.rfind('/', tidy.size() - 2) + 1);
        } else if (!part.empty() && part != ".") {
            tidy.append(part).push_back('/');
        }
    }
    // Windows drops the dots and blanks that end a file's name, so a game may have them by mistake.
    if (name.find_first_not_of(". ") != std::string_view::npos) tidy.resize(tidy.find_last_not_of("/. ") + 1);
    return tidy;
}

}  // namespace tamakaze
