#pragma once

#include <tamakaze/tamakaze.hpp>
#include <unordered_map>
#include <vector>

/// What the pilot does with the keys.
struct Move {
    int dx = 0, dy = 0;  ///< Each is -1, 0 or 1.
    bool focused = false;
    bool castsSpell = false;

    friend bool operator==(const Move&, const Move&) = default;
};

/// Dodges by sight alone: it supposes that each shot flies straight on, tries some moves, and takes the safest.
class Pilot {
public:
    /// Like a person, it does not change its mind in every tick.
    static constexpr int ticksPerDecision = 4;

    Move decide(const tamakaze::Playfield& field);

private:
    struct Threat {
        tamakaze::Line shape;
        tamakaze::Vec2 velocity;
        int delay = 0;  ///< Until then it is still, and harmless.
    };

    void look(const tamakaze::Playfield& field);
    /// The danger of making that move for `ticks`, and then standing still.
    double dangerOf(const tamakaze::Playfield& field, const Move& move, int ticks) const;

    std::vector<Threat> threats_;
    std::unordered_map<tamakaze::ObjectId, tamakaze::Vec2> lastSeenAt_;
    Move last_;
};
