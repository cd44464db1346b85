#pragma once

#include <set>
#include <string>
#include <vector>

#include "formats/sheet.hpp"
#include "script/library.hpp"
#include "script/site.hpp"

namespace tamakaze {

class GameFolder;
class Sources;

/// A file, and what a game takes it for.
struct FileUse {
    enum class Kind { Script, Shots, Items, Shader, Definitions, Map, Other };

    Kind kind = Kind::Other;
    std::string path;               ///< Resolved.
    script::Audience audience = 0;  ///< Of a script.
};

/// What can be learnt of one file without playing it.
struct Survey {
    /// What is a fault only if the rest of the game lacks something.
    struct Need {
        FileUse file;
        Diagnostic ifMissing;
    };
    struct Graphic {
        SheetKind kind;
        int id;
        script::Site site;
    };

    std::vector<Diagnostic> findings;
    std::vector<Diagnostic> notInPh3;
    std::set<std::string> includes;  ///< Resolved.
    std::vector<Need> needs;
    std::vector<Graphic> graphics;
};

/// Compiles a script, and follows the paths and graphic ids that it always gives to built-ins.
Survey surveyScript(const FileUse& script, GameFolder& folder, Sources& sources);

/// Adds what the header of a script that is played by itself names, and what is odd about it.
void surveyHeader(const std::string& path, std::string_view text, const GameFolder& folder, Survey& survey);

/// Warns of a line that looks like a script's first header, in a file that has none.
void surveyLostHeader(const std::string& name, std::string_view text, std::vector<Diagnostic>& findings);

inline Diagnostic asWarning(Diagnostic diagnostic) {
    diagnostic.severity = Severity::Warning;
    return diagnostic;
}

}  // namespace tamakaze
