#include "assets/text_layout.hpp"

#include <unicode/utf16.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "base/limits.hpp"
#include "base/work.hpp"

namespace tamakaze {
namespace {

using Text = std::u16string_view;

constexpr Text spaces = u" \t";
// ph3 quirk: with tags on, backslashes are lost, and so are the spaces in a tag that is printed.
constexpr Text lostAlways = u"\r\n\t", lostBetweenTags = u"\r\n\t\\", lostInTags = u"\r\n\t ";
constexpr Text neverStartALine = u"」、。";

struct Entity {
    Text spelling;
    char32_t character;
};
constexpr Entity entities[] = {{u"&nbsp;", U' '}, {u"&quot;", U'"'}, {u"&osb;", U'['}, {u"&csb;", U']'}};

void skip(Text& text, Text characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

Text takeUntil(Text& text, Text ends) {
    const Text taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(taken.size());
    return taken;
}

/// Takes the next character that is printed, or gives 0 at the end.
char32_t takeCharacter(Text& text, Text lost = lostAlways) {
    skip(text, lost);
    if (text.empty()) return 0;
    for (const Entity& entity : entities) {
        if (text.front() != u'&' || !text.starts_with(entity.spelling)) continue;
        text.remove_prefix(entity.spelling.size());
        return entity.character;
    }
    std::size_t length = 0;
    char32_t character = 0;
    U16_NEXT(text, length, text.size(), character);
    text.remove_prefix(length);
    return character;
}

/// What stands between a tag's brackets.
class Tag {
public:
    /// Takes a tag off the front of `text`. One that is never closed runs to the end, and has no name.
    explicit Tag(Text& text) {
        bool quoted = false;
        std::size_t end = 1;
        for (; end < text.size() && (quoted || text[end] != u']'); ++end) quoted ^= text[end] == u'"';
        whole_ = text.substr(0, end + 1);
        if (end < text.size()) words_ = text.substr(1, end - 1);
        text.remove_prefix(whole_.size());
        name_ = takeWord(words_);
    }

    Text whole() const { return whole_; }
    Text name() const { return name_; }

    /// Empty for a key that stands alone.
    std::optional<Text> value(Text key) const {
        for (Text rest = words_; !rest.empty();) {
            const Text word = takeWord(rest);
            const bool assigned = rest.starts_with(u'=');
            const Text found = assigned ? takeWord(rest = rest.substr(1)) : Text();
            if (word == key) return found;
        }
        return {};
    }

private:
    static Text takeWord(Text& text) {
        skip(text, u" \t,");
        const bool quoted = text.starts_with(u'"');
        if (quoted) text.remove_prefix(1);
        const Text word = takeUntil(text, quoted ? u"\"" : u" \t,=");
        if (quoted && !text.empty()) text.remove_prefix(1);
        skip(text, spaces);
        return word;
    }

    Text whole_, name_, words_;
};

int sizeIn(Text digits) {
    const bool negative = digits.starts_with(u'-');
    skip(digits, u"+-");
    int size = 0;
    for (const char16_t digit : digits) {
        if (digit < u'0' || digit > u'9') break;
        size = std::min(size * 10 + (digit - u'0'), limits::fontSize);
    }
    return negative ? -size : size;
}

class Typesetter {
public:
    Typesetter(const TextFormat& format, Fonts& fonts, TextLayout& layout)
        : format_(format), fonts_(fonts), layout_(layout), font_(fontOfSize(format.fontSize)) {
        layout.glyphs.clear();
        layout.lineLengths.clear();
        layout.width = layout.height = 0;
        layout.box = {};
    }

    void setTagged(Text text) {
        // ph3 quirk: spaces are lost at the start of a text and after a tag.
        for (skip(text, spaces); !text.empty() && !full_; skip(text, spaces)) {
            text.front() == u'[' ? obey(Tag(text)) : print(takeUntil(text, u"["), lostBetweenTags);
        }
        if (line_.length > 0 && !full_) endLine(0);
        addBorder();
    }

    void setPlain(Text text) {
        print(text);
        const double width = layout_.width, height = layout_.height;
        if (line_.length > 0 && !full_) endLine(0);
        // ph3 quirk: with tags off, the last line is left out of the totals.
        layout_.width = width;
        layout_.height = height;
        addBorder();
    }

private:
    struct Line {
        std::size_t firstGlyph = 0;
        int length = 0;
        double width = 0, height = 0;
        double pen = 0;
        Rect box;
    };

    Font fontOfSize(int size) const { return fonts_.find(format_.fontName, size, format_.bold); }

    int borderOf(int width) const {
        return format_.border == Border::None ? 0 : std::clamp(width, 0, limits::textBorderWidth);
    }

    void obey(const Tag& tag) {
        if (tag.name() == u"r") {
            if (line_.height == 0) print(u" ");
            if (!full_) endLine(format_.linePitch);
        } else if (tag.name() == u"font") {
            const auto size = tag.value(u"size");
            font_ = fontOfSize(size && !tag.value(u"clear") ? sizeIn(*size) : format_.fontSize);
        } else if (tag.name() == u"ruby") {
            printRuby(tag.value(u"rb").value_or(Text()), tag.value(u"rt").value_or(Text()));
        } else {
            print(tag.whole(), lostInTags);
        }
    }

    void print(Text text, Text lost = lostAlways) {
        char32_t next = takeCharacter(text, lost);
        while (next != 0 && !full_) {
            const char32_t character = next;
            next = takeCharacter(text, lost);
            if (makeRoom(character, next)) printCharacter(character);
        }
    }

    double widthOf(Size cell) const { return 1.0 * cell.width + borderOf(format_.borderWidth) + format_.sidePitch; }

    /// Starts a new line if the character needs one. False if it would fall below the maximum height.
    bool makeRoom(char32_t character, char32_t next) {
        const Size cell = fonts_.cell(font_, character);
        const bool keepsNext = next <= 0xffff && neverStartALine.find(static_cast<char16_t>(next)) != Text::npos;
        const double needed = widthOf(cell) + (keepsNext ? fonts_.cell(font_, next).width : 0);
        if (line_.length > 0 && line_.width + needed >= format_.maxWidth) endLine(format_.linePitch);
        full_ = layout_.height + cell.height > format_.maxHeight;
        if (full_) layout_.glyphs.resize(line_.firstGlyph);
        return !full_;
    }

    void printCharacter(char32_t character) {
        const Size cell = fonts_.cell(font_, character);
        line_.pen += place(character, font_, format_.borderWidth, {line_.pen, 0}) + format_.sidePitch;
        line_.width += widthOf(cell);
        line_.height = std::max<double>(line_.height, cell.height);
        ++line_.length;
    }

    /// Gives the step to the next character.
    double place(char32_t character, Font font, int borderWidth, Vec2 corner) {
        const int border = borderOf(borderWidth);
        const Size cell = fonts_.cell(font, character);
        layout_.glyphs.push_back({character, font, border, corner});
        include(line_.box,
                {corner.x, corner.y, corner.x + cell.width + 2 * border, corner.y + cell.height + 2 * border});
        // ph3 quirk: a border's width with no border type draws characters closer together than it measures them.
        return cell.width + (format_.border == Border::None ? -1.0 * borderWidth : border);
    }

    /// Spreads the reading, at half size and in bold, above the start of the base.
    void printRuby(Text base, Text reading) {
        std::int64_t baseWidth = 0;
        Text rest = base;
        const char32_t first = takeCharacter(rest);
        for (char32_t c = first; c != 0; c = takeCharacter(rest)) baseWidth += fonts_.cell(font_, c).width;
        if (first != 0 && !makeRoom(first, 0)) return;

        const Font small = fonts_.find(format_.fontName, format_.fontSize / 2, true);
        const auto gap = std::max<std::int64_t>(baseWidth / std::max(halfWidthLength(reading), 1) - small.size, 0);
        Vec2 corner{line_.pen + half(static_cast<double>(gap)), -1.0 * small.size};
        while (const char32_t character = takeCharacter(reading, lostBetweenTags)) {
            corner.x += place(character, small, format_.borderWidth / 2, corner) + static_cast<double>(gap);
        }
        print(base);
    }

    void endLine(int pitch) {
        // ph3 quirk: a line is counted if it fits, but drawn only if the gap below it fits too.
        if (layout_.height + line_.height + format_.linePitch > format_.maxHeight) {
            layout_.glyphs.resize(line_.firstGlyph);
        } else {
            const Vec2 shift{indent(), layout_.height};
            for (std::size_t i = line_.firstGlyph; i < layout_.glyphs.size(); ++i) {
                layout_.glyphs[i].corner = layout_.glyphs[i].corner + shift;
            }
            const Rect& box = line_.box;
            include(layout_.box, {box.left + shift.x, box.top + shift.y, box.right + shift.x, box.bottom + shift.y});
        }
        layout_.lineLengths.push_back(line_.length);
        layout_.width = std::max(layout_.width, line_.width);
        layout_.height += line_.height + pitch;
        line_ = {.firstGlyph = layout_.glyphs.size()};
    }

    double indent() const {
        if (format_.alignment == Alignment::Center) return half(format_.maxWidth) - half(line_.width);
        return format_.alignment == Alignment::Right ? format_.maxWidth - line_.width : 0;
    }

    void addBorder() {
        layout_.width += borderOf(format_.borderWidth);
        layout_.height += borderOf(format_.borderWidth);
    }

    static double half(double length) { return std::trunc(length / 2); }

    static void include(Rect& box, const Rect& more) {
        box = {std::min(box.left, more.left), std::min(box.top, more.top), std::max(box.right, more.right),
               std::max(box.bottom, more.bottom)};
    }

    const TextFormat& format_;
    Fonts& fonts_;
    TextLayout& layout_;
    Font font_;
    Line line_;
    bool full_ = false;
};

}  // namespace

void layOutText(std::u16string_view text, const TextFormat& format, Fonts& fonts, TextLayout& layout) {
    text = text.substr(0, std::min(text.find(u'\0'), limits::textCharacters));
    work::count(text.size() * work::laidOutCharacter);
    Typesetter typesetter(format, fonts, layout);
    format.readsTags ? typesetter.setTagged(text) : typesetter.setPlain(text);
}

int halfWidthLength(std::u16string_view text) {
    // Windows calls only printable ASCII and the half-width forms half-width.
    const auto isWide = [](char16_t c) { return !((c >= 0x20 && c < 0x7f) || (c >= 0xff61 && c <= 0xffdc)); };
    return static_cast<int>(text.size() + std::count_if(text.begin(), text.end(), isWide));
}

}  // namespace tamakaze
