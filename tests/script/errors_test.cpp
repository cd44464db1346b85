#include <gmock/gmock.h>

#include "rig.hpp"
#include "script/instructions.hpp"

namespace tamakaze::script {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string errorOf(const std::string& script) { return Rig(script).play(3); }

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

struct Case {
    std::string script, headline, note;
};

void expectErrors(std::initializer_list<Case> cases) {
    for (const Case& one : cases) {
        EXPECT_THAT(errorOf(one.script), AllOf(StartsWith("main.dnh:" + one.headline), HasSubstr(one.note)));
    }
}

TEST(Errors, OfSpellingGiveTheColumnInCharacters) {
    expectErrors({{"let 弾 = \"é\"; $", "1:14: error: unexpected character '$'"},
                  {"let a;\r\nlet s = \"abc;\r\n", "2:9: error: this string is never closed"},
                  {"let a;\n/* x\n\n", "2:1: error: this comment is never closed"},
                  {"let a =\u30001;", "1:8: error: a full-width space"},
                  {"let a = .5;", "1:9: error: a number needs digits on both sides"}});
}

TEST(Errors, OfSyntaxSayWhatWasExpected) {
    expectErrors({{"let a = 1\n\nlet b;", "1:10: error: expected ';', found 'let'"},
                  {"let a = 1 + ;", "1:13: error: expected a value, found ';'"},
                  {"let a; if (a = 1) {}", "1:14: error: '=' assigns"},
                  {"let a; a[0] += 1;", "1:13: error: expected '=', since only"},
                  {"if (true) Log(1);", "1:11: error: expected '{', found 'Log'"}});
}

TEST(Errors, PointAtTheBracketThatIsNeverClosed) {
    expectErrors(
        {{"task A {\n\tif (true) {\n\t\tyield;\n}\ntask B {\n}", "2:12: error: this '{' is never closed"},
         {"task A {\n\tLog((1);\n}", "2:5: error: this '(' is never closed", "'}' comes first, at main.dnh:3:1"},
         {"task A { }\n}", "2:1: error: this '}' closes nothing"}});
}

TEST(Errors, OfNamesSuggestWhatWouldBeRight) {
    expectErrors({{"let speed; Log(spede);", "1:16: error: 'spede' is not declared", "did you mean 'speed'?"},
                  {"notify(1);", "1:1: error: 'notify' is not declared", "did you mean 'Notify'?"},
                  {"if (false) { min(1); }", "1:14: error: min takes 2 arguments, got 1", "expected min(x, y)"},
                  {"let a;\nlet a;", "2:5: error: 'a' is declared twice", "the first is at main.dnh:1:5"},
                  {"let min;", "1:5: error: 'min' is built in"},
                  {"task T {} let a = T;", "1:19: error: 'T' gives no value"},
                  {"task T { return 1; }", "1:10: error: only a function can return a value"}});
}

TEST(Errors, AtRunTimeGiveTheirCause) {
    expectErrors({{"let a; Log(a);", "1:12: error: 'a' is read before it has a value"},
                  {"let a = 1; a = \"x\";", "1:12: error: cannot assign a string in place of a real"},
                  {"Log([1][1]);", "1:8: error: index 1 is out of range: the array's length is 1"},
                  {"Log([1][0.5]);", "1:8: error: index 0.5 is not a whole number"},
                  {"Log(1 == true);", "1:7: error: cannot compare a real with a boolean"},
                  {"Log([1, Any('c')]);", "1:5: error: cannot put a char in an array of reals"},
                  {"Log(\"a\" ~ 1);", "1:9: error: cannot join a string and a real", "ToString"}});
}

TEST(Errors, KeepTheFileAndLineThroughIncludes) {
    Rig rig("\n#include \"a.dnh\"\nLog(late);");
    rig.files["a.dnh"] = "\n\n#include \"b.dnh\"\n";
    EXPECT_THAT(rig.play(), StartsWith("a.dnh:3:10: error: cannot find the script b.dnh"));
    rig.files["b.dnh"] = "#include \"a.dnh\"\n\n\n  Log(early);";
    EXPECT_THAT(rig.play(), AllOf(StartsWith("b.dnh:4:7: error: 'early'"), HasSubstr("Log(early);")));
    rig.files["b.dnh"] = "\n\n\n\n";
    EXPECT_THAT(rig.play(), StartsWith("main.dnh:3:5: error: 'late'"));
}

TEST(Errors, ListTheCallsAndTheTaskWhetherOrNotTheyWereInlined) {
    for (const Optimisation optimisation : {Optimisation::None, Optimisation::Full}) {
        Rig rig("#include \"lib.dnh\"\ntask Boss { yield; Outer(5); }\n@Initialize { Boss; }\n@MainLoop { yield; }");
        rig.files["lib.dnh"] = "function Inner(i) { return [1][i]; }\nfunction Outer(i) { Inner(i); }";
        rig.optimisation = optimisation;
        EXPECT_THAT(rig.play(1), testing::MatchesRegex("lib.dnh:1:31: error: index 5 .*"
                                                       "in Inner, called at lib.dnh:2:21.*"
                                                       "in Outer, called at main.dnh:2:20.*"
                                                       "in task Boss, started at main.dnh:3:15\n"));
    }
}

TEST(Errors, OfANativeGetThePlaceOfTheCallAndStopTheMachine) {
    Rig rig("@MainLoop { Log(1);\n Notify(0); }");
    rig.onNotify = [] { throw Fault("no such thing"); };
    EXPECT_THAT(rig.play(1), AllOf(StartsWith("main.dnh:2:2: error: no such thing"), HasSubstr("in @MainLoop")));
    rig.machine->run(Event::MainLoop);
    EXPECT_EQ(rig.log, "1 ");
}

TEST(Limits, OfNestingInTheSource) {
    const auto nested = [](std::size_t depth) { return repeated("local {", depth) + repeated("}", depth); };
    EXPECT_EQ(errorOf(nested(limits::syntaxNesting - 2)), "");
    EXPECT_THAT(errorOf(nested(100'000)), HasSubstr("nest too deeply"));
    EXPECT_THAT(errorOf("let a = " + repeated("- ", 100'000) + "1;"), HasSubstr("nest too deeply"));
    EXPECT_EQ(errorOf("let a = 1; a = a" + repeated(" + a", limits::syntaxHeight - 10)), "");
    EXPECT_THAT(errorOf("let a = 1" + repeated(" + a", limits::syntaxHeight + 1)), HasSubstr("build on one another"));
}

TEST(Limits, OfIncludes) {
    Rig rig("#include \"0\"");
    for (int i = 0; i <= limits::includeNesting; ++i)
        rig.files[std::to_string(i)] = "#include \"" + std::to_string(i + 1) + '"';
    EXPECT_THAT(rig.play(), HasSubstr("includes nest more than 200 deep"));
}

TEST(Limits, OfSharedVariables) {
    std::string declarations, uses;
    for (int i = 0; i < Cell::limit; ++i) {
        declarations += "let v" + std::to_string(i) + ';';
        uses += "Log(v" + std::to_string(i) + ");";
    }
    EXPECT_THAT(errorOf("local {" + declarations + "task T {" + uses + "} T; }"), HasSubstr("at most 32766"));
}

TEST(Limits, OfArrays) {
    expectErrors({{"let s = \"x\"; loop { s = s ~ s; }", "1:27: error: an array may hold at most 67108864 elements"},
                  {"let a = [1]; loop { a = [a]; }", "1:25: error: arrays may nest at most 256 deep"}});
}

TEST(Limits, OfMemoryCountAllArraysAndForgetThoseThatAreFreed) {
    const std::string hoard =
        "let s = \"x\"; loop (24) { s = s ~ s; } let all = [];\nloop (COUNT) { all = all ~ [s ~ \"y\"]; }";
    EXPECT_THAT(errorOf("let COUNT = 1000;" + hoard),
                AllOf(StartsWith("main.dnh:2:"), HasSubstr("more than 1024 MB in all")));
    EXPECT_EQ(errorOf("let COUNT = 2;" + hoard), "");
}

TEST(Limits, OfCallsStopEndlessRecursion) {
    const std::string depth = "function Depth(n) { if (n == 0) { return 0; }\nreturn 1 + Depth(n - 1); }\n";
    EXPECT_EQ(errorOf(depth + "Depth(100000);"), "");
    expectErrors({{depth + "Depth(-1);", "2:12: error: too many calls and tasks are unfinished", "more calls"},
                  {"@Event { Notify(0); } @MainLoop { Notify(0); }", "1:10: error: events nest more than 200 deep"}});
}

std::string endlessErrorOf(const std::string& script, int frames = 1) {
    Rig rig(script);
    rig.mostSteps = 2'000'000;
    return rig.play(frames);
}

TEST(Limits, OfStepsNameTheEndlessLoopAndItsCalls) {
    EXPECT_THAT(endlessErrorOf("function Busy { ascent (i in 0..50) { Real(i); } }\n"
                               "sub Spin { while (true) { loop (3) { Busy; } } }\n"
                               "task T { Spin; } @MainLoop { T; }"),
                testing::MatchesRegex("main.dnh:2:19: error: this loop never ends.*in Spin, .*in task T, .*"));
}

TEST(Limits, OfStepsBlameTheEventThatKeepsResumingTasks) {
    EXPECT_THAT(endlessErrorOf("task T { loop { loop (5) { yield; } } }\n@MainLoop { T; T;\nloop { yield; } }"),
                StartsWith("main.dnh:3:1: error: this loop never ends"));
    EXPECT_THAT(endlessErrorOf("@MainLoop {\nloop (10 ^ 12) { yield; } }"),
                StartsWith("main.dnh:2:1: error: this never ends"));
}

TEST(Limits, OfStepsStopRecursionThatHasNoLoop) {
    EXPECT_THAT(endlessErrorOf("function F(n) { if (n > 0) { F(n - 1); F(n - 1); } } F(100);"),
                HasSubstr("never ends"));
}

TEST(Limits, OfStepsStartAfreshInEachEventAndLeaveOutSkippedCode) {
    const std::string skipped = "if (Real(0) > 0) {" + repeated("Log(1);", 100) + "}";
    EXPECT_EQ(endlessErrorOf("@MainLoop { loop (40000) {" + skipped + "} }", 5), "");
}

TEST(Limits, OfStepsCountTheWorkOfOtherScriptsAndOfCopies) {
    Rig listener("@Event { loop (100000) {} }"), sender("loop (1000) { Notify(0); }");
    listener.play();
    sender.mostSteps = 2'000'000;
    sender.onNotify = [&] { listener.machine->run(Event::Event); };
    EXPECT_THAT(sender.play(), HasSubstr("never ends"));
    EXPECT_THAT(endlessErrorOf("let a = [0]; loop (16) { a = a ~ a; } loop (1000) { let b = a; b[0] = 1; }"),
                HasSubstr("never ends"));
}

TEST(Host, CannotSendAnEventBeforeTheTopLevelHasEnded) {
    Rig rig("Notify(0); let ready = 1; @Event { Log(ready); } @Initialize { Notify(0); }");
    EXPECT_EQ(rig.play(), "");
    EXPECT_EQ(rig.log, "1 ");
}

TEST(Host, CanEndALongRun) {
    struct Closed {};
    Rig rig("loop {}");
    rig.onCheck = [checks = 0]() mutable {
        if (++checks == 3) throw Closed();
    };
    EXPECT_THROW(rig.play(), Closed);
    EXPECT_FALSE(rig.machine->isRunning());
}

}  // namespace
}  // namespace tamakaze::script
