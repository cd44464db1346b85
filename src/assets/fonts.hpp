#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tamakaze/geometry.hpp"

namespace tamakaze {

/// A typeface at one size.
struct Font {
    std::uint16_t face = 0;  ///< 0 is the fallback.
    std::int16_t size = 0;   ///< The height of a line; if negative, of the em square.
    bool bold = false;

    friend bool operator==(Font, Font) = default;
};

/// How much of each pixel a character covers, in rows from the top.
struct Ink {
    IntRect box;  ///< From the top left of the character's cell.
    std::vector<std::uint8_t> coverage;
};

/// The fonts that a game has installed, and one fallback for every other name. No other font of the system is used,
/// so that text measures the same on every machine. Nothing is loaded until text is first measured.
class Fonts {
public:
    static constexpr const char* fallbackName = "VL Gothic";

    /// Where the system has that font. Throws a Fault if it has none.
    static std::string fallbackFile();

    Fonts();
    ~Fonts();

    /// Adds the faces in a font file. Throws a Fault with no place if it has none.
    void install(std::string bytes);

    /// How many files have been installed.
    std::size_t installedCount() const { return installedCount_; }

    Font find(std::u16string_view name, int size, bool bold);

    /// How far the character moves the pen, and the height of its line.
    Size cell(Font font, char32_t character);

    Ink ink(Font font, char32_t character);

private:
    class Library;
    Library& library();

    std::unique_ptr<Library> library_;
    std::size_t installedCount_ = 0;
};

}  // namespace tamakaze
