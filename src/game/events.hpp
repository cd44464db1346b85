#pragma once

// The events that the engine sends to scripts. The values are those of ph3's EV_ constants.
namespace tamakaze::event {

enum Type : int {
    RequestLife = 1,
    RequestTimer,
    RequestIsSpell,
    RequestIsLastSpell,
    RequestIsDurableSpell,
    RequestSpellScore,
    RequestReplayAreas,
    Timeout,
    StartBossSpell,
    GainSpell,
    StartBossStep,
    EndBossStep,
    PlayerShootdown,
    PlayerSpell,
    PlayerRebirth,
    PauseEnter,
    PauseLeave,
    DeleteShotImmediate,
    DeleteShotToItem,
    DeleteShotFade,
    RequestSpell = 1000,
    Graze,
    Hit,
    GetItem = 1100,
    TrackEnd = 3000,  // This and the next are our own.
    SpriteTick,
};

}  // namespace tamakaze::event
