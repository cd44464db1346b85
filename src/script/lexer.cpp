#include <fmt/core.h>

#include <algorithm>
#include <tao/pegtl.hpp>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "script/source.hpp"

namespace tamakaze::script {
namespace {

namespace peg = tao::pegtl;

namespace rules {
using namespace peg;

/// A letter or digit beyond ASCII.
struct WideLetter {
    using rule_t = WideLetter;
    using subs_t = empty_list;

    template <class Input>
    static bool match(Input& in) {
        if (in.empty() || in.peek_uint8() < 0x80) return false;
        const auto letter = internal::peek_utf8::peek(in);
        if (!letter || !isLetterOrDigit(letter.data)) return false;
        in.bump_in_this_line(letter.size);
        return true;
    }
};

struct RestOfLine : star<not_one<'\r', '\n'>> {};
struct LineComment : seq<sor<two<'/'>, one<'#'>>, RestOfLine> {};
struct BlockComment : seq<string<'/', '*'>, until<string<'*', '/'>>> {};
struct Space : plus<one<' ', '\t', '\r', '\n'>> {};

struct WordRest : sor<identifier_other, WideLetter> {};
struct Word : seq<sor<identifier_first, WideLetter>, star<WordRest>> {};
struct Number : seq<plus<digit>, opt<one<'.'>, plus<digit>>> {};

// ph3 quirk: a quote after any backslash is text, even after two.
template <char quote>
struct Quoted : seq<one<quote>, until<one<quote>, sor<seq<plus<one<'\\'>>, any>, any>>> {};
struct String : Quoted<'"'> {};
struct Character : Quoted<'\''> {};
struct BareCharacter : seq<one<'\\'>, sor<one<'0', 'n', 'r', 't'>, seq<one<'x'>, star<xdigit>>>> {};

struct IncludeWord : seq<one<'#'>, star<blank>, TAO_PEGTL_STRING("include"), not_at<WordRest>> {};
struct IncludePath : seq<one<'"'>, star<not_one<'"', '\r', '\n'>>, one<'"'>> {};
struct IncludeEnd : seq<star<sor<blank, BlockComment>>, sor<eof, at<one<'\r', '\n'>>, LineComment>> {};
struct BadInclude : success {};
struct Include : seq<IncludeWord, star<blank>, sor<seq<IncludePath, IncludeEnd>, BadInclude>> {};

template <char kind, class Spelling>
struct Mark : Spelling {};
struct Single
    : one<'(', ')', '[', ']', '{', '}', ',', ';', '@', '~', '+', '-', '*', '%', '^', '=', '<', '>', '!', '/'> {};
struct Marks
    : sor<Mark<token::equal, two<'='>>, Mark<token::notEqual, string<'!', '='>>,
          Mark<token::lessEqual, string<'<', '='>>, Mark<token::greaterEqual, string<'>', '='>>,
          Mark<token::both, two<'&'>>, Mark<token::either, two<'|'>>, Mark<token::increment, two<'+'>>,
          Mark<token::decrement, two<'-'>>, Mark<token::update, seq<one<'+', '-', '*', '/', '%', '^'>, one<'='>>>,
          Mark<token::range, two<'.'>>, Mark<token::openAbsolute, string<'(', '|'>>,
          Mark<token::closeAbsolute, string<'|', ')'>>, seq<not_at<string<'/', '*'>>, Single>> {};

struct File
    : star<sor<Space, Word, Number, Include, LineComment, BlockComment, Marks, String, Character, BareCharacter>> {};

}  // namespace rules

constexpr std::pair<std::string_view, char> keywords[] = {{"alternative", token::alternative},
                                                          {"ascent", token::ascent},
                                                          {"break", token::breakWord},
                                                          {"case", token::caseWord},
                                                          {"descent", token::descent},
                                                          {"else", token::elseWord},
                                                          {"function", token::function},
                                                          {"if", token::ifWord},
                                                          {"in", token::in},
                                                          {"let", token::let},
                                                          {"local", token::local},
                                                          {"loop", token::loop},
                                                          {"others", token::others},
                                                          {"real", token::let},
                                                          {"return", token::returnWord},
                                                          {"sub", token::sub},
                                                          {"task", token::task},
                                                          {"times", token::times},
                                                          {"var", token::let},
                                                          {"while", token::whileWord},
                                                          {"yield", token::yield}};

/// ph3 quirk: this is not the nearest double, and games' frame counts depend on the difference.
double numberOf(std::string_view text) {
    const std::size_t point = std::min(text.find('.'), text.size());
    double value = 0, place = 1;
    for (const char digit : text.substr(0, point)) value = value * 10 + (digit - '0');
    for (const char digit : text.substr(std::min(point + 1, text.size()))) {
        place *= 0.1;
        value += place * (digit - '0');
    }
    return value;
}

/// ph3 quirk: there are no escapes. A backslash is dropped unless it follows another.
std::u16string unquoted(std::string_view quoted) {
    std::string text;
    for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
        if (quoted[i] != '\\' || quoted[i - 1] == '\\') text += quoted[i];
    }
    return toUtf16(text);
}

char16_t bareCharacterOf(std::string_view text) {
    switch (text[1]) {
        case 'n': return '\n';
        case 'r': return '\r';
        case 't': return '\t';
        case 'x': return static_cast<char16_t>(std::strtoul(std::string(text.substr(2)).c_str(), nullptr, 16));
        default: return 0;
    }
}

std::string whyNoToken(std::string_view rest) {
    if (rest.starts_with("/*")) return "this comment is never closed";
    if (rest.starts_with('"')) return "this string is never closed";
    if (rest.starts_with('\'')) return "this char is never closed";
    if (rest.starts_with('.')) return "a number needs digits on both sides of its point";
    if (rest.starts_with("\u3000")) return "a full-width space (U+3000) may stand only in strings and comments";
    const char16_t unit = toUtf16(rest.substr(0, 4)).front();
    return fmt::format("unexpected character '{}' (U+{:04X})", toUtf8({&unit, 1}), static_cast<int>(unit));
}

struct Lexer {
    SourceFile& file;
    Names& names;

    [[noreturn]] void fail(const char* at, std::string message) const {
        Diagnostic error = diagnosticAt(file.name, file.text, at - file.text.data(), std::move(message));
        // A string that lacks its closing quote ends at the next one, and the text after that is read as code.
        for (std::size_t i = 0; i < file.tokens.kinds.size(); ++i) {
            const Token& token = file.tokens.details[i];
            const std::string_view text = std::string_view(file.text).substr(token.where.offset, token.length);
            if (file.tokens.kinds[i] != token::string || text.find('\n') == std::string_view::npos) continue;
            Fault cause(
                diagnosticAt(file.name, file.text, token.where.offset, "this string is not closed on its line"));
            cause.diagnostic.notes.push_back(
                fmt::format("the first sign is at line {}: {}", error.where.line, error.message));
            throw std::move(cause);
        }
        throw Fault(std::move(error));
    }

    void add(char kind, std::string_view text, std::size_t meaning = 0) {
        if (file.tokens.kinds.size() == limits::scriptTokens) fail(text.data(), scriptIsTooLong());
        file.tokens.kinds += kind;
        file.tokens.details.push_back({.where = {.offset = static_cast<std::uint32_t>(text.data() - file.text.data())},
                                       .length = static_cast<std::uint32_t>(text.size()),
                                       .meaning = static_cast<std::uint32_t>(meaning)});
    }

    void addLiteral(char kind, std::string_view text, Value value) {
        add(kind, text, file.literals.size());
        file.literals.push_back(std::move(value));
    }

    void on(rules::Word, std::string_view text) {
        const auto* const keyword = std::ranges::find(keywords, text, &std::pair<std::string_view, char>::first);
        if (keyword != std::end(keywords)) return add(keyword->second, text);
        add(token::name, text, names.intern(text));
    }
    void on(rules::Number, std::string_view text) { addLiteral(token::number, text, Value(numberOf(text))); }
    void on(rules::String, std::string_view text) { addLiteral(token::string, text, Value::string(unquoted(text))); }
    void on(rules::Character, std::string_view text) {
        const std::u16string units = unquoted(text);
        if (units.size() != 1) fail(text.data(), "a char holds exactly one character; a string takes double quotes");
        addLiteral(token::character, text, Value::character(units[0]));
    }
    void on(rules::BareCharacter, std::string_view text) {
        addLiteral(token::character, text, Value::character(bareCharacterOf(text)));
    }
    void on(rules::IncludePath, std::string_view text) {
        add(token::include, text, file.includes.size());
        file.includes.emplace_back(text.substr(1, text.size() - 2));
    }
    void on(rules::BadInclude, std::string_view text) const {
        fail(text.data(), "#include takes a path in double quotes, and then only a comment on its line");
    }
    void on(rules::Single, std::string_view text) { add(text[0], text); }
    template <char kind, class Spelling>
    void on(rules::Mark<kind, Spelling>, std::string_view text) {
        add(kind, text);
    }
};

template <class Rule>
struct Action : peg::nothing<Rule> {};

template <class Rule>
    requires requires(Lexer& lexer) { lexer.on(Rule{}, std::string_view()); }
struct Action<Rule> {
    template <class Input>
    static void apply(const Input& in, Lexer& lexer) {
        lexer.on(Rule{}, in.string_view());
    }
};

}  // namespace

std::string scriptIsTooLong() {
    return fmt::format("a script with its includes may have {} MiB, and {} words, numbers and marks",
                       limits::textFileBytes >> 20, limits::scriptTokens);
}

std::string_view keywordLike(std::string_view word) {
    std::vector<std::string_view> spellings;
    for (const auto& [spelling, kind] : keywords) spellings.push_back(spelling);
    return closestName(word, spellings);
}

void tokenize(SourceFile& file, Names& names) {
    Lexer lexer{file, names};
    // ph3 quirk: a NUL ends the text, and some editors pad files with them.
    const std::string_view text(file.text.c_str());
    peg::memory_input<peg::tracking_mode::lazy> input(text.data(), text.size(), "");
    peg::parse<rules::File, Action>(input, lexer);
    if (!input.empty()) lexer.fail(input.current(), whyNoToken({input.current(), input.size()}));
}

}  // namespace tamakaze::script
