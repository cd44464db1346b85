#pragma once

#include <optional>
#include <span>

#include "script/library.hpp"
#include "script/source.hpp"

namespace tamakaze::script {

/// Hears what can be told about a script without running it. See `Compiler::examine`.
class Examiner {
public:
    /// An argument, with its value if that is always the same.
    struct Argument {
        Site site;
        std::optional<Value> value;
    };

    virtual ~Examiner() = default;

    virtual void error(const Diagnostic& diagnostic) = 0;
    virtual void includes(const SourceFile& file) = 0;
    virtual void declaresUnknownEvent(std::string_view name, Site site) = 0;
    /// Each mention of a built-in name.
    virtual void uses(const Builtin& builtin, Site site) = 0;
    /// Each call of a native function in code that can be reached.
    virtual void calls(const Builtin& native, std::span<const Argument> arguments) = 0;
    /// What a native without arguments always gives when it is called in that file, if there is such a value.
    virtual std::optional<Value> resultOf(const Builtin& native, const SourceFile& file) = 0;
};

}  // namespace tamakaze::script
