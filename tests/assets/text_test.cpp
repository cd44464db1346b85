#include <gmock/gmock.h>

#include "assets/glyph_atlas.hpp"
#include "assets/text_layout.hpp"

namespace tamakaze {
namespace {

using testing::ElementsAre;

class TextTest : public testing::Test {
protected:
    TextLayout layOut(std::u16string_view text, const TextFormat& format = {}) {
        TextLayout layout;
        layOutText(text, format, fonts, layout);
        return layout;
    }

    std::u32string printed(std::u16string_view text, const TextFormat& format = {}) {
        std::u32string characters;
        for (const PlacedGlyph& glyph : layOut(text, format).glyphs) characters += glyph.character;
        return characters;
    }

    GlyphLook lookOf(char32_t character, int size = 20) { return {character, fonts.find(u"", size, false)}; }

    Fonts fonts;
};

TEST_F(TextTest, TheFallbackMeasuresAsMsGothicDoes) {
    EXPECT_EQ(fonts.cell(fonts.find(u"Arial", 20, false), U'a'), (Size{10, 20}));
    EXPECT_EQ(fonts.cell(fonts.find(u"", 20, false), U'弾'), (Size{20, 20}));
    EXPECT_EQ(layOut(u"×αЖ").width, 60);
    EXPECT_EQ(layOut(u"éｱ").width, 20);
    EXPECT_EQ(fonts.cell(fonts.find(u"", 15, true), U'a'), (Size{9, 15}));
}

TEST_F(TextTest, TagsAndEntitiesAreRead) {
    EXPECT_EQ(printed(u"  a[r] b\n&nbsp;&osb;[x]"), U"ab [[x]");
    EXPECT_EQ(printed(u" a[r]&quot;", {.readsTags = false}), U" a[r]\"");
    EXPECT_EQ(printed(u"a]b[font"), U"a]b[font");
}

TEST_F(TextTest, ALineIsAsTallAsItsLargestCharacter) {
    const TextLayout layout = layOut(u"a[font size=40]b[font clear][r]c");
    EXPECT_EQ(layout.glyphs[1].corner, (Vec2{10, 0}));
    EXPECT_EQ(layout.glyphs[2].corner, (Vec2{0, 44}));
    EXPECT_EQ(layout.height, 64);
}

TEST_F(TextTest, ALineBreaksEarlyRatherThanStartWithAFullStop) {
    EXPECT_THAT(layOut(u"あああああ", {.maxWidth = 65}).lineLengths, ElementsAre(3, 2));
    EXPECT_THAT(layOut(u"あああ。あ", {.maxWidth = 65}).lineLengths, ElementsAre(2, 3));
}

TEST_F(TextTest, ACharacterWiderThanTheLimitGetsALineToItself) {
    EXPECT_THAT(layOut(u"ab", {.maxWidth = 3}).lineLengths, ElementsAre(1, 1));
}

TEST_F(TextTest, AlignmentIsWithinTheMaximumWidth) {
    EXPECT_EQ(layOut(u"ab", {.maxWidth = 100, .alignment = Alignment::Center}).glyphs[0].corner.x, 40);
    EXPECT_EQ(layOut(u"ab", {.maxWidth = 100, .alignment = Alignment::Right}).glyphs[0].corner.x, 80);
}

TEST_F(TextTest, RubyIsHalfSizeAboveItsBaseAndIsNotCounted) {
    const TextLayout layout = layOut(uR"(a[ruby rb="弾幕" rt="xy"])");
    EXPECT_THAT(layout.lineLengths, ElementsAre(3));
    EXPECT_EQ(layout.glyphs[1].character, U'x');
    EXPECT_EQ(layout.glyphs[1].font.size, 10);
    EXPECT_EQ(layout.glyphs[1].corner, (Vec2{15, -10}));
}

TEST_F(TextTest, ColourRunsDownTheInkAndTheBorderSurroundsIt) {
    constexpr Color red{255, 0, 0}, blue{0, 0, 255}, green{0, 255, 0};
    GlyphLook look = lookOf(U'■', 40);
    look.colors = {red, blue, green};
    const Image plain = paintGlyph(look, fonts).image;
    const int middle = plain.size.width / 2;
    EXPECT_GT(plain.at(middle, 4).r, 220);
    EXPECT_GT(plain.at(middle, plain.size.height - 5).b, 200);

    look.borderWidth = 4;
    look.border = Border::Full;
    const Image full = paintGlyph(look, fonts).image;
    look.border = Border::Shadow;
    const Image shadow = paintGlyph(look, fonts).image;
    EXPECT_EQ(full.size.width, plain.size.width + 8);
    EXPECT_EQ(full.at(4, middle), green);
    EXPECT_EQ(shadow.at(4, middle).a, 0);
    EXPECT_EQ(shadow.at(shadow.size.width - 6, middle), green);
}

TEST_F(TextTest, TheAtlasPaintsALookOnceAndStaysSmall) {
    GlyphAtlas atlas(fonts);
    const GlyphAtlas::Entry first = atlas.find(lookOf(U'a'));
    EXPECT_EQ(atlas.find(lookOf(U'b')).page, first.page);
    EXPECT_EQ(atlas.find(lookOf(U'a')).source, first.source);
    EXPECT_EQ(atlas.find(lookOf(U' ')).page, nullptr);

    GlyphLook fading = lookOf(U'■', 300);
    for (int frame = 0; frame < 120; ++frame) {
        atlas.trim();
        ++fading.colors.top.r;
        atlas.find(fading);
        ASSERT_LT(atlas.pageCount(), 24U);
    }
}

}  // namespace
}  // namespace tamakaze
