#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "script/library.hpp"

namespace tamakaze::script {

class Examiner;
struct Program;

/// Where the compiler gets its files. A path is canonical: one file has one path.
class Includes {
public:
    struct File {
        std::string name;  ///< What to call it in errors.
        std::string text;  ///< UTF-8, with no byte order mark.
    };

    virtual ~Includes() = default;

    /// The path that `#include "written"` means in the file at `includer`. Throws a Fault if there is none.
    virtual std::string resolve(std::string_view written, const std::string& includer) = 0;
    /// A hint that the file which such an include means will soon be read.
    virtual void expect(std::string_view /*written*/, const std::string& /*includer*/) {}
    /// Throws a Fault if the file is missing.
    virtual File read(const std::string& path) = 0;
};

/// Plain code makes no use of types, inlining or fused instructions. Tests hold the optimised code to its results.
enum class Optimisation { None, Full };

/// Turns scripts into programs. It reads each file once, and compiles each script once for an audience.
class Compiler {
public:
    /// Both must outlive the compiler, and the library its programs too.
    Compiler(const Library& library, Includes& includes, Optimisation optimisation = Optimisation::Full);
    ~Compiler();

    /// Throws a Fault at the script's first error.
    std::shared_ptr<const Program> compile(const std::string& path, Audience audience);

    /// Tells of all the errors that can be told apart, and of what the script calls. Makes no program.
    void examine(const std::string& path, Audience audience, Examiner& examiner);

    /// Drops all that was cached, for when files have changed. Programs in use stay valid.
    void forget();

private:
    struct Cache;

    const Library& library_;
    Includes& includes_;
    Optimisation optimisation_;
    std::unique_ptr<Cache> cache_;
};

}  // namespace tamakaze::script
