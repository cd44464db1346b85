#pragma once

namespace tamakaze {

class Game;
class Session;
struct GameSetup;

/// A tool that runs the loop of each game in a window, in place of the plain one.
class Driver {
public:
    virtual ~Driver() = default;

    /// Starts the game, and returns when it is over.
    virtual void play(Session& session, const GameSetup& setup) = 0;

    /// Before each game starts, also one that starts again.
    virtual void gameMade(Game& game) = 0;
    virtual void ticked(Game& game) = 0;
};

}  // namespace tamakaze
