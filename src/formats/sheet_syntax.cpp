#include "formats/sheet_syntax.hpp"

#include <fmt/core.h>

#include "formats/grammar.hpp"

namespace tamakaze {
namespace grammar::sheet {
namespace {

// ph3 quirk: in a comment it takes a star and the next character together, and so overlooks `**/`.
struct OverlookedCloser : string<'*', '*', '/'> {};
struct RestOfComment : until<CommentCloser, sor<OverlookedCloser, two<'*'>, any>> {};
struct Comment : sor<LineComment, Enclosed<CommentOpener, RestOfComment, "this comment is never closed">> {};
struct Gap : star<sor<blank, OddBlank, Comment>> {};

struct Number
    : seq<opt<one<'+', '-'>>, plus<digit>, opt<one<'.'>, star<digit>>, opt<one<'e', 'E'>, star<sor<digit, one<'-'>>>>> {
};
struct String : Enclosed<one<'"'>, RestOfString, "this string is never closed"> {};
struct LineBreaks : plus<LineBreak> {};
struct Token : sor<LineBreaks, Number, Name, String, utf8::any, any> {};

struct UnknownWord : Name {};

/// Up to the closer. What is no `Known` is passed over, a token at a time.
template <char closer, class... Known>
struct Contents : seq<Gap, until<one<closer>, sor<Known..., Token>, Gap>> {};

struct Value : Token {};
struct Single : Expect<Value, "expected a value after '='"> {};
struct List : Enclosed<one<'('>, Contents<')', one<','>, Value>, "this '(' is never closed"> {};
struct Random : seq<Keyword<"rand">, Gap, Expect<List, "expected rand(low, high)">> {};

template <Literal... words>
struct Key : Keyword<words...> {};

template <Literal... words>
struct Setting
    : seq<Key<words...>, Gap, Expect<one<'='>, "expected '=' after the key">, Gap, sor<List, Random, Single>> {};

// ph3 quirk: a line of only blanks or a comment before the `{` makes the load fail.
template <class... Known>
struct Braces : seq<Gap, opt<LineBreaks, Gap>,
                    Expect<Enclosed<one<'{'>, Contents<'}', Known..., UnknownWord>, "this '{' is never closed">,
                           "expected '{' here, after the block's name or on the next line">> {};

struct Animation : seq<Keyword<"AnimationData">, Braces<Setting<"animation_data">>> {};
struct BlockStart : success {};
struct BlockEnd : success {};

template <Literal name, Literal... keys>
struct Block : seq<Key<name>, BlockStart, Braces<Setting<keys...>, Animation>, BlockEnd> {};

// ph3 quirk: outside a block it drops the token after each word or entry, whatever that is.
struct Lost : Keyword<"ShotData", "ItemData", "shot_image", "item_image", "delay_rect", "delay_color"> {};
struct Dropped : seq<Gap, opt<sor<Lost, Token>>> {};

template <class... Known>
struct File : seq<Gap, until<eof, sor<seq<sor<Known..., UnknownWord>, Dropped>, Token>, Gap>> {};

struct Shots : File<Setting<"shot_image", "delay_rect", "delay_color">,
                    Block<"ShotData", "id", "rect", "render", "alpha", "collision", "delay_rect", "delay_color",
                          "delay_render", "angular_velocity", "fixed_angle", "handler", "handler_args">> {};
struct Items : File<Setting<"item_image">, Block<"ItemData", "id", "rect", "render", "alpha", "type", "out">> {};

struct ShotWord : Keyword<"shot_image", "ShotData", "UserShotData"> {};
struct ItemWord : Keyword<"item_image", "ItemData", "UserItemData"> {};
struct Words : until<eof, sor<SkippedComment, SkippedString, ShotWord, ItemWord, Name, any>> {};

struct Tree {
    SourceText& source;
    std::vector<SheetSetting> settings;
    std::vector<UnknownSheetWord>& unknownWords;
    bool inBlock = false;

    std::vector<SheetSetting>& level() { return inBlock ? settings.back().body : settings; }
};

template <class Rule>
struct Action : nothing<Rule> {};

template <Literal... words>
struct Action<Key<words...>> {
    static void apply(const auto& in, Tree& tree) { tree.level().push_back({.key = in.string_view()}); }
};

template <>
struct Action<UnknownWord> {
    static void apply(const auto& in, Tree& tree) { tree.unknownWords.push_back({in.string_view(), tree.inBlock}); }
};

template <>
struct Action<Value> {
    static void apply(const auto& in, Tree& tree) { tree.level().back().values.push_back(in.string_view()); }
};

template <SheetSetting::Form form>
struct SetForm {
    static void apply0(Tree& tree) { tree.level().back().form = form; }
};

template <bool inBlock>
struct SetInBlock {
    static void apply0(Tree& tree) { tree.inBlock = inBlock; }
};

// clang-format off
template <> struct Action<Single> : SetForm<SheetSetting::Form::Single> {};
template <> struct Action<List> : SetForm<SheetSetting::Form::List> {};
template <> struct Action<Random> : SetForm<SheetSetting::Form::Random> {};
template <> struct Action<BlockStart> : SetInBlock<true> {};
template <> struct Action<BlockEnd> : SetInBlock<false> {};
// clang-format on

template <>
struct Action<Lost> {
    static void apply(const auto& in, Tree& tree) {
        tree.source.warn(in.string_view(),
                         fmt::format("this {} is skipped, as in ph3: start a new line before it", in.string_view()));
    }
};

template <>
struct Action<OverlookedCloser> {
    static void apply(const auto& in, Tree& tree) {
        tree.source.warn(in.string_view(), "'**/' does not end a comment in a ph3 sheet: write '*/'");
    }
};

template <class Rule>
struct KindAction : nothing<Rule> {};

template <SheetKind kind>
struct SetKind {
    static void apply0(std::optional<SheetKind>& found) { found = kind; }
};

// clang-format off
template <> struct KindAction<ShotWord> : SetKind<SheetKind::Shot> {};
template <> struct KindAction<ItemWord> : SetKind<SheetKind::Item> {};
// clang-format on

}  // namespace
}  // namespace grammar::sheet

std::vector<SheetSetting> parseSheetSyntax(SourceText& source, SheetKind kind,
                                           std::vector<UnknownSheetWord>& unknownWords) {
    using namespace grammar::sheet;
    Tree tree{source, {}, unknownWords};
    if (kind == SheetKind::Shot) grammar::read<Shots, Action>(source.path(), source.text(), tree);
    if (kind == SheetKind::Item) grammar::read<Items, Action>(source.path(), source.text(), tree);
    return std::move(tree.settings);
}

bool isNumberToken(std::string_view token) {
    return grammar::parse<grammar::sheet::Number>(grammar::memory_input(token.data(), token.size(), ""));
}

std::optional<SheetKind> sheetKindOf(std::string_view text) {
    std::optional<SheetKind> last;
    grammar::read<grammar::sheet::Words, grammar::sheet::KindAction>({}, text, last);
    return last;
}

}  // namespace tamakaze
