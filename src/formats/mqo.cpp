#include "formats/mqo.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <map>

#include "base/diagnostic.hpp"
#include "base/math.hpp"
#include "formats/grammar.hpp"

namespace tamakaze {
namespace {

namespace peg = tao::pegtl;

// A document is lines. Each has an optional keyword, then numbers, strings and attributes such as `col(1 1 1 1)`,
// and may open or close a chunk. What they mean depends on the chunks that are open.
namespace mqo {

using Gap = peg::star<peg::one<' ', '\t', '\r'>>;
struct Word : peg::plus<peg::not_one<' ', '\t', '\r', '\n', '"', '(', ')', '{', '}'>> {};
struct Text : peg::star<peg::not_one<'"', '\n'>> {};
struct Quoted : peg::seq<peg::one<'"'>, Text, peg::one<'"'>> {};
struct Argument : Word {};
struct AttributeName : Word {};
struct Attribute : peg::seq<peg::at<Word, peg::one<'('>>, AttributeName, peg::one<'('>, Gap,
                            peg::star<peg::sor<Quoted, Argument>, Gap>, peg::one<')'>> {};
struct BareWord : Word {};
struct Open : peg::one<'{'> {};
struct Close : peg::one<'}'> {};
struct Other : peg::not_one<'\n'> {};
struct Line : peg::seq<Gap, peg::star<peg::sor<Attribute, BareWord, Quoted, Open, Close, Other>, Gap>, peg::eolf> {};
struct Document : peg::until<peg::eof, Line> {};

}  // namespace mqo

Vec3f normalOf(Vec3f origin, Vec3f first, Vec3f second) {
    const Vec3f a{first.x - origin.x, first.y - origin.y, first.z - origin.z};
    const Vec3f b{second.x - origin.x, second.y - origin.y, second.z - origin.z};
    const Vec3f n{a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    const float length = std::sqrt(n.x * n.x + n.y * n.y + n.z * n.z);
    return length > 0 ? Vec3f{n.x / length, n.y / length, n.z / length} : Vec3f{};
}

class Reader {
public:
    Reader(const std::string& path, std::string_view text) : path_(path), text_(text) {}

    void addWord(std::string_view word) { words_.push_back(word); }
    void addAttribute(std::string_view name) { attributes_.push_back({name, arguments_.size(), 0}); }
    void addArgument(std::string_view argument) {
        if (attributes_.empty()) return;  // The name of a material or an object.
        arguments_.push_back(argument);
        ++attributes_.back().count;
    }
    void open() {
        chunks_.push_back(words_.empty() ? std::string_view() : words_.front());
        opened_ = true;
    }

    void close() {
        if (within({"Object"})) endObject();
        if (!chunks_.empty()) chunks_.pop_back();
    }

    void endLine() {
        if (!opened_ && !(words_.empty() && attributes_.empty())) readRecord();
        words_.clear();
        attributes_.clear();
        arguments_.clear();
        opened_ = false;
    }

    std::vector<MeshPart> finish() {
        if (!chunks_.empty()) fail(chunks_.back(), "this chunk's { is never closed");
        return std::move(parts_);
    }

private:
    struct Attribute {
        std::string_view name;
        std::size_t first, count;
    };

    bool within(std::initializer_list<std::string_view> names) const {
        return std::equal(chunks_.begin(), chunks_.end(), names.begin(), names.end());
    }

    void readRecord() {
        if (within({"Object", "face"})) {
            readFace();
        } else if (within({"Object", "vertex"})) {
            if (words_.size() < 3) fail(firstToken(), "a vertex needs three numbers");
            vertices_.push_back({number(words_[0]), number(words_[1]), -number(words_[2])});
        } else if (within({"Material"})) {
            readMaterial();
        } else if (within({"Object"}) && words_.size() > 1 && words_[0] == "visible") {
            visible_ = number(words_[1]) == 15;
        }
    }

    void readMaterial() {
        MeshMaterial& material = materials_.emplace_back();
        for (const Attribute& attribute : attributes_) {
            if (attribute.name == "col") {
                for (std::size_t i = 0; i < material.color.size(); ++i) material.color[i] = number(attribute, i);
            }
            if (attribute.name == "dif") material.diffuse = number(attribute, 0);
            if (attribute.name == "amb") material.ambient = number(attribute, 0);
            if (attribute.name == "emi") material.emissive = number(attribute, 0);
            if (attribute.name == "tex") material.texture = argument(attribute, 0);
        }
    }

    void readFace() {
        const float count = words_.empty() ? 0 : number(words_[0]);
        if (count != 3 && count != 4) return;  // ph3 draws neither edges nor larger polygons.
        std::array<MeshTriangle::Corner, 4> corners;
        int material = noMaterial;
        for (const Attribute& attribute : attributes_) {
            if (attribute.name == "M" && number(attribute, 0) >= 0) material = index(attribute, 0, materials_.size());
            for (std::size_t i = 0; i < (count == 3 ? 3U : 4U); ++i) {
                if (attribute.name == "V") corners[i].position = vertices_[index(attribute, i, vertices_.size())];
                if (attribute.name != "UV") continue;
                corners[i].u = number(attribute, 2 * i);
                corners[i].v = number(attribute, 2 * i + 1);
            }
        }
        const auto add = [&](int a, int b, int c) {
            faces_[material].push_back({{corners[a], corners[b], corners[c]},
                                        normalOf(corners[a].position, corners[b].position, corners[c].position)});
        };
        add(0, 1, 2);
        if (count == 4) add(2, 3, 0);
    }

    void endObject() {
        for (auto& [material, triangles] : faces_) {
            if (!visible_) break;
            const MeshMaterial plain{.diffuse = 1, .ambient = 1};
            parts_.push_back({material == noMaterial ? plain : materials_[material], std::move(triangles)});
        }
        faces_.clear();
        vertices_.clear();
        visible_ = true;
    }

    std::string_view firstToken() const { return words_.empty() ? attributes_.front().name : words_.front(); }

    std::string_view argument(const Attribute& attribute, std::size_t i) const {
        if (i >= attribute.count) fail(attribute.name, fmt::format("{} has too few values", attribute.name));
        return arguments_[attribute.first + i];
    }

    float number(std::string_view word) const {
        double value = 0;
        if (std::from_chars(word.begin(), word.end(), value).ptr != word.end()) fail(word, "expected a number");
        return static_cast<float>(value);
    }

    float number(const Attribute& attribute, std::size_t i) const { return number(argument(attribute, i)); }

    int index(const Attribute& attribute, std::size_t i, std::size_t size) const {
        const int value = math::toInt(number(attribute, i));
        if (value < 0 || static_cast<std::size_t>(value) >= size) {
            fail(argument(attribute, i), fmt::format("this index is not among the {} defined before it", size));
        }
        return value;
    }

    [[noreturn]] void fail(std::string_view token, std::string message) const {
        const std::size_t offset = token.data() ? token.data() - text_.data() : text_.size();
        throw Fault(diagnosticAt(path_, text_, offset, std::move(message)));
    }

    static constexpr int noMaterial = -1;

    const std::string& path_;
    std::string_view text_;
    std::vector<std::string_view> chunks_;
    std::vector<MeshMaterial> materials_;
    std::vector<MeshPart> parts_;

    // The line being read.
    std::vector<std::string_view> words_, arguments_;
    std::vector<Attribute> attributes_;
    bool opened_ = false;

    // The object being read.
    std::vector<Vec3f> vertices_;
    std::map<int, std::vector<MeshTriangle>> faces_;
    bool visible_ = true;
};

template <void (Reader::*member)(std::string_view)>
struct Pass {
    template <class Input>
    static void apply(const Input& input, Reader& reader) {
        (reader.*member)(input.string_view());
    }
};

template <void (Reader::*member)()>
struct Call {
    static void apply0(Reader& reader) { (reader.*member)(); }
};

// clang-format off
template <class Rule> struct Action : peg::nothing<Rule> {};
template <> struct Action<mqo::BareWord> : Pass<&Reader::addWord> {};
template <> struct Action<mqo::AttributeName> : Pass<&Reader::addAttribute> {};
template <> struct Action<mqo::Argument> : Pass<&Reader::addArgument> {};
template <> struct Action<mqo::Text> : Pass<&Reader::addArgument> {};
template <> struct Action<mqo::Open> : Call<&Reader::open> {};
template <> struct Action<mqo::Close> : Call<&Reader::close> {};
template <> struct Action<mqo::Line> : Call<&Reader::endLine> {};
// clang-format on

}  // namespace

std::vector<MeshPart> parseMqo(const std::string& path, std::string_view text) {
    Reader reader(path, text);
    grammar::read<mqo::Document, Action>(path, text, reader);
    return reader.finish();
}

}  // namespace tamakaze
