#pragma once

#include <cstdlib>
#include <string>

namespace tamakaze {

/// Our folder in one of the XDG base directories. It ends in `/`, and need not exist.
inline std::string userFolder(const char* variable, const char* defaultInHome) {
    // The specification has an empty or relative value ignored.
    const char* named = std::getenv(variable);
    const char* home = std::getenv("HOME");
    return (named && *named == '/' ? named : std::string(home ? home : ".") + '/' + defaultInHome) + "/tamakaze/";
}

}  // namespace tamakaze
