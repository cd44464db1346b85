#pragma once

#include <deque>
#include <map>
#include <memory>
#include <vector>

#include "game/script.hpp"

namespace tamakaze {

/// The scripts of the package, or of one stage. They can name only each other.
class ScriptList {
public:
    ScriptList(Game& owner, World& objects, Stage* ofStage) : game(owner), world(objects), stage(ofStage) {}

    Script& load(std::string_view path, ScriptKind kind);
    /// Compiles it now, and leaves its top level and `@Loading` to `finishLoading`.
    /// ph3 quirk: its loading thread gets to a script only after the caller has gone on, say to set its arguments.
    Script& loadLater(std::string_view path, ScriptKind kind);
    /// Loads what was left for later, in order, up to that script. Call it at the latest when a tick ends.
    void finishLoading(ScriptId last = INT32_MAX);
    /// Does nothing to a script that was started before.
    void start(Script& script);
    /// Only marks it: it runs `@Finalize` and goes at its next turn.
    void close(Script& script);

    /// Null once a script is gone.
    Script* find(ScriptId id) const;
    /// In the order started.
    std::span<Script* const> started() const { return started_; }
    Value resultOf(ScriptId id) const;

    /// Gives each started script of a kind its turn. Returns whether any was or is now closed.
    bool run(ScriptKind kind);

    /// Sends an event to each open script, in the order started.
    void notifyAll(int type, std::span<const Value> arguments = {});

    Game& game;
    World& world;
    Stage* const stage;

private:
    Script& compile(std::string_view path, ScriptKind kind);

    std::map<ScriptId, std::unique_ptr<Script>> loaded_;
    std::deque<Script*> unloaded_;
    std::vector<Script*> started_;
    std::map<ScriptId, Value> savedResults_;
};

}  // namespace tamakaze
