#pragma once

#include <string>
#include <string_view>

// Paths as text, where `/` and `\` both separate. Nothing here looks at the disk.
namespace tamakaze {

/// Up to and including the last separator.
std::string_view folderOf(std::string_view path);

std::string_view fileNameOf(std::string_view path);

/// The file's name without its last extension.
std::string_view stemOf(std::string_view path);

/// Removes the text up to the first separator, and that separator. Gives that text.
std::string_view takePart(std::string_view& path);

/// An absolute path with `/` alone, and no `.`, `..` or empty part. A final separator is kept.
std::string tidyPath(std::string_view path);

}  // namespace tamakaze
