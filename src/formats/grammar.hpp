#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <tao/pegtl.hpp>

#include "base/diagnostic.hpp"

// The PEGTL rules that def files, sheets and script headers share.
namespace tamakaze::grammar {

using namespace tao::pegtl;

/// Text as a template argument.
template <std::size_t size>
struct Literal {
    constexpr Literal(const char (&from)[size]) { std::copy_n(from, size, text); }

    char text[size]{};
};

/// Throws a Fault at the present place.
template <Literal message>
struct Fail : success {
    template <class Input>
    static bool match(Input& in) {
        const std::string_view text(in.begin(), in.end());
        throw Fault(diagnosticAt(in.source(), text, in.current() - in.begin(), message.text));
    }
};

template <class Rule, Literal message>
struct Expect : sor<Rule, Fail<message>> {};

/// `Opener` and then `Rest`. If only the opener matches, the fault is placed there, not at the end of the file.
template <class Opener, class Rest, Literal message>
struct Enclosed : seq<at<Opener>, Expect<seq<Opener, Rest>, message>> {};

struct LineBreak : one<'\r', '\n'> {};
struct RestOfLine : star<not_one<'\r', '\n'>> {};
struct LineComment : seq<two<'/'>, RestOfLine> {};
struct CommentOpener : string<'/', '*'> {};
struct CommentCloser : string<'*', '/'> {};

/// Left by a Japanese keyboard, or by copying from a web page.
struct OddBlank : utf8::one<0x3000, 0xA0> {};
struct NameCharacter : sor<identifier_other, seq<not_at<OddBlank>, utf8::range<0x80, 0x10FFFF>>> {};
struct Name : seq<not_at<digit>, plus<NameCharacter>> {};

template <Literal word>
struct Word : success {
    template <class Input>
    static bool match(Input& in) {
        constexpr std::string_view text = word.text;
        if (!std::string_view(in.current(), in.end()).starts_with(text)) return false;
        in.bump_in_this_line(text.size());
        return true;
    }
};

/// A whole name that is one of these.
template <Literal... words>
struct Keyword : sor<seq<Word<words>, not_at<NameCharacter>>...> {};

/// After the opening quote. A quote that follows any backslash is text.
struct RestOfString : until<one<'"'>, sor<string<'\\', '"'>, any>> {};

// For searches, which pass over a comment or string that is left open to the end of the file.
struct SkippedComment : sor<LineComment, seq<CommentOpener, until<sor<CommentCloser, eof>>>> {};
struct SkippedString : seq<one<'"'>, sor<RestOfString, star<any>>> {};

template <class Rule, template <class> class Action, class State>
void read(const std::string& path, std::string_view text, State& state) {
    parse<Rule, Action>(memory_input<tracking_mode::lazy>(text.data(), text.size(), path), state);
}

}  // namespace tamakaze::grammar
