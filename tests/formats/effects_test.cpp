#include <gmock/gmock.h>

#include <random>

#include "formats/effect.hpp"
#include "formats/elem.hpp"
#include "support/diagnostics.hpp"
#include "support/temp_folder.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

constexpr const char* white = "float4 White() : COLOR { return 1; }\n";
constexpr const char* technique = "technique T { pass { PixelShader = compile ps_2_0 White(); } }\n";

std::string effectFault(const std::string& text) {
    return faultOf([&] { compileEffect("a.fx", text); });
}

std::string sample(const std::string& name) {
    return contentsOf(TAMAKAZE_SOURCE_DIR "/tests/conformance/effects/parts/" + name);
}

TEST(Effect, ParametersStartAtTheirInitialisers) {
    const Effect effect = compileEffect("a.fx", std::string("#define N 2\nstatic const float unit = 0.5;\n"
                                                            "const float2 pairs[N] = { float2(1, unit), float2(3, 4) };"
                                                            "bool on = true, off; int2 list[] = { 7, 8, -1, 9 };") +
                                                    white + technique);
    EXPECT_THAT(effect.initialValues, ElementsAre(1, 0.5, 3, 4, 1, 0, 7, 8, -1, 9, 0, 0));
    ASSERT_EQ(effect.parameters.size(), 4);
    EXPECT_EQ(effect.parameters[3].name, "list");
    EXPECT_EQ(effect.parameters[3].count, 2);
}

TEST(Effect, TheFirstSamplerWithNoRegisterShowsTheObject) {
    const Effect effect = compileEffect("a.fx", R"(
        texture mask; sampler unused, first; sampler second = sampler_state { Texture = <mask>; AddressV = Clamp; };
        float4 Both(float2 uv : TEXCOORD0) : COLOR { return tex2D(first, uv) * tex2D(second, uv); }
        technique T { pass { PixelShader = compile ps_3_0 Both(); } })");
    const std::vector<EffectSampler>& samplers = effect.techniques.at(0).samplers;
    ASSERT_EQ(samplers.size(), 2);
    EXPECT_TRUE(samplers[0].showsObject && samplers[0].smoothsEnlarging);
    EXPECT_FALSE(samplers[1].showsObject || samplers[1].smoothsEnlarging);
    EXPECT_EQ(samplers[1].texture, 0);
    EXPECT_EQ(samplers[1].edgeV, TextureEdge::Clamp);
}

TEST(Effect, ErrorsNameTheirLineAndColumn) {
    const std::string top = "/* 弾\r\n 幕 */\r\n#define TWO \\\r\n 2\r\n";
    EXPECT_EQ(effectFault(top + "float4 White() : COLOR {\n  return TWO * absent;\n}" + technique),
              "a.fx:6:16: error: 'absent': unknown variable");
    EXPECT_THAT(effectFault(top + "float4 White() : COLOR {\n  float a = 1 2;\n return a; }" + technique),
                StartsWith("a.fx:6:3: error: expected "));
    EXPECT_THAT(effectFault(top + "floot a;\n" + white + technique), StartsWith("a.fx:5:1: error: "));
    EXPECT_EQ(effectFault(top + "float4 White( {\n}"), "a.fx:5:13: error: this bracket is never closed");
    EXPECT_EQ(effectFault(top + technique), "a.fx:5:51: error: there is no function named White");
    EXPECT_EQ(effectFault(std::string("float4 White() { return 1; }\n") + technique),
              "a.fx:2:51: error: White gives nothing with the semantic COLOR0");
    EXPECT_EQ(effectFault("technique T { pass {\nSrcBlend = Two; } }"),
              "a.fx:2:12: error: 'Two' is not a supported value of this state");
    EXPECT_THAT(effectFault("\n#include \"other.fx\"\n"), StartsWith("a.fx:2:1: error: '#include'"));
    EXPECT_EQ(effectFault(white), "a.fx:1:1: error: an effect needs a technique");
}

TEST(Effect, WhatIsPastALimitIsRefused) {
    EXPECT_EQ(effectFault("float4 many[251];"),
              "a.fx:1:8: error: an effect's parameters may hold 1000 numbers at most");
    EXPECT_EQ(effectFault(std::string(300, '(')), "a.fx:1:1: error: brackets nest too deeply here");
    EXPECT_THAT(effectFault(std::string(2'000'000, ' ')), testing::HasSubstr("1048576 bytes at most"));
}

/// Reading a sample with a piece cut out must either work or give a Fault with a place.
template <class Read>
void expectPlacedFaults(const std::string& text, int trials, Read read) {
    std::mt19937 random(1);
    int faults = 0;
    for (int i = 0; i < trials; ++i) {
        const std::size_t start = random() % text.size();
        const std::string fault = faultOf([&] { read("a", std::string(text).erase(start, 1 + random() % 12)); });
        if (fault.empty()) continue;
        EXPECT_THAT(fault, testing::ContainsRegex("^a:[0-9]+:[0-9]+: error: ."));
        ++faults;
    }
    EXPECT_GT(faults, trials / 4);
}

TEST(Effect, DamageIsAFaultWithAPlace) { expectPlacedFaults(sample("rules.fx"), 60, compileEffect); }

TEST(Elem, DamageIsAFaultWithAPlace) { expectPlacedFaults(sample("arm.elem"), 1000, parseElem); }

TEST(Elem, AFaceMustBeATriangleOfKnownVertices) {
    const auto withFace = [](const std::string& face) {
        std::string text = sample("arm.elem");
        return faultOf([&] { parseElem("a.elem", text.replace(text.find("3,0:2:1"), 7, face)); });
    };
    EXPECT_THAT(withFace("4,0:2:1:3"), testing::EndsWith(":5: error: a face must be a triangle"));
    EXPECT_THAT(withFace("3,0:2:6"), testing::EndsWith(":11: error: this index is not among the 6 defined"));
}

}  // namespace
}  // namespace tamakaze
