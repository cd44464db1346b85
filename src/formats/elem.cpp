#include "formats/elem.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/limits.hpp"
#include "base/math.hpp"
#include "formats/grammar.hpp"

namespace tamakaze {
namespace {

namespace peg = tao::pegtl;

// A document is nested blocks of lines. A line is words and strings, parted by blanks, `=`, `:` or `,`.
struct Word : peg::plus<peg::not_one<' ', '\t', '\r', '\n', '=', ':', ',', '"', '{', '}'>> {};
struct Text : peg::star<peg::not_one<'"', '\n'>> {};
struct Quoted : grammar::Enclosed<peg::one<'"'>, peg::seq<Text, peg::one<'"'>>, "this string is never closed"> {};
struct Open : peg::one<'{'> {};
struct Close : peg::one<'}'> {};
struct LineEnd : peg::one<'\n'> {};
struct Document : peg::star<peg::sor<grammar::LineComment, Word, Quoted, Open, Close, LineEnd, peg::any>> {};

using Words = std::vector<std::string_view>;

struct Block {
    /// The line `key=...`, with its key. Null if there is none.
    const Words* field(std::string_view key) const {
        const auto found = std::find_if(lines.begin(), lines.end(), [&](const Words& line) { return line[0] == key; });
        return found == lines.end() ? nullptr : &*found;
    }

    std::string text(std::string_view key) const {
        const Words* line = field(key);
        return line && line->size() > 1 ? std::string((*line)[1]) : std::string();
    }

    /// An empty one if there is none.
    const Block& child(std::string_view wanted) const {
        static const Block missing;
        const std::vector<const Block*> found = all(wanted);
        return found.empty() ? missing : *found.front();
    }

    std::vector<const Block*> all(std::string_view wanted) const {
        std::vector<const Block*> found;
        for (const Block& each : children) {
            if (each.name == wanted) found.push_back(&each);
        }
        return found;
    }

    std::string_view name;
    std::vector<Words> lines;  ///< None is empty.
    std::vector<Block> children;
};

class Reader {
public:
    Reader(const std::string& path, std::string_view text) : path_(path), text_(text) {}

    void take(Word, std::string_view word) { line_.push_back(word); }
    void take(LineEnd, std::string_view) { endLine(); }

    void take(Open, std::string_view brace) {
        if (open_.size() > limits::syntaxNesting) fail(brace, "blocks nest too deeply here");
        open_.push_back({line_.empty() ? brace : line_.front()});
        line_.clear();
    }

    void take(Close, std::string_view brace) {
        if (open_.size() == 1) fail(brace, "this } closes nothing");
        endLine();
        open_[open_.size() - 2].children.push_back(std::move(open_.back()));
        open_.pop_back();
    }

    ElemModel finish() {
        if (open_.size() > 1) fail(open_.back().name, "this block's { is never closed");
        const Block& document = open_.front();
        const Block& container = document.child("MeshDataList").child("MeshContainer");
        if (container.name.empty()) fail(text_, "expected a MeshDataList with a MeshContainer");
        readBones(container);
        for (const Block* material : container.child("Materials").all("Material")) {
            materials_.push_back(
                {color(*material, "Diffuse"), color(*material, "Ambient"), material->text("TextureFilename")});
        }
        for (const Block* mesh : container.all("Mesh")) model_.skins.push_back(skin(*mesh));
        readNodes(document.child("HierarchyList"), std::nullopt);
        for (const Block* data : document.child("AnimationList").all("AnimationData")) {
            model_.skeleton.animations[data->text("AnimationName")] = animation(*data);
        }
        return std::move(model_);
    }

private:
    void endLine() {
        if (!line_.empty()) open_.back().lines.push_back(std::exchange(line_, {}));
    }

    void readBones(const Block& container) {
        std::vector<Bone>& bones = model_.skeleton.bones;
        const std::vector<Words>& offsets = container.child("OffsetMatrices").lines;
        for (const Words& line : container.child("BoneNames").lines) {
            unplaced_[line[0]] = boneNumbers_[line[0]] = bones.size();
            bones.push_back(
                {std::string(line[0]), bones.size() < offsets.size() ? basis(offsets[bones.size()], 0) : unitBasis});
        }
    }

    /// A node that is no bone is passed over.
    void readNodes(const Block& block, std::optional<std::size_t> parent) {
        for (const Block* node : block.all("Node")) {
            const auto named = unplaced_.extract(node->text("NodeName"));
            if (named) {
                Bone& bone = model_.skeleton.bones[named.mapped()];
                bone.parent = parent;
                if (const Words* posture = node->field("InitPostureMatrix")) bone.posture = basis(*posture, 1);
                model_.skeleton.order.push_back(named.mapped());
            }
            readNodes(*node, named ? named.mapped() : parent);
        }
    }

    Skin skin(const Block& mesh) const {
        Skin result;
        const std::vector<Words>&normals = mesh.child("Normals").lines, &texels = mesh.child("TextureUV").lines;
        for (const Words& position : mesh.child("Positions").lines) {
            const std::size_t i = result.vertices.size();
            SkinVertex& vertex = result.vertices.emplace_back(SkinVertex{vector(position)});
            if (i < normals.size()) vertex.normal = vector(normals[i]);
            if (i >= texels.size()) continue;
            vertex.u = number(texels[i], 0);
            vertex.v = number(texels[i], 1);
        }
        const auto vertexAt = [&](const Words& line, std::size_t i) { return index(line, i, result.vertices.size()); };
        for (const Block* part : mesh.child("BlendList").all("BlendPart")) {
            const std::size_t bone = index(required(*part, "TransformIndex"), 1, model_.skeleton.bones.size());
            for (const Words& line : part->child("VertexBlend").lines) {
                result.vertices[vertexAt(line, 0)].weights.push_back({bone, number(line, 1)});
            }
        }
        for (const Words& face : mesh.child("VertexIndices").lines) {
            if (number(face, 0) != 3) fail(face[0], "a face must be a triangle");
            result.triangles.push_back({vertexAt(face, 1), vertexAt(face, 2), vertexAt(face, 3)});
        }
        const std::vector<Words>& attributes = mesh.child("Attributes").lines;
        for (const Words& attribute : attributes) {
            if (attribute != attributes.front()) fail(attribute[0], "all faces of a mesh must have the same material");
        }
        if (!attributes.empty()) result.material = materials_[index(attributes.front(), 0, materials_.size())];
        return result;
    }

    BoneAnimation animation(const Block& data) const {
        BoneAnimation result{positive(data, "AnimationTime"), positive(data, "FrameParSecond"),
                             data.text("Loop") == "True"};
        for (const Block* part : data.child("BoneAnimation").all("AnimationPart")) {
            const auto bone = boneNumbers_.find(part->text("NodeName"));
            std::vector<BoneKey> found = keys(*part);
            if (bone != boneNumbers_.end() && !found.empty()) result.keys[bone->second] = std::move(found);
        }
        return result;
    }

    std::vector<BoneKey> keys(const Block& part) const {
        const std::vector<Words>&times = part.child("TimeKeys").lines, &steps = part.child("TransKeys").lines,
              &scales = part.child("ScaleKeys").lines, &turns = part.child("RotateKeys").lines;
        if (std::min({steps.size(), scales.size(), turns.size()}) < times.size()) {
            fail(part.name, "each of the TimeKeys needs a line in TransKeys, RotateKeys and ScaleKeys");
        }
        std::vector<BoneKey> result(times.size());
        for (std::size_t i = 0; i < result.size(); ++i) {
            result[i] = {number(times[i], 0),
                         vector(steps[i]),
                         vector(scales[i]),
                         {number(turns[i], 0), number(turns[i], 1), number(turns[i], 2), number(turns[i], 3)}};
        }
        return result;
    }

    const Words& required(const Block& block, std::string_view key) const {
        const Words* line = block.field(key);
        if (!line) fail(block.name, fmt::format("this block lacks {}", key));
        return *line;
    }

    float number(const Words& line, std::size_t i) const {
        if (i >= line.size()) fail(line.back(), "this line has too few values");
        double value = 0;
        if (std::from_chars(line[i].begin(), line[i].end(), value).ptr != line[i].end())
            fail(line[i], "expected a number");
        return static_cast<float>(value);
    }

    int positive(const Block& block, std::string_view key) const {
        const Words& line = required(block, key);
        const int value = math::toInt(number(line, 1));
        if (value < 1) fail(line[1], fmt::format("{} must be 1 or more", key));
        return value;
    }

    std::size_t index(const Words& line, std::size_t i, std::size_t size) const {
        const auto value = static_cast<std::size_t>(math::toInt(number(line, i)));
        if (value >= size) fail(line[i], fmt::format("this index is not among the {} defined", size));
        return value;
    }

    Vec3f vector(const Words& line, std::size_t first = 0) const {
        return {number(line, first), number(line, first + 1), number(line, first + 2)};
    }

    Basis basis(const Words& line, std::size_t first) const {
        return {vector(line, first), vector(line, first + 4), vector(line, first + 8), vector(line, first + 12)};
    }

    /// The file has alpha first.
    std::array<float, 4> color(const Block& material, std::string_view key) const {
        const Words& line = required(material, key);
        return {number(line, 2), number(line, 3), number(line, 4), number(line, 1)};
    }

    [[noreturn]] void fail(std::string_view token, std::string message) const {
        throw Fault(diagnosticAt(path_, text_, token.data() - text_.data(), std::move(message)));
    }

    const std::string& path_;
    std::string_view text_;
    std::vector<Block> open_{1};
    Words line_;
    std::map<std::string_view, std::size_t> boneNumbers_, unplaced_;
    std::vector<SkinMaterial> materials_;
    ElemModel model_;
};

template <class Kind>
struct Take {
    template <class Input>
    static void apply(const Input& input, Reader& reader) {
        reader.take(Kind{}, input.string_view());
    }
};

// clang-format off
template <class Rule> struct Action : peg::nothing<Rule> {};
template <> struct Action<Word> : Take<Word> {};
template <> struct Action<Text> : Take<Word> {};
template <> struct Action<Open> : Take<Open> {};
template <> struct Action<Close> : Take<Close> {};
template <> struct Action<LineEnd> : Take<LineEnd> {};
// clang-format on

}  // namespace

ElemModel parseElem(const std::string& path, std::string_view text) {
    Reader reader(path, text);
    grammar::read<Document, Action>(path, text, reader);
    return reader.finish();
}

}  // namespace tamakaze
