#pragma once

#include <tao/pegtl.hpp>

#include "script/syntax.hpp"

// The grammar of ph3's language, over a string of token kinds. One token decides each choice, so it never backtracks.
namespace tamakaze::script::grammar {

using namespace tao::pegtl;
using Kind = Syntax::Kind;

template <std::size_t size>
struct Words {
    constexpr Words(const char (&literal)[size]) { std::copy_n(literal, size, text); }
    char text[size]{};
};

// The parser's actions give these their meaning.

/// Makes a node, whose children are the nodes that its rules make.
template <Kind kind, class... Rules>
struct Node : seq<Rules...> {};
/// The same, but the node before it becomes its first child.
template <Kind kind, class... Rules>
struct Extend : seq<Rules...> {};
/// Stops with an error that says what was expected.
template <Words what>
struct Missing : success {};
/// Counts towards the limit on recursion. Every cycle of rules passes through one.
template <class Rule>
struct Limited : seq<Rule> {};
/// Stops with this error.
template <Words message>
struct Mistake : success {};

template <Words what, class Rule>
struct Expect : sor<Rule, Missing<what>> {};
template <char mark>
struct Need : Expect<Words<4>({'\'', mark, '\'', 0}), one<mark>> {};

struct Expression;
struct Unary;
struct Block;

struct Value : Expect<"a value", Expression> {};
struct Operand : Expect<"a value", Unary> {};
struct Name : Node<Kind::Name, one<token::name>> {};
struct NewName : Expect<"a name", Name> {};
template <class Item, char closer>
struct List : seq<opt<list_tail<Item, one<','>>>,
                  Expect<Words<11>({'\'', ',', '\'', ' ', 'o', 'r', ' ', '\'', closer, '\'', 0}), one<closer>>> {};
struct Arguments : Extend<Kind::Call, one<'('>, List<Expression, ')'>> {};

struct Literal : Node<Kind::Literal, one<token::number, token::character, token::string>> {};
struct Text : Node<Kind::Text, at<one<token::string>>, plus<at<one<token::string, token::character>>, Literal>> {};
struct Parenthesised : seq<one<'('>, Value, Need<')'>> {};
struct Absolute : Node<Kind::Prefix, one<token::openAbsolute>, Value, Expect<"'|)'", one<token::closeAbsolute>>> {};
struct Array : Node<Kind::Array, one<'['>, List<Expression, ']'>> {};
struct Primary : sor<seq<Name, opt<Arguments>>, Text, Literal, Parenthesised, Array, Absolute> {};

struct Suffixed;
struct Power : Extend<Kind::Binary, one<'^'>, Expect<"a value with no sign", Suffixed>> {};
struct Index : Extend<Kind::Index, one<'['>, Value, opt<one<token::range>, Value>, Need<']'>> {};
struct Suffixed : Limited<seq<Primary, sor<Power, star<Index>>>> {};
struct Unary : sor<Suffixed, Node<Kind::Prefix, one<'+', '-', '!'>, Limited<Operand>>> {};

template <class Side, char... marks>
struct Operation : Extend<Kind::Binary, one<marks...>, Expect<"a value", Side>> {};
struct Product : seq<Unary, star<Operation<Unary, '*', '/', '%'>>> {};
struct Sum : seq<Product, star<Operation<Product, '+', '-', '~'>>> {};
struct Relation : Operation<Sum, token::equal, token::notEqual, '<', '>', token::lessEqual, token::greaterEqual> {};
struct StrayAssignment : seq<at<one<'='>>, Mistake<"'=' assigns, and cannot be part of a value; '==' compares">> {};
struct Comparison : seq<Sum, opt<sor<Relation, StrayAssignment>>> {};
// ph3 quirk: `&&` and `||` bind alike, from left to right.
struct Expression : seq<Comparison, star<Operation<Comparison, token::both, token::either>>> {};

struct Declaration : Node<Kind::Declaration, one<token::let>, NewName, opt<one<'='>, Value>> {};
struct Assignment
    : Extend<Kind::Assignment, sor<seq<one<'=', token::update>, Value>, one<token::increment, token::decrement>>> {};
struct Element : Extend<Kind::Element, one<'['>, Value, Need<']'>,
                        Expect<"'=', since only 'array[index] = value' writes an element", one<'='>>, Value> {};
struct Jump : Node<Kind::Jump, sor<one<token::breakWord, token::yield>, seq<one<token::returnWord>, opt<Expression>>>> {
};
struct Simple : sor<seq<Name, opt<sor<Arguments, Assignment, Element>>>, Declaration, Jump> {};

struct Body : Expect<"'{'", Block> {};
struct Head : seq<Need<'('>, Value, Need<')'>> {};
struct LoopBody : seq<opt<one<token::loop>>, Body> {};
struct If : Node<Kind::If, one<token::ifWord>, Head, Body, star<string<token::elseWord, token::ifWord>, Head, Body>,
                 opt<one<token::elseWord>, Body>> {};
struct Case : Node<Kind::Case, one<token::caseWord>, Need<'('>, list<Value, one<','>>, Need<')'>, Body> {};
struct Alternative : Node<Kind::Alternative, one<token::alternative>, Head, star<Case>, opt<one<token::others>, Body>> {
};
struct Loop : Node<Kind::Loop, sor<seq<one<token::loop>, opt<Parenthesised>, Body>,
                                   seq<one<token::times, token::whileWord>, Head, LoopBody>>> {};
struct Counter : sor<Node<Kind::Declaration, one<token::let>, NewName>, NewName> {};
struct Range : Node<Kind::Range, one<token::ascent, token::descent>, Need<'('>, Counter, Expect<"'in'", one<token::in>>,
                    Value, Expect<"'..'", one<token::range>>, Value, Need<')'>, LoopBody> {};
struct Parameter : sor<Name, seq<one<token::let>, NewName>> {};
struct Routine : Node<Kind::Routine,
                      sor<seq<one<token::function, token::task>, NewName, opt<one<'('>, List<Parameter, ')'>>>,
                          seq<one<token::sub, '@'>, NewName, opt<one<'('>, Need<')'>>>>,
                      Body> {};
struct Compound : sor<If, Loop, Range, Routine, Alternative, seq<one<token::local>, Body>> {};

struct Statements : star<sor<seq<Simple, sor<at<one<'}'>>, eof, Need<';'>>>, Compound, one<';'>>> {};
struct Block : Node<Kind::Block, one<'{'>, Limited<Statements>, Expect<"a statement", one<'}'>>> {};
struct Script : Node<Kind::Block, Statements, Expect<"a statement", eof>> {};

}  // namespace tamakaze::script::grammar
