#include "game/script.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/work.hpp"
#include "game/game.hpp"
#include "game/stage.hpp"

namespace tamakaze {
namespace {

/// Counts the scripts that are running inside one another, each of which takes native stack.
class NestedRun {
public:
    explicit NestedRun(int& depth) : depth_(depth) {
        if (depth_ == limits::nestedScripts) {
            throw Fault(fmt::format("scripts and events are nested more than {} deep", limits::nestedScripts));
        }
        ++depth_;
    }
    ~NestedRun() { --depth_; }

private:
    int& depth_;
};

}  // namespace

Script::Script(ScriptList& owner, ScriptKind scriptKind, std::string scriptPath)
    : game(owner.game),
      list(owner),
      world(owner.world),
      stage(owner.stage),
      id(game.nextScriptId()),
      kind(scriptKind),
      path(std::move(scriptPath)),
      machine_(game.sources.compile(path, audience::of(kind)), *this) {
    work::count(work::script);
}

Script::~Script() = default;

void Script::load() {
    const NestedRun nested(game.scriptDepth);
    machine_.runTopLevel();
    machine_.run(script::Event::Loading);
}

void Script::run(script::Event block) {
    const NestedRun nested(game.scriptDepth);
    machine_.run(block);
}

Value Script::notify(int type, std::span<const Value> withArguments) {
    if (!hearsEvents()) return {};
    const int outerType = std::exchange(eventType, type);
    Value outerResult = std::exchange(result, {});
    // ph3 quirk: an outer event gets its type back, but not its arguments.
    eventArguments.assign(withArguments.begin(), withArguments.end());
    run(script::Event::Event);
    eventType = outerType;
    return std::exchange(result, std::move(outerResult));
}

void Script::onLongRun() { game.onWork({}); }

script::Tracer* Script::tracer() const { return game.tracer; }

Random& Script::random() {
    if (stage) return stage->field.random;
    if (!ownRandom_) ownRandom_ = std::make_unique<Random>(game.nextScriptSeed());
    return *ownRandom_;
}

Fault Script::fault(std::string message) const {
    return Fault({.where = {game.folder.shortName(path), 1, 1}, .message = std::move(message)});
}

}  // namespace tamakaze
