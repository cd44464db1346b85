#pragma once

#include <memory>
#include <string>
#include <vector>

#include "world/enemy.hpp"

namespace tamakaze {

class Stage;

/// One script of a boss fight, with its answers to the scene's requests and its course so far.
struct Attack {
    struct Boss {
        ObjectId id;
        double fullLife;
        std::shared_ptr<Remains> remains;
    };

    double fullLife() const;
    /// Falls with the timer, unless the spell is one to be endured.
    std::int64_t currentScore() const;

    std::string path;
    int step = 0;
    ScriptId script = noScript;
    std::vector<Boss> bosses;
    std::size_t bossesHandedOut = 0;
    int fullTimer = -1, timer = -1;  ///< In ticks; negative if there is none.
    std::int64_t score = 0;
    bool isSpell = false, isLastSpell = false, isDurable = false;
    int misses = 0, playerSpells = 0;
    bool isOver = false;
};

/// A boss fight: attacks played one after another, in steps that each share a life bar.
class BossScene : public Object {
public:
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::BossScene; }

    static BossScene& create(Stage& stage, ScriptId owner);

    void add(int step, std::string path);
    void loadScripts();
    /// Asks every attack for its figures, and starts the first.
    void begin();
    void update(World& world) override;

    /// Null before the first. The last stays after it has ended.
    Attack* attack() { return current_ < attacks_.size() ? &attacks_[current_] : nullptr; }
    /// The bosses of the present attack, one for each call.
    ObjectId handOutBoss();

    double lifeOf(const Attack& of) const;
    /// The attacks of the present step.
    std::span<const Attack> step() const;
    double stepLifeLeft() const;
    int stepsLeft() const;

private:
    Remains stateOf(const Attack::Boss& boss) const;
    void ask(Attack& attack);
    void start(std::size_t index);
    void fight(Attack& attack);

    Stage* stage_ = nullptr;
    std::vector<Attack> attacks_;  ///< In the order played.
    std::size_t current_ = SIZE_MAX;
    bool begun_ = false;
};

}  // namespace tamakaze
