#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "assets/texture.hpp"
#include "base/diagnostic.hpp"
#include "base/random.hpp"
#include "base/value.hpp"
#include "game/voice.hpp"
#include "script/library.hpp"
#include "script/machine.hpp"
#include "tamakaze/obj.hpp"

namespace tamakaze {

class Game;
class ScriptList;
class Stage;

/// Decides when in a tick a script runs, and which built-ins it sees. Boss attacks are system scripts.
enum class ScriptKind { Package, System, Stage, Shot, Item, Player };

namespace audience {
constexpr script::Audience of(ScriptKind kind) {
    return script::Audience{1} << static_cast<int>(kind == ScriptKind::System ? ScriptKind::Stage : kind);
}
constexpr script::Audience package = of(ScriptKind::Package);
constexpr script::Audience shot = of(ScriptKind::Shot);
constexpr script::Audience item = of(ScriptKind::Item);
constexpr script::Audience player = of(ScriptKind::Player);
/// Every script that belongs to a stage.
constexpr script::Audience inStage = of(ScriptKind::Stage) | shot | item | player;
}  // namespace audience

/// One loaded script, and what built-ins need to know about their caller.
class Script final : public script::Host {
public:
    /// Compiles it, and runs nothing.
    Script(ScriptList& owner, ScriptKind scriptKind, std::string scriptPath);
    ~Script() override;

    /// Runs the top level, then `@Loading`.
    void load();
    void run(script::Event block);

    bool hearsEvents() const { return machine_.has(script::Event::Event); }
    /// Runs `@Event`, and gives what it passed to SetScriptResult.
    Value notify(int type, std::span<const Value> withArguments = {});

    const script::Machine& machine() const { return machine_; }

    /// The stage's generator, or else one of its own.
    Random& random();

    /// A fault of the script as a whole, such as a wrong answer to an event.
    Fault fault(std::string message) const;

    Game& game;
    ScriptList& list;
    World& world;
    Stage* const stage;  ///< Null for a script of the package.
    const ScriptId id;
    const ScriptKind kind;
    const std::string path;

    std::vector<Value> arguments;
    Value result;
    int eventType = 0;
    std::vector<Value> eventArguments;
    std::map<std::string, VoiceHold> sounds;  ///< From LoadSound, by the key of the path.
    std::vector<TextureRef> heldTextures;     ///< From LoadTexture and CreateRenderTarget.
    bool deletesItsObjects = false;
    bool started = false;
    bool closed = false;

private:
    void onLongRun() override;
    script::Tracer* tracer() const override;

    std::unique_ptr<Random> ownRandom_;
    script::Machine machine_;
};

}  // namespace tamakaze
