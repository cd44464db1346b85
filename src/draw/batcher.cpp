#include "draw/batcher.hpp"

#include <algorithm>
#include <numeric>

#include "assets/shader.hpp"

namespace tamakaze {
namespace {

template <class T>
std::span<T> extend(std::vector<T>& elements, std::size_t count) {
    elements.resize(elements.size() + count);
    return std::span(elements).last(count);
}

}  // namespace

void Batcher::start() {
    list_.vertices.clear();
    list_.indices.clear();
    list_.lenses.clear();
    list_.shadings.clear();
    list_.shaderValues.clear();
    list_.shaderTextures.clear();
    list_.batches.clear();
}

const DrawList& Batcher::finish() {
    closeBatch();
    return list_;
}

int Batcher::addLens(const Lens& lens) {
    if (list_.lenses.empty() || list_.lenses.back() != lens) list_.lenses.push_back(lens);
    return static_cast<int>(list_.lenses.size()) - 1;
}

int Batcher::addShading(const Shader& shader) {
    const auto& [effect, technique, values, textures] = shader.apply();
    const auto isSame = [](const TextureRef& wanted, const Texture* listed) { return wanted.get() == listed; };
    const bool repeats = !list_.shadings.empty() && list_.shadings.back().technique == technique &&
                         std::equal(values.rbegin(), values.rend(), list_.shaderValues.rbegin()) &&
                         std::equal(textures.rbegin(), textures.rend(), list_.shaderTextures.rbegin(), isSame);
    if (!repeats) {
        list_.shadings.push_back({&effect, technique, list_.shaderValues.size(), list_.shaderTextures.size()});
        list_.shaderValues.insert(list_.shaderValues.end(), values.begin(), values.end());
        for (const TextureRef& texture : textures) list_.shaderTextures.push_back(texture.get());
    }
    return static_cast<int>(list_.shadings.size()) - 1;
}

void Batcher::clear(const IntRect& area, Clear what) { open({{.viewport = area}, what}); }

void Batcher::open(Batch batch) {
    closeBatch();
    batch.firstIndex = static_cast<std::uint32_t>(list_.indices.size());
    list_.batches.push_back(batch);
}

void Batcher::closeBatch() {
    if (list_.batches.empty()) return;
    Batch& last = list_.batches.back();
    last.indexCount = static_cast<std::uint32_t>(list_.indices.size()) - last.firstIndex;
}

std::span<DrawVertex> Batcher::addQuads(std::span<const Quad> quads) {
    std::uint32_t* index = extend(list_.indices, 6 * quads.size()).data();
    for (const Quad& quad : quads) {
        const auto first = static_cast<std::uint32_t>(list_.vertices.size());
        list_.vertices.insert(list_.vertices.end(), quad.begin(), quad.end());
        for (const std::uint32_t corner : {0, 2, 1, 1, 2, 3}) *index++ = first + corner;
    }
    return std::span(list_.vertices).last(4 * quads.size());
}

void Batcher::addShapes(Topology topology, std::span<const Vertex> vertices, const Transform& transform) {
    addIndices(topology, static_cast<std::uint32_t>(list_.vertices.size()),
               static_cast<std::uint32_t>(vertices.size()));
    for (const Vertex& vertex : vertices) {
        const Vec3f at = transform.of(vertex.position);
        list_.vertices.push_back({at.x, at.y, at.z, vertex.u, vertex.v, vertex.color});
    }
}

std::span<DrawVertex> Batcher::addTriangles(std::size_t count) {
    addIndices(Topology::Triangles, static_cast<std::uint32_t>(list_.vertices.size()),
               static_cast<std::uint32_t>(3 * count));
    return extend(list_.vertices, 3 * count);
}

void Batcher::addIndices(Topology topology, std::uint32_t first, std::uint32_t count) {
    const auto inOrder = [&](std::uint32_t perShape) {
        const std::span<std::uint32_t> indices = extend(list_.indices, count - count % perShape);
        std::iota(indices.begin(), indices.end(), first);
    };
    const auto add = [&](auto... corners) { (list_.indices.push_back(first + corners), ...); };
    switch (topology) {
        case Topology::Points: inOrder(1); break;
        case Topology::Lines: inOrder(2); break;
        case Topology::Triangles: inOrder(3); break;
        case Topology::LineStrip:
            for (std::uint32_t i = 1; i < count; ++i) add(i - 1, i);
            break;
        case Topology::TriangleStrip:
            for (std::uint32_t i = 2; i < count; ++i) add(i - 2, i - 1, i);
            break;
        case Topology::TriangleFan:
            for (std::uint32_t i = 2; i < count; ++i) add(0U, i - 1, i);
            break;
    }
}

}  // namespace tamakaze
