#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "script/site.hpp"

namespace tamakaze {
class Value;
}

namespace tamakaze::script {

struct Builtin;
class Host;
struct Program;
class Runtime;

/// The `@` blocks that the game runs.
enum class Event { Loading, Initialize, MainLoop, Finalize, Event };

/// Watches scripts run. It must run none, and change nothing that they can see.
class Tracer {
public:
    virtual ~Tracer() = default;

    /// As a top level or an `@` block starts.
    virtual void runBegins() = 0;
    /// As a native returns.
    virtual void called(Host& host, const Builtin& native, Site site, const Value& result) = 0;
};

struct WaitingTask {
    std::string_view name;
    std::vector<Site> calls;  ///< From its `yield` out to the task's own line.
    std::uint64_t turnsAsleep = 0;
};

/// What a script is to the game. Natives get it back from the machine, and cast it to their own kind.
class Host {
public:
    virtual ~Host() = default;

    /// Called during a long run, up to a few thousand times a second, so that the game can look at its window.
    /// It must run no script. Whatever it throws ends the run, and reaches the caller of `Machine::run`.
    virtual void onLongRun() {}

    /// Asked once as each run begins, so that a run with none pays nothing for its calls.
    virtual Tracer* tracer() const { return nullptr; }
};

/// One loaded script: its globals and its tasks.
///
/// A script's error is thrown as a Fault with its place and the calls that led there. A native may throw a Fault
/// with no place, and may run this machine or others. After a Fault the machine runs nothing more.
class Machine {
public:
    /// A run that takes more than `mostSteps` is stopped with a Fault.
    Machine(std::shared_ptr<const Program> program, Host& host, std::int64_t mostSteps = limits::scriptSteps);
    ~Machine();
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;

    /// Call it once, before any event.
    void runTopLevel();
    bool has(Event event) const;
    /// Does nothing if the script has no such block, or before its top level has ended and so set its globals.
    void run(Event event);

    /// Whether a run is under way further up the stack. The machine must not be destroyed until it is over.
    bool isRunning() const;
    std::size_t taskCount() const;
    /// In the order started. Only while no run is under way.
    std::vector<WaitingTask> waitingTasks() const;
    /// Whether that canonical path is the script, or one that it includes.
    bool isMadeFrom(const std::string& path) const;
    Host& host() const { return host_; }

    // For natives, while this machine is calling them.
    /// The canonical path of the file that holds the call.
    const std::string& currentFile() const;
    /// A message with the place of the call, and the calls that led there.
    Diagnostic diagnose(Severity severity, std::string message) const;

private:
    friend Runtime;

    Host& host_;
    std::unique_ptr<Runtime> runtime_;
    bool loaded_ = false;
};

}  // namespace tamakaze::script
