#include "assets/fonts.hpp"

#include <fmt/core.h>
#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <freetype/ftsnames.h>
#include <freetype/ttnameid.h>
#include <freetype/tttables.h>

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <utility>

#include "base/diagnostic.hpp"
#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace tamakaze {
namespace {

template <auto release>
struct Releaser {
    void operator()(auto* resource) const { release(resource); }
};
template <class T, auto release>
using Owned = std::unique_ptr<T, Releaser<release>>;

constexpr std::uint16_t fallbackFace = 0;
constexpr int subpixels = 64;  // FreeType measures in 64ths of a pixel.
constexpr int largestUnsmoothedSize = 12;
constexpr int defaultSize = 18;  // What Windows gives for size 0.

struct Face {
    Owned<FT_FaceRec, FT_Done_Face> handle;
    std::vector<std::string> names;  ///< With their case folded.
    int currentEm = 0;

    bool isBold() const { return handle->style_flags & FT_STYLE_FLAG_BOLD; }
    bool isItalic() const { return handle->style_flags & FT_STYLE_FLAG_ITALIC; }
};

/// In pixels.
struct Metrics {
    int em, ascent, height;
};

/// Windows knows a face by its family and its full name, in any language.
std::vector<std::string> namesOf(FT_Face face) {
    std::vector<std::string> names;
    if (face->family_name) names.push_back(foldCase(face->family_name));
    for (FT_UInt i = 0; i < FT_Get_Sfnt_Name_Count(face); ++i) {
        FT_SfntName record;
        if (FT_Get_Sfnt_Name(face, i, &record) != 0 || record.platform_id != TT_PLATFORM_MICROSOFT) continue;
        if (record.name_id != TT_NAME_ID_FONT_FAMILY && record.name_id != TT_NAME_ID_FULL_NAME) continue;
        std::u16string name;
        for (FT_UInt at = 0; at + 1 < record.string_len; at += 2) {
            name += static_cast<char16_t>(record.string[at] << 8 | record.string[at + 1]);
        }
        names.push_back(foldCase(toUtf8(name)));
    }
    return names;
}

int scaled(int value, int numerator, int denominator) {
    return static_cast<int>(FT_MulDiv(value, numerator, denominator));
}

/// The fallback stands in for MS Gothic, and takes its proportions: the em square is the whole line.
Metrics fallbackMetrics(int size) {
    const int em = std::abs(size);
    return {em, scaled(em, 220, 256), em};
}

/// MS Gothic gives a whole em to all that CP932 spells with two bytes. The fallback's Greek and Cyrillic are narrower.
bool isWideInMsGothic(char32_t character) {
    return character <= 0xffff && encodeText(toUtf8(std::u16string(1, static_cast<char16_t>(character)))).size() == 2;
}

Metrics metricsOf(FT_Face face, int size) {
    int ascent = face->ascender, height = face->ascender - face->descender;
    const auto* table = static_cast<const TT_OS2*>(FT_Get_Sfnt_Table(face, FT_SFNT_OS2));
    if (table && table->usWinAscent + table->usWinDescent > 0) {
        ascent = table->usWinAscent;
        height = ascent + std::abs(static_cast<std::int16_t>(table->usWinDescent));
    }
    const int units = face->units_per_EM;
    if (height <= 0) height = units;
    int em = size < 0 ? -size : scaled(size, units, height);
    if (size > 0 && scaled(em, height, units) > size) --em;
    em = std::clamp(em, 1, 2 * limits::fontSize);
    const int above = scaled(em, ascent, units), below = scaled(em, height - ascent, units);
    return {em, above, std::min(above + below, 2 * limits::fontSize)};
}

std::uint8_t coverageAt(const FT_Bitmap& bitmap, int x, int y) {
    const unsigned char* row = bitmap.buffer + static_cast<std::ptrdiff_t>(y) * bitmap.pitch;
    if (bitmap.pixel_mode == FT_PIXEL_MODE_MONO) return row[x / 8] & (0x80 >> x % 8) ? 255 : 0;
    const int quarters = (row[x] + 32) / 64;  // ph3 asks Windows for five levels.
    return static_cast<std::uint8_t>(quarters * 255 / 4);
}

}  // namespace

class Fonts::Library {
public:
    Library() : faces_(1) {
        FT_Library library = nullptr;
        if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
        freeType_.reset(library);
    }

    void install(std::string bytes) {
        const std::string& file = files_.emplace_back(std::move(bytes));
        const std::size_t countBefore = faces_.size();
        for (FT_Long index = 0, count = 1; index < count && faces_.size() <= UINT16_MAX; ++index) {
            FT_Face opened = nullptr;
            const auto* data = reinterpret_cast<const FT_Byte*>(file.data());
            if (FT_New_Memory_Face(freeType_.get(), data, static_cast<FT_Long>(file.size()), index, &opened)) break;
            Face face{decltype(Face::handle)(opened), namesOf(opened)};
            count = opened->num_faces;
            if (!opened->charmap && opened->num_charmaps > 0) FT_Set_Charmap(opened, opened->charmaps[0]);
            if (FT_IS_SCALABLE(opened)) faces_.push_back(std::move(face));
        }
        chosen_.clear();
        if (faces_.size() > countBefore) return;
        files_.pop_back();
        throw Fault("it holds no outline font");
    }

    std::uint16_t faceNamed(std::u16string_view name, bool bold) {
        if (faces_.size() == 1) return fallbackFace;
        for (const Choice& choice : chosen_) {
            if (choice.bold == bold && choice.name == name) return choice.face;
        }
        if (chosen_.size() == rememberedChoices) chosen_.clear();
        chosen_.push_back({std::u16string(name), bold, bestFace(foldCase(toUtf8(name)), bold)});
        return chosen_.back().face;
    }

    Size cell(Font font, char32_t character) {
        const std::uint64_t key = std::uint64_t{font.face} << 48 |
                                  std::uint64_t{static_cast<std::uint16_t>(font.size)} << 32 |
                                  std::uint64_t{font.bold} << 31 | character;
        if (const auto known = cells_.find(key); known != cells_.end()) return known->second;
        if (cells_.size() == rememberedCells) cells_.clear();

        const Glyph glyph = load(font, character);
        return cells_[key] = {glyph.advance + glyph.padding + glyph.thickened, glyph.metrics.height};
    }

    Ink ink(Font font, char32_t character) {
        const auto [slot, metrics, advance, padding, thickened] = load(font, character);
        if (!slot) return {};
        if (thickened) FT_Outline_EmboldenXY(&slot->outline, subpixels, 0);
        if (FT_Render_Glyph(slot, isSmooth(font) ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO) != 0) return {};

        const int left = slot->bitmap_left + padding / 2, top = metrics.ascent - slot->bitmap_top;
        const int width = static_cast<int>(slot->bitmap.width), height = static_cast<int>(slot->bitmap.rows);
        Ink result{{left, top, left + width, top + height}};
        result.coverage.reserve(static_cast<std::size_t>(width) * height);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) result.coverage.push_back(coverageAt(slot->bitmap, x, y));
        }
        return result;
    }

private:
    static constexpr std::size_t rememberedChoices = 64, rememberedCells = 1 << 16;

    struct Choice {
        std::u16string name;
        bool bold;
        std::uint16_t face;
    };

    struct Glyph {
        FT_GlyphSlot slot;  ///< Null if the font's data for it is damaged.
        Metrics metrics;
        int advance, padding;  ///< The padding is shared between both sides.
        bool thickened;        ///< Windows makes a bold of a face that has none by widening it one pixel.
    };

    static bool isSmooth(Font font) { return font.size > largestUnsmoothedSize; }

    std::uint16_t bestFace(const std::string& name, bool bold) const {
        std::uint16_t best = fallbackFace;
        int bestScore = -1;
        for (std::size_t i = 1; i < faces_.size(); ++i) {
            const Face& face = faces_[i];
            const int score = (face.isItalic() ? 0 : 2) + (face.isBold() == bold ? 1 : 0);
            if (score <= bestScore || std::find(face.names.begin(), face.names.end(), name) == face.names.end())
                continue;
            best = static_cast<std::uint16_t>(i);
            bestScore = score;
        }
        return best;
    }

    Face& fallback() {
        Face& face = faces_[fallbackFace];
        if (face.handle) return face;

        const std::string path = fallbackFile();
        FT_Face opened = nullptr;
        if (FT_New_Face(freeType_.get(), path.c_str(), 0, &opened) != 0) throw Fault("cannot read the font " + path);
        face.handle.reset(opened);
        return face;
    }

    static FT_UInt indexIn(const Face& face, char32_t character) {
        constexpr char32_t symbolPage = 0xf000;  // Where a symbol font keeps its letters.
        const FT_UInt index = FT_Get_Char_Index(face.handle.get(), character);
        return index != 0 || character > 0xff ? index : FT_Get_Char_Index(face.handle.get(), symbolPage + character);
    }

    Glyph load(Font font, char32_t character) {
        const bool installed = font.face != fallbackFace;
        const Metrics metrics =
            installed ? metricsOf(faces_[font.face].handle.get(), font.size) : fallbackMetrics(font.size);
        Face& face = installed && indexIn(faces_[font.face], character) != 0 ? faces_[font.face] : fallback();
        if (std::exchange(face.currentEm, metrics.em) != metrics.em) {
            FT_Set_Pixel_Sizes(face.handle.get(), 0, metrics.em);
        }
        // Windows moves outlines only as a font's own hints say. The fallback has none, and is sharper with FreeType's.
        const bool fallsBack = &face == &faces_[fallbackFace];
        const FT_Int32 smooth = fallsBack ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_AUTOHINT;
        const FT_Int32 flags = FT_LOAD_NO_BITMAP | (isSmooth(font) ? smooth : FT_LOAD_TARGET_MONO);
        const bool loaded = FT_Load_Glyph(face.handle.get(), indexIn(face, character), flags) == 0;
        // Rounded twice, as on Windows: to 64ths, then to pixels.
        const FT_Pos fine = loaded ? FT_MulFix(face.handle->glyph->linearHoriAdvance, subpixels) : 0;
        const int advance =
            static_cast<int>(std::clamp<FT_Pos>(FT_MulDiv(fine, 1, subpixels), 0, 4 * limits::fontSize));
        const int padding = fallsBack && isWideInMsGothic(character) ? std::max(metrics.em - advance, 0) : 0;
        return {loaded ? face.handle->glyph : nullptr, metrics, advance, padding, font.bold && !face.isBold()};
    }

    Owned<FT_LibraryRec_, FT_Done_FreeType> freeType_;
    std::deque<std::string> files_;  // FreeType reads from these for as long as their faces are open.
    std::vector<Face> faces_;
    std::vector<Choice> chosen_;
    std::unordered_map<std::uint64_t, Size> cells_;
};

std::string Fonts::fallbackFile() {
    using Pattern = Owned<FcPattern, FcPatternDestroy>;
    const Owned<FcConfig, FcConfigDestroy> config(FcInitLoadConfigAndFonts());
    const std::string query = fmt::format("{}:lang=ja:scalable=true", fallbackName);
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(query.c_str())));
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const Pattern match(config ? FcFontMatch(config.get(), wanted.get(), &result) : nullptr);
    FcChar8* path = nullptr;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &path) != FcResultMatch) {
        throw Fault(fmt::format("text needs the font {} (Debian's fonts-vlgothic)", fallbackName));
    }
    return reinterpret_cast<const char*>(path);
}

Fonts::Fonts() = default;
Fonts::~Fonts() = default;

Fonts::Library& Fonts::library() {
    if (!library_) library_ = std::make_unique<Library>();
    return *library_;
}

void Fonts::install(std::string bytes) {
    library().install(std::move(bytes));
    ++installedCount_;
}

Font Fonts::find(std::u16string_view name, int size, bool bold) {
    size = size == 0 ? defaultSize : std::clamp(size, -limits::fontSize, limits::fontSize);
    return {library().faceNamed(name, bold), static_cast<std::int16_t>(size), bold};
}

Size Fonts::cell(Font font, char32_t character) { return library().cell(font, character); }

Ink Fonts::ink(Font font, char32_t character) { return library().ink(font, character); }

}  // namespace tamakaze
