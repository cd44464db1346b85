#include "world/tracks/tracks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/prefetch.hpp"
#include "world/scenery/scenery.hpp"
#include "world/shot.hpp"
#include "world/tracks/properties.hpp"

namespace tamakaze {
namespace {

/// Rounds down.
std::uint8_t toChannel(double value) { return static_cast<std::uint8_t>(value > 0 ? std::min(value, 255.0) : 0); }

/// Makes a colour from `mix` of each channel of two others. All three are 0xAARRGGBB.
template <class Mix>
double mixChannels(double first, double second, Mix mix) {
    const std::int64_t a = math::toInt64(first), b = math::toInt64(second);
    std::uint32_t mixed = 0;
    for (const int shift : {24, 16, 8, 0}) mixed = mixed << 8 | toChannel(mix(a >> shift & 255, b >> shift & 255));
    return mixed;
}

/// The commonest curve is worth having without a call.
double easeInline(Easing easing, double time) {
    return easing == Easing::OutQuad ? 1 - (1 - time) * (1 - time) : ease(easing, time);
}

template <TrackTarget target>
[[gnu::always_inline]] inline Vec2 between(Vec2 from, Vec2 to, double frame, double length, Easing easing) {
    // Multiplying first keeps a value that should be whole from falling just short, and being rounded down.
    const bool linear = easing == Easing::Linear;
    const double share = linear ? 0 : easeInline(easing, frame / length);
    const auto mix = [&](double a, double b) { return a + (linear ? (b - a) * frame / length : (b - a) * share); };
    if constexpr (target == TrackTarget::Color) return {mixChannels(from.x, to.x, mix)};
    return {mix(from.x, to.x), valueCountOf(target) == 2 ? mix(from.y, to.y) : 0};
}

/// `row` is needed only for a position.
template <TrackTarget target>
[[gnu::always_inline]] inline void write(World& world, Renderable& object, Row row, Vec2 value) {
    using enum TrackTarget;
    const auto x = static_cast<float>(value.x), y = static_cast<float>(value.y);
    if constexpr (target == Position) {
        if (row != noRow && world.rows.has(row, flag::movable)) return world.rows.place(row, value);
        object.position = {x, y, object.position.z};
    } else if constexpr (target == Angle) {
        object.rotation.z = x;
        if (Shot::holds(object.kind)) static_cast<Shot&>(object).spinSince = world.rows.age[world.rowOf(object)];
    } else if constexpr (target == Scale) {
        object.scale.x = x;
        object.scale.y = y;
        world.scenery->solids.noteScale(x, y);
    } else if constexpr (target == Alpha) {
        object.color.a = toChannel(value.x);
        if (!Sprite::holds(object.kind)) object.onAlphaSet();
    } else if constexpr (target == Color) {
        const auto channel = [&](int shift) { return static_cast<std::uint8_t>(math::toInt64(value.x) >> shift); };
        object.color = {channel(16), channel(8), channel(0), channel(24)};
        object.onRgbSet();
        object.onAlphaSet();
    } else if constexpr (target == Depth) {
        writeDepth(object, value.x);
    } else if constexpr (target == SourceCorner) {
        writeSourceCorner(object, value);
    } else if constexpr (target == Pattern) {
        writePattern(world, object, math::toInt(std::floor(value.x)));
    }
}

/// Whether it is yet to be launched, is frozen, or has its motion held.
bool isHeldBack(const World& world, Row row) { return row != noRow && !world.rows.has(row, flag::active); }

Renderable& toAnimate(const Obj& handle) {
    if (auto* object = handle.world().find<Renderable>(handle.id())) return *object;
    throw Fault(fmt::format("cannot animate object {}: it is deleted, or is not drawn", handle.id()));
}

void markRow(World& world, const Object& object, TrackTarget target, bool tracked) {
    if (target != TrackTarget::Position) return;
    if (const Row row = world.rowOf(object); row != noRow) world.rows.set(row, flag::tracked, tracked);
}

}  // namespace

Tracks::Leg& Tracks::start(Renderable& object, TrackTarget target, const TrackOptions& options) {
    const Vec2 now = readProperty(scenery_.world, object, target, options.variable);
    Rig& rig = scenery_.rigOf(object);
    std::vector<Leg>& legs = legsOf(target);
    std::int32_t& index = rig.tracks[static_cast<std::size_t>(target)];
    if (index == Rig::none) {
        index = static_cast<std::int32_t>(legs.size());
        legs.emplace_back();
    }
    markRow(scenery_.world, object, target, true);
    return legs[index] = {.object = &object,
                          .from = now,
                          .to = now,
                          .id = object.id,
                          .running = !rig.paused,
                          .deletes = options.deletes};
}

void Tracks::play(Renderable& object, TrackTarget target, const Track& track, const TrackOptions& options) {
    if (options.loops < 0) throw Fault(fmt::format("loops must be 0 (endless) or more, not {}", options.loops));
    if (options.loops == 0 && track.length() == 0) throw Fault("an endless track needs a key whose time is not 0");
    Leg& leg = start(object, target, options);
    leg.plan = std::make_unique<Plan>(Plan{.track = track,
                                           .base = options.relative ? leg.to : Vec2{},
                                           .passesLeft = track.length() == 0 ? 0 : options.loops - 1});
    if (target == TrackTarget::Variable || options.onEnd) leg.plan->extras = std::make_unique<TrackOptions>(options);
}

void Tracks::tween(Renderable& object, TrackTarget target, const Keyframe& key, const TrackOptions& options) {
    const bool isPlain = key.time < 0 && key.time >= -limits::keyFrames && std::isfinite(key.value + key.second) &&
                         key.easing <= Easing::InOutBounce && options.loops == 1 && !options.onEnd &&
                         target != TrackTarget::Variable;
    if (!isPlain) return play(object, target, {key}, options);
    Leg& leg = start(object, target, options);
    aim(target, leg, key, options.relative ? leg.to : Vec2{});
}

void Tracks::stop(Object& object, TrackTarget target) {
    const auto which = static_cast<std::size_t>(target);
    const std::int32_t index = std::exchange(scenery_.rigOf(object).tracks[which], Rig::none);
    if (index == Rig::none) return;
    markRow(scenery_.world, object, target, false);
    std::vector<Leg>& legs = legsOf(target);
    if (legs.back().object != &object) {
        scenery_.rigOf(*legs.back().object).tracks[which] = index;
        legs[index] = std::move(legs.back());
    }
    legs.pop_back();
}

void Tracks::stopAll(Object& object) {
    const Rig& rig = scenery_.rigOf(object);
    for (std::size_t target = 0; target < targetCount; ++target) {
        if (rig.tracks[target] != Rig::none) stop(object, static_cast<TrackTarget>(target));
    }
}

void Tracks::stopVariable(Object& object, std::u16string_view name) {
    constexpr TrackTarget target = TrackTarget::Variable;
    const std::int32_t index = scenery_.rigOf(object).tracks[static_cast<std::size_t>(target)];
    if (index != Rig::none && legsOf(target)[index].plan->extras->variable.text == name) stop(object, target);
}

void Tracks::setPaused(Object& object, bool paused) {
    Rig& rig = scenery_.rigOf(object);
    rig.paused = paused;
    for (std::size_t target = 0; target < targetCount; ++target) {
        if (rig.tracks[target] != Rig::none) legs_[target][rig.tracks[target]].running = !paused;
    }
}

void Tracks::aim(TrackTarget target, Leg& leg, const Keyframe& key, Vec2 base) {
    const Vec2 goal = target == TrackTarget::Color ? Vec2{mixChannels(base.x, key.value, std::plus<>())}
                                                   : base + Vec2{key.value, key.second};
    leg.from = key.time < 0 ? leg.to : goal;
    leg.to = goal;
    leg.length = std::abs(key.time);
    leg.easing = key.easing;
}

void Tracks::takeNextKey(TrackTarget target, Leg& leg) {
    Plan& plan = *leg.plan;
    if (plan.nextKey == plan.track.keys().size()) {
        plan.nextKey = 0;
        if (plan.passesLeft > 0) --plan.passesLeft;
    }
    aim(target, leg, plan.track.keys()[plan.nextKey++], plan.base);
    leg.frame = 1;
}

void Tracks::finish(TrackTarget target, Leg& leg) {
    TrackOptions* extras = leg.plan ? leg.plan->extras.get() : nullptr;
    if (leg.deletes) spent_.push_back(leg.id);
    if (extras && extras->onEnd) ends_.push_back({leg.id, std::move(extras->onEnd)});
    stop(*leg.object, target);
}

template <TrackTarget target>
void Tracks::advance() {
    constexpr std::size_t ahead = 24;
    World& world = scenery_.world;
    Leg* const legs = legsOf(target).data();
    // Backwards, so that the track that fills the place of a finished one has had its frame.
    for (std::size_t i = legsOf(target).size(); i-- > 0;) {
        if (i >= ahead) {
            const Leg& soon = legs[i - ahead];
            if (target != TrackTarget::Position) __builtin_prefetch(&soon.object->scale, 1);
            if (soon.plan && soon.frame >= soon.length) prefetch(soon.plan.get());
            if (const Leg& sooner = legs[i - ahead / 2]; sooner.plan && sooner.frame >= sooner.length) {
                prefetch(sooner.plan->track.keys().data());
            }
        }
        Leg& leg = legs[i];
        const Row row = target == TrackTarget::Position ? world.rowOf(leg.id) : noRow;
        leg.frame += leg.running && !isHeldBack(world, row) ? 1 : 0;
        if (leg.frame > leg.length) [[unlikely]] {
            while (leg.frame > leg.length && !leg.plan->isOver()) takeNextKey(target, leg);
        }
        const bool arrived = leg.frame >= leg.length;
        const Vec2 value = arrived ? leg.to : between<target>(leg.from, leg.to, leg.frame, leg.length, leg.easing);
        if constexpr (target == TrackTarget::Variable) writeVariable(*leg.object, leg.plan->extras->variable, value.x);
        write<target>(world, *leg.object, row, value);
        if (arrived && (!leg.plan || leg.plan->isOver())) [[unlikely]] {
            finish(target, leg);
        }
    }
}

void Tracks::advance() {
    [this]<std::size_t... target>(std::index_sequence<target...>) {
        (advance<static_cast<TrackTarget>(target)>(), ...);
    }(std::make_index_sequence<targetCount>());
}

void Tracks::removeSpent() {
    for (const ObjectId id : spent_) Obj(scenery_.world, id).remove();
    spent_.clear();
}

void Tracks::announceEnds() {
    for (const End& end : ends_) {
        if (scenery_.world.contains(end.object)) end.announce(ObjAnim(scenery_.world, end.object));
    }
    ends_.clear();
}

void ObjAnim::play(TrackTarget target, const Track& track, const TrackOptions& options) const {
    sceneryOf(world()).tracks.play(toAnimate(*this), target, track, options);
}

void ObjAnim::tween(TrackTarget target, const Keyframe& key, const TrackOptions& options) const {
    sceneryOf(world()).tracks.tween(toAnimate(*this), target, key, options);
}

void ObjAnim::stop(TrackTarget target) const {
    if (isPlaying(target)) world().scenery->tracks.stop(*find<Object>(), target);
}

void ObjAnim::setPaused(bool paused) const {
    if (auto* object = find<Renderable>()) sceneryOf(world()).tracks.setPaused(*object, paused);
}

unsigned ObjAnim::status() const {
    const auto* object = find<Object>();
    if (!object || object->rig == noRig) return 0;
    const Rig& rig = *world().scenery->findRig(*object);
    unsigned bits = 0;
    for (std::size_t target = 0; target < targetCount; ++target) bits |= (rig.tracks[target] != Rig::none) << target;
    return bits;
}

}  // namespace tamakaze
