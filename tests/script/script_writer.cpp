#include "script_writer.hpp"

#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "base/random.hpp"

namespace tamakaze::script {
namespace {

using Patterns = std::vector<std::string_view>;

// In a pattern, `$` and a capital stand for an expression of a type: Real, Boolean, Char, Text, Array of reals, or
// Grid. `$` and a small letter stand for a variable of that type, the same one each time. `$*` is of any type, and `$=`
// of the pattern's own. `$i` is an index, `${` a block, and `$(` the block of a loop.
constexpr std::string_view types = "RRRRBCTAAG";

const std::map<char, Patterns> literals = {{'R', {"0", "1", "2", "3", "0.5", "(-4)", "30", "7"}},
                                           {'B', {"true", "false"}},
                                           {'C', {"'a'", "'z'"}},
                                           {'T', {"\"ab\"", "\"12\"", "\"xyz\""}},
                                           {'A', {"[1]", "[3, 1, 2]"}},
                                           {'G', {"[[1], [2, 3]]"}}};

const std::map<char, Patterns> operations = {
    {'R',
     {"($R + $R)", "($R - $*)", "($* * $R)", "($R / $R)", "($R % $R)", "modc($R, $R)", "(($R) ^ 2)", "(-$R)",
      "min($R, $R)", "floor($R)", "(sin($r) + cos($r))", "cos($R)", "length($*)", "$A[$i]", "$a[length($a) - 1]",
      "$G[$i][$i]", "Real($*)", "($B + $R)"}},
    {'B',
     {"($R < $R)", "($R >= $R)", "($R == $R)", "($R > $R)", "($T == $T)", "($A <= $A)", "($B != $B)", "($C < $C)",
      "($C == $C)", "(!$*)"}},
    {'C', {"$T[$i]"}},
    {'T', {"($T ~ $T)", "($T ~ [$C])", "[$C, $C]", "([] ~ $T)", "$T[0..1]"}},
    {'A',
     {"[$R]", "[$R, $R, $R]", "($A ~ $A)", "append($A, $R)", "erase($A ~ [$R], $i)", "$A[0..1]", "($a + $a)", "$G[$i]",
      "[$R, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, $R, $R]"}},
    {'G', {"[$A, $A]", "($G ~ [$A])", "$G[0..1]"}}};

const Patterns wrappers = {"Any($=)", "Any($=)", "($= && $=)", "($= || $=)", "Notify($=)"};
const Patterns mistakes = {"$*", "$*", "Any($*)", "Nothing", "[]", "[0][0..0]"};

const Patterns simpleStatements = {"Log($*);",
                                   "Log($*);",
                                   "Log($r);",
                                   "Log($a);",
                                   "$r = $R;",
                                   "$r += $R;",
                                   "$r++;",
                                   "$b = $B;",
                                   "$c--;",
                                   "$c = $C;",
                                   "$t = $t ~ $T;",
                                   "$t[$i] = $C;",
                                   "$a = $A;",
                                   "$a = $a ~ [$R];",
                                   "$a = erase($a, 0) ~ [$R];",
                                   "erase($a, $i);",
                                   "$a[$i] = $R;",
                                   "$g[$i] = $A;",
                                   "$g = $G;",
                                   "$g = $g ~ [$A];",
                                   "yield;",
                                   "yield;",
                                   "loop (2) { yield; }",
                                   "loop ($R % 3) { yield; }",
                                   "Notify($*);"};
const Patterns compoundStatements = {"if ($*) ${",
                                     "if ($B) ${ else ${",
                                     "if ($B) ${ else if ($*) ${",
                                     "local ${",
                                     "loop (2) $(",
                                     "loop (min($R, 3)) $(",
                                     "while ($B && turns < 40) { turns++; local $( }",
                                     "alternative ($R) case (0, $R) ${ case (1) ${ others ${",
                                     "alternative ($T) case (\"ab\") ${"};

class Writer {
public:
    explicit Writer(unsigned seed) : random_(seed) {}

    std::string script() {
        text_ = "let turns = 0;\n";
        for (const char type : std::string_view("RBCTAG")) {
            text_ += "let " + declare(type) + " = ";
            expand(oneOf(literals.at(type)));
            text_ += ";\n";
        }
        statements(10);
        for (const char* const event : {"@Initialize ${", "@Event ${", "@MainLoop { local ${ yield; local ${ }"})
            expand(event);
        return text_;
    }

private:
    /// A variable, or a routine if it has a keyword.
    struct Name {
        std::string text;
        char type;
        std::string_view keyword;
        std::string parameters;
    };

    unsigned below(std::size_t count) { return random_.next() % count; }
    bool oneIn(int count) { return below(count) == 0; }
    template <class List>
    typename List::value_type oneOf(const List& list) {
        return list[below(list.size())];
    }

    std::string declare(char type) { return names_.emplace_back(Name{"n" + std::to_string(made_++), type}).text; }

    /// It leans towards the innermost. Its text is empty if there is none.
    template <class Test>
    Name pick(Test fits) {
        Name found{};
        for (const Name& name : names_) {
            if (fits(name) && (found.text.empty() || oneIn(2))) found = name;
        }
        return found;
    }

    std::string variable(char type) {
        return pick([&](const Name& name) { return name.keyword.empty() && name.type == type; }).text;
    }

    void expand(std::string_view pattern, char ownType = 0) {
        std::string chosen;
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            if (pattern[i] != '$') {
                text_ += pattern[i];
                continue;
            }
            switch (const char mark = pattern[++i]) {
                case '{': block(); break;
                case '(': loopBlock(); break;
                case '*': expression(oneOf(types)); break;
                case '=': expression(ownType); break;
                case 'i': expand(oneIn(200) ? "$R" : oneIn(3) ? "0 * length($*)" : "0"); break;
                default:
                    if (mark < 'a') {
                        expression(mark);
                    } else {
                        text_ += chosen.empty() ? chosen = variable(static_cast<char>(mark - 'a' + 'A')) : chosen;
                    }
            }
        }
    }

    void expression(char type) {
        ++height_;
        const Name function = pick([&](const Name& name) { return name.keyword == "function" && name.type == type; });
        if (oneIn(600)) {
            expand(oneOf(mistakes));
        } else if (height_ > static_cast<int>(below(4))) {
            text_ += oneIn(3) ? std::string(oneOf(literals.at(type))) : variable(type);
        } else if (!function.text.empty() && oneIn(3)) {
            call(function);
        } else {
            expand(oneOf(oneIn(5) ? wrappers : operations.at(type)), type);
        }
        --height_;
    }

    void call(const Name& routine) {
        text_ += routine.text + "(";
        for (const char type : routine.parameters) expand("$=, ", type);
        text_ += ")";
    }

    void statements(int most) {
        for (unsigned left = 1 + below(most); left > 0; --left) {
            statement();
            text_ += '\n';
        }
    }

    void statement() {
        const Name callee = pick([](const Name& name) { return !name.keyword.empty(); });
        const bool mayNest = depth_ <= static_cast<int>(below(4));
        if (mayNest && oneIn(depth_ == 0 ? 2 : 5)) return routine();
        if (mayNest && oneIn(6)) return range();
        if (mayNest && oneIn(2)) return expand(oneOf(compoundStatements));
        if (oneIn(5)) return declaration();
        if (oneIn(inLoop_ ? 12 : 60)) return expand("if ($B) { break; }");
        if (depth_ > 0 && oneIn(20)) return expand(result_ ? "if ($B) { return $=; }" : "if ($B) { return; }", result_);
        if (callee.text.empty() || !oneIn(3)) return expand(oneOf(simpleStatements));
        call(callee);
        text_ += ';';
    }

    void declaration() {
        const char type = oneOf(types);
        const std::string name = "n" + std::to_string(made_++);
        text_ += "let " + name;
        if (oneIn(8)) {
            expand(oneIn(4) ? "; if ($B) { " + name + " = $=; }" : "; local { " + name + " = $=; }", type);
        } else {
            expand(" = $=;", type);
        }
        names_.push_back({name, type});
    }

    void block(std::string_view ending = {}) {
        const std::size_t outer = names_.size();
        text_ += "{\n";
        ++depth_;
        statements(4);
        expand(ending, result_);
        --depth_;
        text_ += "}";
        names_.resize(outer);
    }

    void loopBlock() {
        const bool outer = std::exchange(inLoop_, true);
        block();
        inLoop_ = outer;
    }

    void range() {
        const std::string counter = "n" + std::to_string(made_++);
        expand((oneIn(3) ? "descent (" : "ascent (") + counter + (oneIn(2) ? " in 0..3) " : " in 0..min($R, 3)) "));
        names_.push_back({counter, 'R'});
        loopBlock();
        names_.pop_back();
    }

    void routine() {
        Name routine{"n" + std::to_string(made_++), oneOf(types),
                     oneOf(Patterns{"function", "function", "task", "task", "sub"})};
        const std::size_t outerNames = names_.size();
        text_ += std::string(routine.keyword) + ' ' + routine.text + '(';
        for (unsigned left = routine.keyword == "sub" ? 0 : below(3); left > 0; --left) {
            routine.parameters += oneOf(types);
            text_ += declare(routine.parameters.back()) + ", ";
        }
        text_ += ") ";

        const char outerResult = std::exchange(result_, routine.keyword == "function" ? routine.type : 0);
        const bool outerLoop = std::exchange(inLoop_, false);
        const bool recurses = oneIn(6);
        if (recurses) {
            text_ += "{ turns++; if (turns < 40) ";
            names_.push_back(routine);
        }
        if (result_ && !recurses && oneIn(3)) {
            expand("{ return $=; }", result_);
        } else {
            block(!result_ ? "" : oneIn(3) ? "result = $=;" : "return $=;");
        }
        if (recurses) expand(result_ ? " else { return " + std::string(literals.at(result_)[0]) + "; } }" : "}");
        inLoop_ = outerLoop;
        result_ = outerResult;
        names_.resize(outerNames);
        names_.push_back(routine);
    }

    Random random_;
    std::string text_;
    std::vector<Name> names_;
    int made_ = 0, depth_ = 0, height_ = 0;
    char result_ = 0;  ///< The type, inside a function.
    bool inLoop_ = false;
};

}  // namespace

std::string randomScript(unsigned seed) { return Writer(seed).script(); }

}  // namespace tamakaze::script
