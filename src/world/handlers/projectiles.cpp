#include "world/handlers/projectiles.hpp"

#include <fmt/core.h>

#include "world/field.hpp"
#include "world/handlers/sub_keys.hpp"
#include "world/motion.hpp"

namespace tamakaze {
namespace {

/// A fault that already names the handler at its root.
struct HandlerFault : Fault {
    using Fault::Fault;
};

static_assert(Arguments::most == limits::handlerArguments);

void moveWhileVanishing(void* /*handler*/, Projectile shot) { shot.remove(); }

}  // namespace

Arguments::Arguments(std::span<const double> numbers) : size_(numbers.size()) {
    if (size_ > most) throw Fault(fmt::format("a handler takes at most {} numbers", most));
    std::ranges::copy(numbers, numbers_.begin());
}

Handlers& Handlers::add(std::string_view name, const HandlerType& type) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.name == name; });
    entries_.push_back({std::string(name), &type});
    return *this;
}

SweptBox Handled::boxAt(Vec2 position) const {
    const Rect& box = std::get<Rect>(shape);
    const Vec2 a = place({box.left, box.top}, position), b = place({box.right, box.bottom}, position);
    return {{std::min(a.x, b.x), a.y, std::max(a.x, b.x), b.y}, position - start.value_or(position)};
}

bool Handled::tryToHit(ObjectId other, Age tick) {
    std::erase_if(rests, [&](const Rest& rest) { return rest.until <= tick; });
    if (std::ranges::count(rests, other, &Rest::from) > 0) return false;
    rests.push_back({other, after(tick, rehitInterval)});
    return true;
}

void Handled::clear() {
    rests.clear();
    *this = {.rests = std::move(rests)};
}

Projectiles::Projectiles(Field& field) : field_(field) {}

Projectiles::~Projectiles() {
    for (const Turn& turn : turns_) {
        if (turn.id != noObject) retired_.push_back(turn.handled);
    }
    for (const Handled* handled : retired_) handled->kind->type->destroy(handled->handler);
}

void Projectiles::use(const Handlers& handlers) {
    for (const auto& [name, type] : handlers.entries()) kinds_.push_back({name, type});
}

HandlerKind& Projectiles::kindNamed(std::string_view name) {
    const auto found = std::ranges::find(kinds_, name, &HandlerKind::name);
    if (found != kinds_.end()) return *found;
    std::string known;
    for (const HandlerKind& kind : kinds_) known += (known.empty() ? "" : ", ") + kind.name;
    throw Fault(fmt::format("there is no handler '{}'; this program has {}", name, known.empty() ? "none" : known));
}

void Projectiles::Nesting::tooDeep() {
    throw Fault(fmt::format("messages are nested more than {} deep", limits::nestedMessages));
}

void Projectiles::blame(const HandlerKind& kind, std::string_view message) {
    const auto fault = [&](std::string_view cause) {
        return HandlerFault(fmt::format("the handler '{}' failed in {}: {}", kind.name, message, cause));
    };
    try {
        throw;
    } catch (const HandlerFault&) {
        throw;
    } catch (const Fault& inner) {
        if (!inner.diagnostic.where.path.empty()) throw;  // A script that it has set off.
        throw fault(inner.what());
    } catch (const std::exception& error) {
        throw fault(error.what());
    } catch (...) {
        throw fault("it threw something that is no std::exception");
    }
}

void Projectiles::attach(Shot& shot, HandlerKind& kind, const Spawn& spawn) {
    if (shot.deleted) return;
    detach(shot);
    Recycler<Handled>::Loan loan = records_.take();
    Handled& handled = *loan;
    handled.kind = &kind;
    handled.handler = kind.states.take(kind.type->size);
    send(handled, "its constructor", kind.type->construct);

    std::unique_ptr<SubKeys>& keys = keys_[{spawn.owner, &kind}];
    if (!keys) keys = std::make_unique<SubKeys>();
    handled.keys = keys.get();
    handled.owner = spawn.owner;
    handled.subKey = keys->take(spawn.subKey);
    handled.subKeyWasWanted = spawn.subKey.has_value();
    handled.facing = spawn.facing;
    handled.turn = turns_.size();
    turns_.push_back({shot.id, kind.type->move, handled.handler, &handled});
    shot.handled = loan.release();
    ++counts_[static_cast<int>(shot.side)];

    const Row row = field_.rowOf(shot);
    field_.rows.set(row, flag::handled, true);
    Motion(field_, row).handOver(kind.type->move != nullptr);
    Projectile(field_, shot.id).sendInit(spawn.arguments);
}

void Projectiles::detach(Shot& shot) {
    const Row row = field_.rowOf(shot);
    field_.rows.set(row, flag::handled | flag::expectsHandler, false);
    if (!shot.handled) return;
    retire(shot);
    Motion(field_, row).handOver(false);
    shot.refreshLook(field_, row);
}

void Projectiles::retire(Shot& shot) {
    Handled& handled = *std::exchange(shot.handled, nullptr);
    handled.keys->giveBack(handled.subKey, handled.subKeyWasWanted);
    if (handled.keys->count() == 0) keys_.erase({handled.owner, handled.kind});
    turns_[handled.turn].id = noObject;
    ++gaps_;
    --counts_[static_cast<int>(shot.side)];
    retired_.push_back(&handled);
}

void Projectiles::forget(Shot& shot) {
    Handled& handled = *shot.handled;
    handled.state = ShotState::Null;
    if (const auto null = handled.kind->type->null) send(handled, "null", null, Projectile(field_, shot.id));
    if (shot.handled) retire(shot);
}

void Projectiles::setState(Shot& shot, ShotState state) {
    if (state == ShotState::Null || shot.deleted) return field_.remove(shot);
    Handled& handled = *shot.handled;
    handled.state = state;
    if (!handled.kind->type->move)
        turns_[handled.turn].move = state == ShotState::Vanish ? moveWhileVanishing : nullptr;
}

int Projectiles::liveCount(ObjectId owner, std::string_view handler) {
    const HandlerKind* const only = handler.empty() ? nullptr : &kindNamed(handler);
    int total = 0;
    for (auto group = keys_.lower_bound({owner, nullptr}); group != keys_.end() && group->first.first == owner;
         ++group) {
        if (!only || group->first.second == only) total += group->second->count();
    }
    return total;
}

void Projectiles::expect(const Shot& shot, Row row) {
    field_.rows.set(row, flag::expectsHandler, true);
    expected_.push_back(shot.id);
}

void Projectiles::attachExpected() {
    // What `init` fires waits for the next call, so a handler that fires its own graphic cannot hang the game.
    const std::size_t due = expected_.size();
    for (std::size_t i = 0; i < due; ++i) {
        auto* const shot = field_.find<Shot>(expected_[i]);
        if (!shot || !shot->active || !field_.rows.has(field_.rowOf(*shot), flag::expectsHandler)) continue;
        field_.rows.set(field_.rowOf(*shot), flag::expectsHandler, false);
        if (!shot->look || shot->look->handler.empty()) continue;
        attach(*shot, kindNamed(shot->look->handler), {.arguments = Arguments(shot->look->handlerArguments)});
    }
    expected_.erase(expected_.begin(), expected_.begin() + static_cast<std::ptrdiff_t>(due));
}

void Projectiles::beforeUpdate() {
    for (HitMark& mark : marks) ++mark.age;
    std::erase_if(marks, [](const HitMark& mark) { return mark.age >= HitMark::ticks; });
    attachExpected();

    std::erase_if(boxed, [&](ObjectId id) {
        const auto* const shot = field_.find<Shot>(id);
        if (!shot || !shot->handled) return true;
        shot->handled->start = field_.rows.position(field_.rowOf(id));
        return false;
    });
    sendBackScroll();  // After that, since a scroll is part of the bodies' motion too.
    if (freezeLeft > 0) {
        --freezeLeft;
        setFrozen(true);
    }
}

void Projectiles::sendBackScroll() {
    const Vec2 by = std::exchange(scroll, {});
    if (by == Vec2{}) return;
    // NOLINTNEXTLINE(modernize-loop-convert): a handler that spawns makes the list grow.
    for (std::size_t i = 0, count = turns_.size(); i < count; ++i) Projectile(field_, turns_[i].id).sendBackScroll(by);
}

void Projectiles::afterUpdate() {
    sendMoves();
    attachExpected();
}

void Projectiles::sendMoves() {
    const Handled* sending = nullptr;
    try {
        // NOLINTNEXTLINE(modernize-loop-convert): a handler that spawns makes the list grow.
        for (std::size_t i = 0, count = turns_.size(); i < count; ++i) {
            const Turn& turn = turns_[i];
            const Row row = turn.move ? field_.rowOf(turn.id) : noRow;
            if (row == noRow || !field_.rows.has(row, flag::moving | flag::ready)) continue;
            if (field_.rows.has(row, flag::tracked) && turn.handled->state == ShotState::Valid) continue;
            sending = turn.handled;
            turn.move(turn.handler, Projectile(field_, turn.id));
        }
    } catch (...) {
        blame(*sending->kind, "move");
    }
}

/// To the kernels and the contacts, a frozen shot is an inactive one.
void Projectiles::setFrozen(bool frozen) {
    frozen_ = frozen;
    Rows& rows = field_.rows;
    field_.forEachRow(flag::anyShot, everywhere, [&](Row row) {
        if (frozen && !rows.has(row, flag::ignoresFreeze))
            rows.set(row, flag::active | flag::moving | flag::ready, false);
        if (frozen || !field_.at(row).active) return;
        rows.set(row, flag::active, true);
        rows.wake(row);  // Its own update restores the other two.
    });
}

void Projectiles::afterContacts() {
    if (frozen_) setFrozen(false);
    soundsPlayed.swap(soundsWanted);
    soundsWanted.clear();

    while (!retired_.empty()) {  // A destructor may delete further shots.
        Handled* const handled = retired_.back();
        retired_.pop_back();
        handled->kind->type->destroy(handled->handler);
        handled->kind->states.give(handled->handler);
        Recycler<Handled>::Return{&records_}(handled);
    }
    if (gaps_ <= turns_.size() / 4) return;
    std::erase_if(turns_, [](const Turn& turn) { return turn.id == noObject; });
    for (std::size_t i = 0; i < turns_.size(); ++i) turns_[i].handled->turn = i;
    gaps_ = 0;
}

}  // namespace tamakaze
