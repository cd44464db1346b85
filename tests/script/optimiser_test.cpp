#include <gtest/gtest.h>

#include <cstdlib>

#include "rig.hpp"
#include "script_writer.hpp"

namespace tamakaze::script {
namespace {

struct Outcome {
    std::string log, error;
};

Outcome outcomeOf(const std::string& script, Optimisation optimisation) {
    Rig rig(script);
    rig.optimisation = optimisation;
    rig.mostSteps = 100'000;
    rig.onNotify = [&, eventsLeft = 8]() mutable {
        if (eventsLeft-- > 0) rig.machine->run(Event::Event);
    };
    const std::string error = rig.play(5);
    return {rig.log, error};
}

unsigned settingOf(const char* name, unsigned usual) {
    const char* const text = std::getenv(name);
    return text ? std::stoul(text) : usual;
}

// For a longer search, set TAMAKAZE_SEEDS and TAMAKAZE_FIRST_SEED.
TEST(Optimiser, ChangesNeitherTheResultsNorTheErrorsOfRandomScripts) {
    const unsigned first = settingOf("TAMAKAZE_FIRST_SEED", 0), count = settingOf("TAMAKAZE_SEEDS", 500);
    unsigned finished = 0;
    for (unsigned seed = first; seed < first + count; ++seed) {
        const std::string script = randomScript(seed);
        const Outcome plain = outcomeOf(script, Optimisation::None), optimised = outcomeOf(script, Optimisation::Full);
        if ((plain.error + optimised.error).find("never ends") != std::string::npos) continue;  // Their steps differ.
        ASSERT_EQ(optimised.error, plain.error) << "seed " << seed << '\n' << script;
        ASSERT_EQ(optimised.log, plain.log) << "seed " << seed << '\n' << script;
        if (plain.error.empty()) ++finished;
    }
    EXPECT_GE(finished, count / 3);
}

TEST(Optimiser, InlinesSmallFunctionsAndUsesInstructionsForReals) {
    Rig rig("function Lerp(a, b, t) { return a + (b - a) * t; } @MainLoop { Log(Lerp(Real(1), 10, 0.5)); }");
    EXPECT_EQ(rig.disassembly(), R"((top level):
   0 Return
MainLoop:
   0 Ask r1 Real(1)
   1 SubtractReal r3 10 r1
   2 Multiply r2 r3 0.5
   3 AddReal r0 r1 r2
   4 Perform Log(r0)
   5 Return
)");
}

TEST(Optimiser, TurnsWaitsIntoSleepAndMovesSteadyValuesOutOfLoops) {
    Rig rig(R"(function Wait(n) { loop (n) { yield; } }
               task Fly(angle) { Wait(30); ascent (i in 0..60) { Log(i * cos(angle)); yield; } }
               Fly(45);)");
    EXPECT_EQ(rig.disassembly(), R"((top level):
   0 Start Fly(45)
   1 Return
Fly:
   0 Sleep 30
   1 Copy r1 0
   2 Copy r2 60
   3 Cosine r3 r0
   4 JumpIfLessEqual r2 r1 ->9
   5 Multiply r4 r1 r3
   6 Perform Log(r4)
   7 Yield
   8 CountUp r1 r2 ->5
   9 EndTask
)");
}

TEST(Optimiser, AppendsInPlaceAndChecksAValueOfUnknownTypeOnce) {
    Rig rig("let list = []; @MainLoop { let x = Any(1); list = list ~ [x + 1]; Log([x, list[0]]); }");
    EXPECT_EQ(rig.disassembly(), R"((top level):
   0 Move g1 <>
   1 Return
MainLoop:
   0 CallNative r0 Any(1)
   1 Check r0
   2 Add r1 r0 1
   3 Append g1 g1 r1
   4 Peek r1 g1 0
   5 NewArray r2 (r0 r1)
   6 Perform Log(r2)
   7 Return
)");
}

}  // namespace
}  // namespace tamakaze::script
