#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "script/compiler.hpp"
#include "script/machine.hpp"

namespace tamakaze::script {

/// Runs scripts with no game around them. Besides a few of the language's own, its built-ins are:
///   Log(value)     adds a word to `log`
///   Any(value)     gives its argument, and hides the type from the compiler
///   Real(x)        gives its argument, as a native that takes a real does
///   Nothing()      gives no value
///   Notify(value)  calls `onNotify`, and gives its argument
class Rig : public Host, private Includes {
public:
    explicit Rig(std::string main) : files{{"main.dnh", std::move(main)}} {}

    /// Runs the top level, `@Initialize`, and `@MainLoop` for each frame. Gives the error as users see it, or nothing.
    std::string play(int frames = 0);
    std::string disassembly();

    void onLongRun() override { onCheck(); }

    std::map<std::string, std::string> files;
    Optimisation optimisation = Optimisation::Full;
    std::int64_t mostSteps = limits::scriptSteps;
    std::function<void()> onNotify = [this] { machine->run(Event::Event); };
    std::function<void()> onCheck = [] {};

    std::string log;
    std::unique_ptr<Machine> machine;

private:
    std::shared_ptr<const Program> compile();
    std::string resolve(std::string_view written, const std::string& includer) override;
    File read(const std::string& path) override { return {path, files.at(path)}; }
};

}  // namespace tamakaze::script
