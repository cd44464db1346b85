#include "formats/def_file.hpp"

#include <fmt/core.h>

#include <array>
#include <map>
#include <utility>

#include "formats/grammar.hpp"
#include "formats/source_text.hpp"

namespace tamakaze {
namespace grammar::def {
namespace {

struct Blanks : star<sor<blank, OddBlank>> {};
struct KeyEnd : sor<one<'=', '\r', '\n'>, two<'/'>, CommentOpener> {};
struct Key : seq<Name, star<Blanks, not_at<KeyEnd>, any>> {};
struct Value : star<Blanks, not_one<'\r', '\n'>> {};
struct NoValue : success {};
struct Setting : seq<Key, Blanks, sor<seq<one<'='>, Blanks, Value>, NoValue>> {};
// ph3 quirk: whatever stands before a key is passed over, so `#` and `;` do not start a comment.
struct File : until<eof, sor<SkippedComment, Setting, any>> {};

struct Settings {
    SourceText& source;
    std::map<std::string_view, std::string_view> values;
    std::string_view key;
    bool spoilt = false;
};

constexpr std::array<std::string_view, 4> knownKeys{"package.script.main", "window.title", "screen.width",
                                                    "screen.height"};

template <class Rule>
struct Action : nothing<Rule> {};

template <>
struct Action<Key> {
    static void apply(const auto& in, Settings& settings) { settings.key = in.string_view(); }
};

template <>
struct Action<NoValue> {
    static void apply0(Settings& settings) {
        // ph3 quirk: it reads on to the next `=`, and takes all before that as one key.
        settings.source.warn(settings.key, "this line has no '=', so the next setting is ignored, as in ph3");
        settings.spoilt = true;
    }
};

template <>
struct Action<Value> {
    static void apply(const auto& in, Settings& settings) {
        if (std::exchange(settings.spoilt, false)) return;
        const std::string_view known = closestName(settings.key, knownKeys);
        if (known == settings.key) {
            settings.values[known] = in.string_view();
        } else if (!known.empty()) {
            settings.source.warn(settings.key, fmt::format("this key is ignored; did you mean {}?", known));
        }
    }
};

}  // namespace
}  // namespace grammar::def

namespace {

std::string_view withoutQuotes(std::string_view value) {
    const bool quoted = value.starts_with('"') && value.find('"', 1) == value.size() - 1;
    return quoted ? value.substr(1, value.size() - 2) : value;
}

/// A `//` inside a path is a doubled separator; only after a blank does it start a comment.
std::string_view pathIn(std::string_view value) {
    value = value.substr(0, std::min(value.find(" //"), value.find("\t//")));
    value = withoutQuotes(value.substr(0, value.find_last_not_of(" \t;") + 1));
    return value.substr(std::min(value.find_first_not_of("/\\"), value.size()));
}

int sizeIn(SourceText& source, std::string_view value, int least, int most) {
    const int written = leadingInteger(value), size = std::clamp(written, least, most);
    if (size != written)
        source.warn(value, fmt::format("expected a number from {} to {}; using {}", least, most, size));
    return size;
}

}  // namespace

DefFile parseDefFile(const std::string& path, std::string_view text, Reporter& reporter) {
    SourceText source(path, text, reporter);
    grammar::def::Settings settings{source};
    grammar::read<grammar::def::File, grammar::def::Action>(path, text, settings);

    DefFile def;
    for (const auto& [key, value] : settings.values) {
        if (key == "package.script.main") {
            def.mainScript = pathIn(value);
            def.mainScriptPlace = source.errorAt(value, {}).where;
        }
        if (key == "window.title") def.title = withoutQuotes(value);
        if (key == "screen.width") def.screen.width = sizeIn(source, value, 640, 1920);
        if (key == "screen.height") def.screen.height = sizeIn(source, value, 480, 1200);
    }
    return def;
}

}  // namespace tamakaze
