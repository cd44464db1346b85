#pragma once

#include <string>
#include <string_view>
#include <vector>

// Scripts hold text as UTF-16, as ph3 does. Everywhere else, a std::string of text is UTF-8.
namespace tamakaze {

std::string toUtf8(std::u16string_view text);
std::u16string toUtf16(std::string_view text);

/// For comparing names without regard to letter case.
std::string foldCase(std::string_view text);

/// The pieces between any of the separators, without the empty ones.
std::vector<std::u16string> split(std::u16string_view text, std::u16string_view separators);

/// In any writing system.
bool isLetterOrDigit(char32_t character);

/// Whether a character takes two cells of a terminal.
bool isFullWidth(char32_t character);

/// Replaces control codes other than tab and line feed, so that a game's text cannot steer a terminal.
std::string printable(std::string_view text);

/// The same for JSON, which may hold DEL and the C1 codes as they are. It still means what it did.
std::string printableJson(std::string_view json);

}  // namespace tamakaze
