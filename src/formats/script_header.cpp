#include "formats/script_header.hpp"

#include <map>

#include "base/path.hpp"
#include "base/text.hpp"
#include "formats/grammar.hpp"
#include "formats/source_text.hpp"

namespace tamakaze {
namespace grammar::header {
namespace {

struct QuoteCharacter : seq<one<'\''>, opt<one<'\\'>>, one<'"'>, one<'\''>> {};
struct Gap : star<sor<space, SkippedComment>> {};

struct Text : Enclosed<one<'"'>, RestOfString, "this string is never closed"> {};
struct BareWord : plus<NameCharacter> {};
struct Open : Expect<one<'['>, "expected '[' after the header's name"> {};
struct Close : Expect<seq<Gap, one<']'>>, "expected ']': this header takes one value, as in #Title[\"text\"]"> {};
/// Text may span lines. But if no `]` follows, the quote that ended it is most likely the next header's first.
struct RunawayText : seq<at<one<'"'>, until<LineBreak, sor<string<'\\', '"'>, not_one<'"'>>>>,
                         not_at<Text, Gap, one<']'>>, Fail<"this string is not closed on its line">> {};
struct OneValue : seq<Open, Gap, opt<sor<RunawayText, Text, BareWord>>, Close> {};
struct Values : Enclosed<one<'['>, until<one<']'>, sor<Text, SkippedComment, any>>, "this '[' is never closed"> {};

struct KindKey : Keyword<"TouhouDanmakufu", "東方弾幕風"> {};
struct TextKey : Keyword<"ID", "Title", "Text", "Image", "System", "Background", "BGM", "ReplayName"> {};
struct ListKey : Keyword<"Player"> {};
struct Header : sor<seq<KindKey, star<blank>, opt<at<one<'['>>, OneValue>>, seq<TextKey, star<blank>, OneValue>,
                    seq<ListKey, star<blank>, sor<Values, Open>>> {};

/// Any other `#` starts a comment, in which a quote means nothing.
struct Remark : star<not_at<sor<one<'#'>, LineBreak, two<'/'>, CommentOpener>>, any> {};
struct Sharp : seq<one<'#'>, star<blank>, sor<Header, Remark>> {};
struct Code : plus<not_one<'#', '/', '"', '\''>> {};
struct File : until<eof, sor<Code, Sharp, SkippedComment, SkippedString, QuoteCharacter, any>> {};

struct Headers {
    std::map<std::string_view, std::vector<std::string>> values;
    std::string_view key;

    void start(std::string_view name) { values[key = name].clear(); }
};

constexpr std::string_view kindKey = "TouhouDanmakufu";

template <class Rule>
struct Action : nothing<Rule> {};

template <>
struct Action<KindKey> {
    static void apply0(Headers& headers) { headers.start(kindKey); }
};

template <>
struct Action<TextKey> {
    static void apply(const auto& in, Headers& headers) { headers.start(in.string_view()); }
};

template <>
struct Action<ListKey> : Action<TextKey> {};

template <>
struct Action<Text> {
    static void apply(const auto& in, Headers& headers) {
        headers.values[headers.key].push_back(unquote(in.string_view()));
    }
};

template <>
struct Action<BareWord> {
    static void apply(const auto& in, Headers& headers) {
        // ph3 quirk: any value without quotes reads as DEFAULT.
        headers.values[headers.key].push_back(headers.key == kindKey ? in.string() : "DEFAULT");
    }
};

}  // namespace
}  // namespace grammar::header

namespace {

constexpr std::size_t replayNameLength = 8;

/// ph3 quirk: a kind that it does not know is a Single.
ScriptType typeNamed(std::string_view name) {
    if (name == "Player") return ScriptType::Player;
    if (name == "Plural") return ScriptType::Plural;
    if (name == "Stage") return ScriptType::Stage;
    return name == "Package" ? ScriptType::Package : ScriptType::Single;
}

}  // namespace

ScriptHeader parseScriptHeader(const std::string& path, std::string_view text) {
    using grammar::header::kindKey;
    grammar::header::Headers headers;
    grammar::read<grammar::header::File, grammar::header::Action>(path, text, headers);

    const auto textOf = [&](std::string_view key, std::string_view otherwise = {}) {
        const std::vector<std::string>& values = headers.values[key];
        return values.empty() || values[0].empty() ? std::string(otherwise) : values[0];
    };
    const auto pathOf = [&](std::string_view key) { return textOf(key) == "DEFAULT" ? "" : textOf(key); };
    const std::string id = textOf("ID", stemOf(path));
    return {.type = headers.values.contains(kindKey) ? typeNamed(textOf(kindKey)) : ScriptType::Unknown,
            .id = id,
            .title = textOf("Title"),
            .text = textOf("Text"),
            .image = pathOf("Image"),
            .system = pathOf("System"),
            .background = pathOf("Background"),
            .bgm = pathOf("BGM"),
            .players = headers.values["Player"],
            .replayName = textOf("ReplayName", toUtf8(toUtf16(id).substr(0, replayNameLength)))};
}

}  // namespace tamakaze
