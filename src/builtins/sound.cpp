#include "assets/sound.hpp"

#include "builtins/areas.hpp"
#include "builtins/context.hpp"
#include "game/game.hpp"
#include "world/world.hpp"

namespace tamakaze::builtins {
namespace {

struct SoundObject : Object {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::Sound; }

    void onRemove(World& /*world*/) override { voice.letGo(); }

    VoiceHold voice;
    PlayStyle style;
};

}  // namespace

/// Null for an id that is dead, or of another kind.
template <>
struct Argument<SoundObject*> {
    static SoundObject* from(script::Host& host, ObjectId id) { return scriptOf(host).world.find<SoundObject>(id); }
};

namespace {

// These act on the sounds that the calling script has loaded, and ignore any other path.

bool loadSound(Script& script, std::string_view path) {
    VoiceHold& voice = script.sounds[script.game.folder.key(path)];
    if (voice) return true;
    script.game.onWork(path);
    voice = script.game.sounds.load(path);
    return static_cast<bool>(voice);
}

Voice* loadedBy(Script& script, std::string_view path) {
    const auto found = script.sounds.find(script.game.folder.key(path));
    return found == script.sounds.end() ? nullptr : found->second.get();
}

void play(Voice* voice, SoundDivision division, const PlayStyle& style) {
    if (!voice) return;
    voice->setDivision(division);
    voice->play(style);
}

void bindLoadedSounds(const Binder& api) {
    api.bind<loadSound>("LoadSound(path)");
    api.bind<[](Script& script, std::string_view path) { script.sounds.erase(script.game.folder.key(path)); }>(
        "RemoveSound(path)");
    api.bind<[](Script& script, std::string_view path, double start, double end) {
        play(loadedBy(script, path), SoundDivision::Music, {.loops = true, .loopStart = start, .loopEnd = end});
    }>("PlayBGM(path, loopStart, loopEnd)");
    api.bind<[](Script& script, std::string_view path) { play(loadedBy(script, path), SoundDivision::Effect, {}); }>(
        "PlaySE(path)");
    api.bind<[](Script& script, std::string_view path) {
        if (Voice* voice = loadedBy(script, path)) voice->stop();
    }>("StopSound(path)");
}

std::optional<bool> loadObject(Game& game, SoundObject* object, std::string_view path) {
    if (!object) return std::nullopt;
    game.onWork(path);
    object->voice = game.sounds.share(path);
    return static_cast<bool>(object->voice);
}

/// ph3 quirk: until an object has loaded a sound, it ignores every setting.
bool isLoaded(const SoundObject* object) { return object && object->voice; }

template <auto setter, class Setting>
void setOnVoice(SoundObject* object, Setting setting) {
    if (isLoaded(object)) (object->voice.get()->*setter)(setting);
}

template <bool PlayStyle::*flag>
void setFlag(SoundObject* object, bool on) {
    if (isLoaded(object)) object->style.*flag = on;
}

void setLoopTime(SoundObject* object, double start, double end) {
    if (!isLoaded(object)) return;
    object->style.loopStart = start;
    object->style.loopEnd = end;
}

void setLoopSamples(SoundObject* object, double start, double end) {
    if (!isLoaded(object)) return;
    const int rate = object->voice->sound().framesPerSecond();
    setLoopTime(object, start / rate, end / rate);
}

template <auto getter, class Answer>
std::optional<Answer> askVoice(SoundObject* object) {
    if (!object) return std::nullopt;
    return object->voice ? (object->voice.get()->*getter)() : Answer();
}

}  // namespace

void bindSound(const Binder& api) {
    api.constant("SOUND_BGM", SoundDivision::Music);
    api.constant("SOUND_SE", SoundDivision::Effect);
    api.constant("SOUND_VOICE", SoundDivision::Speech);

    bindLoadedSounds(api);
    api.bind<[](Script& script) { return script.world.create<SoundObject>(ObjectKind::Sound, script.id).id; }>(
        "ObjSound_Create()");
    api.bind<loadObject>("ObjSound_Load(sound, path)");
    api.bind<[](SoundObject* object) {
        if (isLoaded(object)) object->voice->play(object->style);
    }>("ObjSound_Play(sound)");
    api.bind<[](SoundObject* object) {
        if (isLoaded(object)) object->voice->stop();
    }>("ObjSound_Stop(sound)");
    api.bind<setOnVoice<&Voice::setVolume, double>>("ObjSound_SetVolumeRate(sound, volume)");
    api.bind<setOnVoice<&Voice::setPan, double>>("ObjSound_SetPanRate(sound, pan)");
    api.bind<setOnVoice<&Voice::setFade, double>>("ObjSound_SetFade(sound, volumePerSecond)");
    api.bind<setOnVoice<&Voice::setDivision, SoundDivision>>("ObjSound_SetSoundDivision(sound, division)");
    api.bind<setFlag<&PlayStyle::loops>>("ObjSound_SetLoopEnable(sound, loops)");
    api.bind<setFlag<&PlayStyle::resumes>>("ObjSound_SetRestartEnable(sound, resumes)");
    api.bind<setLoopTime>("ObjSound_SetLoopTime(sound, start, end)");
    api.bind<setLoopSamples>("ObjSound_SetLoopSampleCount(sound, start, end)");
    api.bind<askVoice<&Voice::isPlaying, bool>>("ObjSound_IsPlaying(sound)");
    api.bind<askVoice<&Voice::volume, double>>("ObjSound_GetVolumeRate(sound)");
}

}  // namespace tamakaze::builtins
