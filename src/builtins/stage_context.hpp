#pragma once

#include "builtins/context.hpp"
#include "game/stage.hpp"

// Parameters for built-ins whose audience is within `audience::inStage`.
namespace tamakaze::builtins {

template <>
struct Supplied<Field> {
    static Field& from(script::Host& host) { return fieldOf(scriptOf(host).world); }
};

template <>
struct Supplied<Items> {
    static Items& from(script::Host& host) { return Supplied<Field>::from(host).items; }
};

/// The side whose shots a script makes.
inline Side sideOf(const Script& script) { return script.kind == ScriptKind::Player ? Side::Player : Side::Enemy; }

/// Puts a shot of the script's into play, with no motion yet.
/// ph3 quirk: but for CreatePlayerShotA1, it learns its side last, and so takes its spin from the enemy's sheet.
inline ObjShot fire(Script& script, ObjectKind kind, Vec2 position, int graphic, int delay,
                    Side spinsAs = Side::Enemy) {
    Field& field = fieldOf(script.world);
    return {field, field.shots.fire({kind, sideOf(script), script.id, spinsAs}, position, graphic, delay).id};
}

}  // namespace tamakaze::builtins
