#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

// What the operating system knows of this program.
namespace tamakaze {

/// While it lasts, SIGINT, SIGTERM and SIGHUP only ask the run to end. A second SIGINT ends the program at once.
class Interruptions {
public:
    Interruptions();
    ~Interruptions();

    static bool haveCome();

private:
    struct Before;
    std::unique_ptr<Before> before_;
};

/// Measures from what the program had when this was made.
class MemoryGauge {
public:
    MemoryGauge();

    /// Cheap until the answer has once been yes.
    bool isPast(std::size_t bytes) const;

private:
    std::size_t atFirst_;
};

enum class Output { Standard, Errors };
bool isTerminal(Output output);

/// The paths of the shared libraries.
std::vector<std::string> loadedLibraries();

/// Looks for it in PATH, with no shell, and waits for it. Gives whether it succeeded.
bool runProgram(std::vector<std::string> command);

}  // namespace tamakaze
