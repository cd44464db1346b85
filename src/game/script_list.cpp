#include "game/script_list.hpp"

#include <algorithm>

#include "game/game.hpp"
#include "world/world.hpp"

namespace tamakaze {
namespace {

/// ph3 quirk: of closed scripts, only those with the highest ids keep their results.
constexpr std::size_t resultsKept = 100;

}  // namespace

Script& ScriptList::compile(std::string_view path, ScriptKind kind) {
    game.onWork(path);
    std::unique_ptr<Script> made;
    timed(game.statistics.compileSeconds,
          [&] { made = std::make_unique<Script>(*this, kind, game.folder.resolve(path)); });
    const ScriptId id = made->id;
    return *(loaded_[id] = std::move(made));
}

Script& ScriptList::load(std::string_view path, ScriptKind kind) {
    Script& script = compile(path, kind);
    script.load();
    return script;
}

Script& ScriptList::loadLater(std::string_view path, ScriptKind kind) {
    return *unloaded_.emplace_back(&compile(path, kind));
}

void ScriptList::finishLoading(ScriptId last) {
    if (last != INT32_MAX && std::ranges::count(unloaded_, last, &Script::id) == 0) return;
    while (!unloaded_.empty() && unloaded_.front()->id <= last) {
        Script& next = *unloaded_.front();
        unloaded_.pop_front();
        next.load();
    }
}

void ScriptList::start(Script& script) {
    finishLoading(script.id);
    if (std::exchange(script.started, true)) return;
    started_.push_back(&script);
    script.run(script::Event::Initialize);
}

void ScriptList::close(Script& script) {
    if (!script.started) return;
    script.closed = true;
    savedResults_[script.id] = script.result;
    if (savedResults_.size() > resultsKept) savedResults_.erase(savedResults_.begin());
    if (script.deletesItsObjects) world.removeOwnedBy(script.id);
}

Script* ScriptList::find(ScriptId id) const {
    const auto found = loaded_.find(id);
    return found == loaded_.end() ? nullptr : found->second.get();
}

Value ScriptList::resultOf(ScriptId id) const {
    if (const Script* script = find(id)) return script->result;
    const auto saved = savedResults_.find(id);
    return saved == savedResults_.end() ? Value() : saved->second;
}

// Both loops go by index, since a script may start others, which they must then reach.

bool ScriptList::run(ScriptKind kind) {
    bool anyClosed = false;
    for (std::size_t i = 0; i < started_.size();) {
        Script& script = *started_[i];
        if (script.kind != kind) {
            ++i;
        } else if (script.closed) {
            script.run(script::Event::Finalize);
            started_.erase(started_.begin() + static_cast<std::ptrdiff_t>(i));
            loaded_.erase(ScriptId{script.id});
            anyClosed = true;
        } else {
            script.run(script::Event::MainLoop);
            anyClosed = anyClosed || script.closed;
            ++i;
        }
    }
    return anyClosed;
}

void ScriptList::notifyAll(int type, std::span<const Value> arguments) {
    for (std::size_t i = 0; i < started_.size(); ++i) {  // NOLINT(modernize-loop-convert)
        if (!started_[i]->closed) started_[i]->notify(type, arguments);
    }
}

}  // namespace tamakaze
