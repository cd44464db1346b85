#include "files/trial.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <new>

namespace tamakaze {
namespace {

constexpr rlim_t processorSeconds = 6;
/// For a copy that waits on a lock which another thread held at the fork.
constexpr unsigned idleSeconds = 60;

[[noreturn]] void runAsCopy(const std::function<void()>& work) {
    prctl(PR_SET_DUMPABLE, 0);
    const rlimit most{processorSeconds, processorSeconds};
    setrlimit(RLIMIT_CPU, &most);
    alarm(idleSeconds);
    try {
        work();
    } catch (const std::bad_alloc&) {
        _exit(1);
    } catch (...) {
        _exit(0);
    }
    _exit(0);
}

}  // namespace

bool survivesTrial(const std::function<void()>& work) {
    const pid_t copy = fork();
    if (copy == 0) runAsCopy(work);
    int status = 0;
    return copy < 0 || waitpid(copy, &status, 0) != copy || status == 0;
}

}  // namespace tamakaze
