#pragma once

#include <map>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "base/block_pool.hpp"
#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/recycler.hpp"
#include "base/shapes.hpp"
#include "tamakaze/handlers.hpp"
#include "world/rows.hpp"

namespace tamakaze {

class Field;
class SubKeys;
struct Shot;

/// A handler as one stage knows it.
struct HandlerKind {
    std::string name;
    const HandlerType* type;
    BlockPool states;
};

/// What a shot has once it has a handler. Like the handler's state, it lasts until the end of the tick.
struct Handled {
    struct Rest {
        ObjectId from;
        Age until;
    };

    bool collides() const { return state == ShotState::Valid && type != ShotType::Phantom; }
    bool hasBox() const { return std::holds_alternative<Rect>(shape); }
    /// Where a point of its shape lies.
    Vec2 place(Vec2 offset, Vec2 position) const {
        return position + Vec2{facing == Facing::Left ? width - offset.x : offset.x, offset.y};
    }
    /// Requires `hasBox`.
    SweptBox boxAt(Vec2 position) const;
    /// Notes a hit on something, unless the last one on it was too recent.
    bool tryToHit(ObjectId other, Age tick);

    HandlerKind* kind = nullptr;
    void* handler = nullptr;
    SubKeys* keys = nullptr;
    std::size_t turn = 0;  ///< Its place in the order of moves.
    ObjectId owner = noObject;
    int subKey = 0;
    bool subKeyWasWanted = false;
    ShotState state = ShotState::Valid;
    ShotType type = ShotType::Bullet;
    Facing facing = Facing::Right;
    int rehitInterval = 1;
    double width = 0;
    std::variant<std::monostate, Circle, Line, Rect> shape;
    std::optional<Vec2> start;  ///< Where a box was before this tick's move.
    HitInfo hit;                ///< But for its damage, which is the shot's own.
    std::vector<Rest> rests;

    /// Keeps the memory of `rests`.
    void clear();
};

/// A stage's shots with handlers: their making, their messages and their moves. See hits.hpp for their collisions.
class Projectiles {
public:
    explicit Projectiles(Field& field);
    ~Projectiles();

    /// Call it before the first shot.
    void use(const Handlers& handlers);
    /// Throws a Fault that lists the known names.
    HandlerKind& kindNamed(std::string_view name);

    /// Takes the owner, facing, sub key and arguments from `spawn`, and sends `init`.
    void attach(Shot& shot, HandlerKind& kind, const Spawn& spawn);
    void detach(Shot& shot);
    /// Has the shot take its graphic's handler before its next move, by when a script has finished setting it up.
    void expect(const Shot& shot, Row row);
    /// For a shot that is being deleted.
    void forget(Shot& shot);
    void setState(Shot& shot, ShotState state);

    int count(Side side) const { return counts_[static_cast<int>(side)]; }
    int liveCount(ObjectId owner, std::string_view handler);

    /// Calls `message(state, ...)`, which is a handler's member, and turns what that throws into a Fault.
    template <class Message, class... Parameters>
    void send(const Handled& to, std::string_view name, Message message, Parameters&&... parameters) {
        try {
            const Nesting nesting(depth_);
            message(to.handler, std::forward<Parameters>(parameters)...);
        } catch (...) {
            blame(*to.kind, name);
        }
    }

    // The steps of a tick, around the objects' update and the contacts.
    void beforeUpdate();
    void afterUpdate();
    void afterContacts();
    bool isFrozen() const { return frozen_; }

    int freezeLeft = 0;
    Vec2 scroll;
    std::vector<HitMark> marks;
    std::set<std::string, std::less<>> soundPaths;
    std::vector<std::string_view> soundsWanted, soundsPlayed;  ///< Views of `soundPaths`.
    std::vector<ObjectId> boxed;                               ///< At least those that have a box.

private:
    /// All that a move needs, so that the pass reads little memory.
    struct Turn {
        ObjectId id;
        void (*move)(void*, Projectile);
        void* handler;
        Handled* handled;
    };

    class Nesting {
    public:
        explicit Nesting(int& depth) : depth_(depth) {
            if (depth_ == limits::nestedMessages) tooDeep();
            ++depth_;
        }
        ~Nesting() { --depth_; }

    private:
        [[noreturn]] static void tooDeep();
        int& depth_;
    };

    /// Call it while an exception is being handled.
    [[noreturn]] static void blame(const HandlerKind& kind, std::string_view message);
    void attachExpected();
    void sendBackScroll();
    void sendMoves();
    void retire(Shot& shot);
    void setFrozen(bool frozen);

    Field& field_;
    std::vector<HandlerKind> kinds_;
    std::map<std::pair<ObjectId, HandlerKind*>, std::unique_ptr<SubKeys>> keys_;
    Recycler<Handled> records_;
    std::vector<Turn> turns_;  ///< Oldest first. The id of a gap is `noObject`.
    std::size_t gaps_ = 0;
    std::vector<Handled*> retired_;
    std::vector<ObjectId> expected_;
    std::array<int, 2> counts_{};
    int depth_ = 0;
    bool frozen_ = false;
};

}  // namespace tamakaze
