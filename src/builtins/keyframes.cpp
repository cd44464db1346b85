#include <fmt/core.h>

#include "builtins/areas.hpp"
#include "builtins/scenery.hpp"
#include "game/events.hpp"
#include "world/tracks/names.hpp"

namespace tamakaze::builtins {
namespace {

/// Added to a target.
constexpr int relativeBit = 16, deletesBit = 32, notifiesBit = 64;

/// A target and its options.
struct Aim {
    TrackTarget target;
    int bits;
};

Easing easingOf(double number) { return static_cast<Easing>(std::clamp(math::toInt(number), -1, 255)); }

Keyframe keyOf(std::span<const Value> parts, std::size_t valueCount) {
    return {math::toInt(parts[0].toReal()), parts[1].toReal(), valueCount == 2 ? parts[2].toReal() : 0,
            parts.size() > valueCount + 1 ? easingOf(parts.back().toReal()) : Easing::Linear};
}

/// From an array of keys, or all their numbers in one array.
Track trackOf(const Value& array, TrackTarget target) {
    const std::size_t valueCount = valueCountOf(target), width = valueCount + 1;
    const auto refuse = [&](std::string cause) {
        return Fault({.message = std::move(cause),
                      .notes = {fmt::format("a key of this target is [time, {}], and perhaps an easing",
                                            valueCount == 2 ? "x, y" : "value")}});
    };
    if (array.size() == 0 || array.isText()) throw refuse("a track needs an array with at least one key");
    const std::span<const Value> elements = array.elements();
    const bool isFlat = !elements.front().isArray();
    if (isFlat && elements.size() % width != 0) {
        throw refuse(fmt::format("{} numbers do not make keys of {} each", elements.size(), width));
    }
    std::vector<Keyframe> keys(isFlat ? elements.size() / width : elements.size());
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (!isFlat && (elements[i].isText() || (elements[i].size() != width && elements[i].size() != width + 1))) {
            throw refuse(fmt::format("key {} is not an array of {} or {} numbers", i, width, width + 1));
        }
        keys[i] = keyOf(isFlat ? elements.subspan(i * width, width) : elements[i].elements(), valueCount);
    }
    return Track(keys);
}

TrackOptions optionsOf(const Script& script, Aim aim, int loops) {
    TrackOptions options{loops, (aim.bits & relativeBit) != 0, (aim.bits & deletesBit) != 0};
    if (aim.bits & notifiesBit) {
        options.onEnd = [notify = Notifier(script), target = aim.target](ObjAnim object) {
            notify(event::TrackEnd, {Value(object.id()), Value(static_cast<int>(target))});
        };
    }
    return options;
}

void refuseVariable(Aim aim) {
    if (aim.target == TrackTarget::Variable)
        throw Fault("name the variable: use ObjAnim_PlayValue or DefineValueTrack");
}

void play(Script& script, ObjAnim object, Aim aim, const Value& keys, int loops) {
    refuseVariable(aim);
    object.play(aim.target, trackOf(keys, aim.target), optionsOf(script, aim, loops));
}

void playValue(Script& script, ObjAnim object, std::u16string_view key, int bits, const Value& keys, int loops) {
    TrackOptions options = optionsOf(script, {TrackTarget::Variable, bits}, loops);
    options.variable = key;
    object.play(TrackTarget::Variable, trackOf(keys, TrackTarget::Variable), options);
}

void tween(Script& script, ObjAnim object, Aim aim, int frames, Vec2 goal, double easing) {
    refuseVariable(aim);
    object.tween(aim.target, {-std::max(frames, 0), goal.x, goal.y, easingOf(easing)}, optionsOf(script, aim, 1));
}

void tweenOne(Script& script, ObjAnim object, Aim aim, int frames, double goal, double easing) {
    tween(script, object, aim, frames, {goal, goal}, easing);
}

void defineTrack(Script& script, Sprites sprites, std::string_view name, Aim aim, const Value& keys, int loops) {
    refuseVariable(aim);
    sprites.defineTrack(name, {aim.target, trackOf(keys, aim.target), optionsOf(script, aim, loops)});
}

void defineValueTrack(Script& script, Sprites sprites, std::string_view name, std::u16string_view key, int bits,
                      const Value& keys, int loops) {
    TrackOptions options = optionsOf(script, {TrackTarget::Variable, bits}, loops);
    options.variable = key;
    sprites.defineTrack(name, {TrackTarget::Variable, trackOf(keys, TrackTarget::Variable), options});
}

std::vector<std::vector<double>> buildPath(Vec2 start, int time, const Value& arcs) {
    PathBuilder path(start, time);
    for (std::size_t i = 0; i < arcs.size(); ++i) {
        const Value arc = arcs.at(i);
        if (arc.size() != 3) throw Fault(fmt::format("arc {} is not [speedX, firstSpeedY, lastSpeedY]", i));
        path.arc(arc.at(0).toReal(), math::toInt(arc.at(1).toReal()), math::toInt(arc.at(2).toReal()));
    }
    const Track track = path.finish();
    std::vector<std::vector<double>> keys;
    for (const Keyframe& key : track.keys()) keys.push_back({1.0 * key.time, key.value, key.second});
    return keys;
}

double argb(int alpha, int red, int green, int blue) {
    double color = 0;
    for (const int channel : {alpha, red, green, blue}) color = color * 256 + std::clamp(channel, 0, 255);
    return color;
}

void nameInCapitals(const Binder& api, std::string_view prefix, std::span<const std::string_view> names) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        std::string name(prefix);
        for (const char letter : names[i]) name += letter == '_' ? letter : static_cast<char>(letter - 'a' + 'A');
        api.constant(name, i);
    }
}

}  // namespace

template <>
struct Argument<Aim> {
    static Aim from(script::Host&, int bits) {
        const int target = bits & ~(relativeBit | deletesBit | notifiesBit);
        if (target < 0 || target >= static_cast<int>(targetCount))
            throw Fault(fmt::format("{} is not a TRACK_ target", bits));
        return {static_cast<TrackTarget>(target), bits};
    }
};

void bindKeyframes(const Binder& api) {
    const Binder added = api.additions();
    nameInCapitals(added, "TRACK_", targetNames);
    nameInCapitals(added, "EASE_", easingNames);
    added.constant("TRACK_RELATIVE", relativeBit);
    added.constant("TRACK_DELETE", deletesBit);
    added.constant("TRACK_NOTIFY", notifiesBit);
    added.constant("EV_TRACK_END", event::TrackEnd);

    added.bind<play>("ObjAnim_Play(object, target, keys, loops)");
    added.bind<playValue>("ObjAnim_PlayValue(object, key, options, keys, loops)");
    added.bind<&Sprites::playTrack>("ObjAnim_PlayTrack(object, name)");
    added.bind<tweenOne>("ObjAnim_Tween(object, target, frames, value, easing)");
    added.bind<tween>("ObjAnim_TweenXY(object, target, frames, x, y, easing)");
    added.bind<[](ObjAnim object, Aim aim) { object.stop(aim.target); }>("ObjAnim_Stop(object, target)");
    added.bind<&ObjAnim::setPaused>("ObjAnim_SetPaused(object, paused)");
    added.bind<&ObjAnim::status>("ObjAnim_GetStatus(object)");
    added.bind<[](ObjAnim object, Aim aim) { return object.isPlaying(aim.target); }>(
        "ObjAnim_IsPlaying(object, target)");

    added.bind<defineTrack>("DefineTrack(name, target, keys, loops)");
    added.bind<defineValueTrack>("DefineValueTrack(name, key, options, keys, loops)");
    added.bind<buildPath>("BuildPath(x, y, time, arcs)");
    added.bind<argb>("ColorARGB(alpha, red, green, blue)");
    added.bind<[](double easing, double time) { return ease(easingOf(easing), time); }>("GetEasing(easing, time)");
}

}  // namespace tamakaze::builtins
