#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "script/compiler.hpp"

namespace tamakaze {

class GameFolder;

/// Compiles the scripts of a game's folder.
class Sources : private script::Includes {
public:
    Sources(const GameFolder& folder, const script::Library& library);
    ~Sources() override;

    /// Throws a Fault if the file is missing or faulty.
    std::shared_ptr<const script::Program> compile(const std::string& path, script::Audience audience);
    /// The same, but it tells the examiner of each fault. See `Compiler::examine`.
    void examine(const std::string& path, script::Audience audience, script::Examiner& examiner);

    /// The canonical path of a file that a script was compiled from. Null for any other.
    const std::string* canonicalPathOf(std::string_view path) const;

private:
    struct ReadAhead;

    std::string resolve(std::string_view written, const std::string& includer) override;
    void expect(std::string_view written, const std::string& includer) override;
    File read(const std::string& path) override;

    const GameFolder& folder_;
    script::Compiler compiler_;
    std::map<std::string, std::string> spellings_;  ///< The first path seen for each file, by its key.
    std::set<std::string> inShiftJis_, includedByShiftJis_;
    std::unique_ptr<ReadAhead> ahead_;
};

}  // namespace tamakaze
