#include "script/machine.hpp"

#include <algorithm>

#include "script/runtime.hpp"

namespace tamakaze::script {

Machine::Machine(std::shared_ptr<const Program> program, Host& host, std::int64_t mostSteps)
    : host_(host), runtime_(std::make_unique<Runtime>(std::move(program), *this, mostSteps)) {}

Machine::~Machine() = default;

void Machine::runTopLevel() {
    runtime_->run(0);
    loaded_ = true;
}

bool Machine::has(Event event) const {
    return runtime_->program->events[static_cast<std::size_t>(event)] != Program::none;
}

void Machine::run(Event event) {
    if (loaded_ && has(event)) runtime_->run(runtime_->program->events[static_cast<std::size_t>(event)]);
}

bool Machine::isRunning() const { return runtime_->isRunning(); }

std::size_t Machine::taskCount() const { return runtime_->tasks.size() - 1; }

std::vector<WaitingTask> Machine::waitingTasks() const {
    std::vector<WaitingTask> all;
    for (const Task& task : runtime_->tasks.afterRunning()) all.push_back(runtime_->describe(task));
    return all;
}

bool Machine::isMadeFrom(const std::string& path) const {
    return std::ranges::any_of(runtime_->program->sources.files(),
                               [&](const auto& file) { return file->path == path; });
}

const std::string& Machine::currentFile() const {
    return runtime_->program->sources.fileOf(runtime_->origin().where).path;
}

Diagnostic Machine::diagnose(Severity severity, std::string message) const {
    Diagnostic diagnostic{.severity = severity, .message = std::move(message)};
    runtime_->explain(diagnostic);
    return diagnostic;
}

}  // namespace tamakaze::script
