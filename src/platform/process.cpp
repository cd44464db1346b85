#include "platform/process.hpp"

#include <link.h>
#include <malloc.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <fstream>
#include <map>

namespace tamakaze {
namespace {

/// A signal has no context, and may come on any thread.
std::atomic<bool> interrupted = false;

std::size_t residentBytes() {
    std::size_t all = 0, resident = 0;
    std::ifstream("/proc/self/statm") >> all >> resident;
    return resident * sysconf(_SC_PAGESIZE);
}

std::size_t peakBytes() {
    rusage usage{};
    getrusage(RUSAGE_THREAD, &usage);
    return static_cast<std::size_t>(usage.ru_maxrss) << 10;
}

}  // namespace

struct Interruptions::Before {
    std::map<int, struct sigaction> actions;
};

Interruptions::Interruptions() : before_(std::make_unique<Before>()) {
    interrupted = false;
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ}) {
        struct sigaction action {
        }, &before = before_->actions[number];
        action.sa_handler = [](int) { interrupted = true; };
        action.sa_flags = static_cast<int>(number == SIGINT ? SA_RESTART | SA_RESETHAND : SA_RESTART);
        if (number == SIGXFSZ) action.sa_handler = SIG_IGN;  // A write past `ulimit -f` then fails like any other.
        sigaction(number, &action, &before);
        if (number == SIGHUP && before.sa_handler == SIG_IGN) sigaction(number, &before, nullptr);  // Under nohup.
    }
}

Interruptions::~Interruptions() {
    for (const auto& [number, action] : before_->actions) sigaction(number, &action, nullptr);
}

bool Interruptions::haveCome() { return interrupted; }

MemoryGauge::MemoryGauge() : atFirst_(residentBytes()) {}

bool MemoryGauge::isPast(std::size_t bytes) const {
    const std::size_t most = atFirst_ + bytes;
    if (peakBytes() <= most || residentBytes() <= most) return false;
    malloc_trim(0);  // What an earlier game has freed is not this one's.
    return residentBytes() > most;
}

bool isTerminal(Output output) { return isatty(output == Output::Standard ? STDOUT_FILENO : STDERR_FILENO) != 0; }

std::vector<std::string> loadedLibraries() {
    std::vector<std::string> paths;
    const auto add = [](dl_phdr_info* loaded, std::size_t /*size*/, void* list) {
        if (*loaded->dlpi_name) static_cast<std::vector<std::string>*>(list)->emplace_back(loaded->dlpi_name);
        return 0;
    };
    dl_iterate_phdr(add, &paths);
    return paths;
}

bool runProgram(std::vector<std::string> command) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
    pid_t child = 0;
    int status = 0;
    return posix_spawnp(&child, arguments[0], nullptr, nullptr, arguments.data(), environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace tamakaze
