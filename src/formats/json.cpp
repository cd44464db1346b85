#include "formats/json.hpp"

#include <fmt/core.h>

#include <charconv>
#include <nlohmann/json.hpp>
#include <set>

#include "base/limits.hpp"

namespace tamakaze {
namespace {

constexpr std::string_view kindNames[] = {"null", "true or false", "a number", "a text", "an array", "an object"};

/// Reads a text, and lets its owner see how far the parser has come.
struct Cursor {
    // NOLINTBEGIN(readability-identifier-naming)
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char& operator*() const { return **at; }
    Cursor& operator++() {
        ++*at;
        return *this;
    }
    bool operator==(const Cursor& other) const { return *at == *other.at; }

    const char** at;
};

std::string listOf(std::span<const std::string_view> names) {
    std::string list;
    for (const std::string_view name : names) list += fmt::format("{}\"{}\"", list.empty() ? "" : ", ", name);
    return list;
}

Fault unknownName(const JsonValue& name, std::string_view what, std::span<const std::string_view> known) {
    Diagnostic fault = name.diagnose(fmt::format("unknown {} \"{}\"", what, name.text()));
    const std::string_view near = closestName(name.text(), known);
    fault.notes.push_back(near.empty() ? "expected one of " + listOf(known)
                                       : fmt::format("did you mean \"{}\"?", near));
    return Fault(fault);
}

}  // namespace

class JsonFile::Builder final : public nlohmann::json::json_sax_t {
public:
    explicit Builder(JsonFile& file) : file_(file), read_(file.text.data()) {}

    void parse() {
        const char* end = file_.text.data() + file_.text.size();
        nlohmann::json::sax_parse(Cursor{&read_}, Cursor{&end}, this);
    }

    bool null() override { return add(Kind::Null); }
    bool boolean(bool truth) override { return add(Kind::Boolean, truth); }
    bool number_integer(std::int64_t number) override { return add(Kind::Number, static_cast<double>(number)); }
    bool number_unsigned(std::uint64_t number) override { return add(Kind::Number, static_cast<double>(number)); }
    bool number_float(double number, const std::string& /*text*/) override { return add(Kind::Number, number); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Kind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Kind::Array); }
    bool end_array() override { return close(); }

    bool string(std::string& string) override {
        place(makeText(string));
        return true;
    }

    bool key(std::string& key) override {
        open_.back()->parts_->keys.push_back(makeText(key));
        return true;
    }

    bool end_object() override {
        std::set<std::string_view> seen;
        for (const JsonValue& key : open_.back()->keys()) {
            if (!seen.insert(key.text()).second) key.fail(fmt::format("\"{}\" is given twice", key.text()));
        }
        return close();
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::detail::exception& error) override {
        // The library's text is "[code] place: context - cause; last read: ...".
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        cause = cause.substr(0, cause.find("; last read"));
        const std::size_t offset = std::min(position - 1, file_.text.size());
        throw Fault(diagnosticAt(file_.path, file_.text, offset, fmt::format("this is not JSON: {}", cause)));
    }

private:
    using Kind = JsonValue::Kind;

    /// For the token that was just read.
    JsonValue make(Kind kind) {
        JsonValue value;
        value.file_ = &file_;
        value.kind_ = kind;
        value.offset_ = static_cast<std::uint32_t>(file_.text.find_first_not_of(" \t\r\n,:", lastEnd_));
        lastEnd_ = read_ - file_.text.data();
        if (kind >= Kind::Text) value.parts_ = std::make_unique<JsonValue::Parts>();
        return value;
    }

    JsonValue makeText(std::string& content) {
        JsonValue value = make(Kind::Text);
        value.parts_->text = std::move(content);
        return value;
    }

    JsonValue& place(JsonValue value) {
        if (open_.empty()) return file_.root_ = std::move(value);
        return open_.back()->parts_->values.emplace_back(std::move(value));
    }

    bool add(Kind kind, double number = 0) {
        place(make(kind)).number_ = number;
        return true;
    }

    bool open(Kind kind) {
        open_.push_back(&place(make(kind)));
        if (open_.size() <= limits::syntaxNesting) return true;
        open_.back()->fail(fmt::format("this is nested more than {} deep", limits::syntaxNesting));
    }

    bool close() {
        open_.pop_back();
        lastEnd_ = read_ - file_.text.data();
        return true;
    }

    JsonFile& file_;
    const char* read_;
    std::size_t lastEnd_ = 0;
    std::vector<JsonValue*> open_;
};

JsonFile::JsonFile(std::string name, std::string utf8) : path(std::move(name)), text(std::move(utf8)) {
    Builder(*this).parse();
}

Diagnostic JsonValue::diagnose(std::string message) const {
    return diagnosticAt(file_->path, file_->text, offset_, std::move(message));
}

void JsonValue::require(Kind wanted) const {
    if (kind_ == wanted) return;
    fail(fmt::format("expected {}, not {}", kindNames[static_cast<int>(wanted)], kindNames[static_cast<int>(kind_)]));
}

bool JsonValue::boolean() const {
    require(Kind::Boolean);
    return number_ != 0;
}

double JsonValue::number() const {
    require(Kind::Number);
    return number_;
}

std::int64_t JsonValue::whole(std::int64_t lowest, std::int64_t highest) const {
    if (number() != std::floor(number_)) fail(fmt::format("expected a whole number, not {}", number_));
    if (number_ < static_cast<double>(lowest)) fail(fmt::format("expected {} or more, not {}", lowest, number_));
    if (number_ > static_cast<double>(highest)) fail(fmt::format("expected {} at most, not {}", highest, number_));
    return static_cast<std::int64_t>(number_);
}

const std::string& JsonValue::text() const {
    require(Kind::Text);
    return parts_->text;
}

std::uint32_t JsonValue::color() const {
    const std::string& code = text();
    const char* end = code.data() + code.size();
    const bool shaped = code.starts_with('#') && (code.size() == 7 || code.size() == 9);
    std::uint32_t color = 0;
    if (!shaped || std::from_chars(code.data() + 1, end, color, 16).ptr != end) fail("expected #RRGGBB or #AARRGGBB");
    return code.size() == 7 ? color | 0xFF000000 : color;
}

std::size_t JsonValue::oneOf(std::span<const std::string_view> names) const {
    const auto found = std::find(names.begin(), names.end(), text());
    if (found == names.end()) throw unknownName(*this, "name", names);
    return found - names.begin();
}

std::span<const JsonValue> JsonValue::elements() const {
    require(Kind::Array);
    return parts_->values;
}

std::span<const JsonValue> JsonValue::elements(std::size_t count) const {
    if (elements().size() != count) fail(fmt::format("expected {} elements, not {}", count, elements().size()));
    return elements();
}

std::span<const JsonValue> JsonValue::keys() const {
    require(Kind::Object);
    return parts_->keys;
}

std::span<const JsonValue> JsonValue::values() const {
    require(Kind::Object);
    return parts_->values;
}

const JsonValue* JsonValue::find(std::string_view key) const {
    for (std::size_t i = 0; i < keys().size(); ++i) {
        if (keys()[i].text() == key) return &values()[i];
    }
    return nullptr;
}

const JsonValue& JsonValue::operator[](std::string_view key) const {
    if (const JsonValue* value = find(key)) return *value;
    fail(fmt::format("\"{}\" is missing here", key));
}

void JsonValue::allowOnly(std::initializer_list<std::string_view> known) const {
    for (const JsonValue& key : keys()) {
        if (std::find(known.begin(), known.end(), key.text()) == known.end()) throw unknownName(key, "key", known);
    }
}

bool JsonValue::boolean(std::string_view key, bool otherwise) const {
    return find(key) ? find(key)->boolean() : otherwise;
}

double JsonValue::number(std::string_view key, double otherwise) const {
    return find(key) ? find(key)->number() : otherwise;
}

int JsonValue::integer(std::string_view key, int otherwise, int lowest, int highest) const {
    return find(key) ? find(key)->integer(lowest, highest) : otherwise;
}

std::string JsonValue::text(std::string_view key) const { return find(key) ? find(key)->text() : std::string(); }

std::span<const JsonValue> JsonValue::elements(std::string_view key) const {
    return find(key) ? find(key)->elements() : std::span<const JsonValue>();
}

}  // namespace tamakaze
