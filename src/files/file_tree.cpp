#include "files/file_tree.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"
#include "files/encoding.hpp"

namespace tamakaze {
namespace {

using Node = FileTree::Node;
using Source = FileTree::Source;

bool hasSource(const Node& node, const std::string& path) {
    return std::ranges::find(node.sources, path, &Source::path) != node.sources.end();
}

Node& childOf(Node& folder, std::string_view name) {
    return folder.children.try_emplace(foldCase(name), Node{.name = std::string(name), .parent = &folder})
        .first->second;
}

void addSource(Node& node, std::string_view name, Source source) {
    const auto same = [&](const Source& other) { return other.layer == source.layer && other.path == source.path; };
    if (std::ranges::any_of(node.sources, same)) return;
    const auto place = std::ranges::upper_bound(node.sources, source.layer, {}, &Source::layer);
    if (place == node.sources.begin()) node.name = name;
    node.sources.insert(place, std::move(source));
    node.listed = false;
}

/// A link to a folder above itself would make the tree endless.
bool leadsBack(const Node* folder, const std::string& path) {
    while (folder && !hasSource(*folder, path)) folder = folder->parent;
    return folder != nullptr;
}

Node& listed(Node& folder) {
    if (folder.listed) return folder;
    for (const Source& source : folder.sources) {
        if (!source.isFolder()) continue;
        for (disk::Entry& entry : disk::list(source.path)) {
            if (!entry.realPath.starts_with(source.boundary)) continue;
            if (entry.isFolder && entry.realPath != source.path + entry.name + '/' &&
                leadsBack(&folder, entry.realPath))
                continue;
            const std::string name = textOfDiskName(entry.name);
            addSource(childOf(folder, name), name, {source.layer, std::move(entry.realPath), source.boundary});
        }
    }
    folder.listed = true;
    return folder;
}

Node* findChild(Node& folder, std::string_view foldedName) {
    const auto found = listed(folder).children.find(foldedName);
    return found == folder.children.end() ? nullptr : &found->second;
}

/// The last node on the way to a folded path, which is left holding what was not found.
Node& descend(Node& top, std::string_view& path) {
    Node* node = &top;
    for (takePart(path); !path.empty();) {
        std::string_view rest = path;
        Node* child = findChild(*node, takePart(rest));
        if (!child) break;
        node = child;
        path = rest;
    }
    return *node;
}

}  // namespace

std::string textOfDiskName(const std::string& name) {
    const bool isUtf8 = toUtf8(toUtf16(name)) == name;
    return isUtf8 ? name : decode(name, Encoding::Cp932);
}

void FileTree::mount(const std::string& path, Layer layer, const std::string& realPath) {
    attach(mounts_.emplace_back(Mount{path, {layer, realPath, realPath}}));
}

void FileTree::attach(const Mount& mount) {
    Node* node = &top_;
    std::string_view rest = mount.path, name = takePart(rest);
    while (!rest.empty()) node = &childOf(*node, name = takePart(rest));
    addSource(*node, name, mount.source);
}

const Node* FileTree::find(std::string_view path) {
    const std::string folded = foldCase(path);
    std::string_view missing = folded;
    Node& node = descend(top_, missing);
    return missing.empty() ? &listed(node) : nullptr;
}

std::string FileTree::spell(std::string_view top, std::string_view rest, Layer layer) {
    std::string path(top), real;
    for (std::string_view part;; part = takePart(rest)) {
        const std::string name = std::string(part) + (part.empty() || rest.empty() ? "" : "/");
        path += name;
        real += name;
        if (const Node* node = find(path)) {
            const auto source = std::ranges::find(node->sources, layer, &Source::layer);
            if (source != node->sources.end()) real = source->path;
        }
        if (rest.empty()) return real;
    }
}

void FileTree::forget(std::string_view path) {
    const std::string folded = foldCase(path);
    std::string_view missing = folded;
    for (Node* node = &descend(top_, missing); node; node = node->parent) node->listed = false;
}

void FileTree::forgetAll() {
    top_ = {};
    for (const Mount& mount : mounts_) attach(mount);
}

}  // namespace tamakaze
