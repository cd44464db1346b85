// A bot that plays the bundled game from its title to its ending, through the keys alone.
//
//   bot FOLDER [--normal | --hard] [--tsubame] [--window]
//
// FOLDER must be new. It gets the saved scores, the replay, and the keys as a file for `tamakaze run --input`.
// The status is 0 if the bot cleared the game with no continue.
#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>

#include "pilot.hpp"

using namespace tamakaze;
namespace fs = std::filesystem;

namespace {

constexpr std::int64_t longestGame = 20L * 60 * 60;

/// Holds keys down, and writes each change to a file.
class Hands {
public:
    Hands(Engine& engine, const fs::path& record) : engine_(engine), record_(record) {
        record_ << "# Written by examples/bot, for `tamakaze run --seed 1 --input FILE`.\n";
    }

    void hold(const std::set<vk::Key>& keys, int ticks) {
        constexpr std::array names{"LEFT", "RIGHT", "UP", "DOWN", "OK", "CANCEL", "SHOT", "BOMB", "SLOWMOVE"};
        if (keys != held_) {
            record_ << engine_.frame() + 1;
            for (const vk::Key key : keys) record_ << ' ' << names.at(key);
            record_ << '\n';
        }
        for (const vk::Key key : held_) engine_.setKey(key, false);
        for (const vk::Key key : keys) engine_.setKey(key, true);
        held_ = keys;
        while (ticks-- > 0) {
            if (!engine_.step() || engine_.frame() > longestGame) throw std::runtime_error("the game was not finished");
        }
    }

    void tap(vk::Key key) {
        hold({}, 20);
        hold({key}, 4);
        hold({}, 4);
    }

private:
    Engine& engine_;
    std::ofstream record_;
    std::set<vk::Key> held_;
};

std::set<vk::Key> keysFor(const Move& move) {
    std::set<vk::Key> keys{vk::Shot};
    if (move.dx != 0) keys.insert(move.dx < 0 ? vk::Left : vk::Right);
    if (move.dy != 0) keys.insert(move.dy < 0 ? vk::Up : vk::Down);
    if (move.focused) keys.insert(vk::Slow);
    if (move.castsSpell) keys.insert(vk::Bomb);
    return keys;
}

/// Plays until the last stage ends, and gives the number of misses.
int fight(Engine& engine, Hands& hands) {
    Pilot pilot;
    int misses = 0;
    while (engine.isPlayingStage()) {
        const double lives = engine.field().player().lives();
        const bool wasDown = engine.field().player().state() == PlayerState::Down;
        hands.hold(keysFor(pilot.decide(engine.field())), Pilot::ticksPerDecision);
        if (wasDown || engine.field().player().state() != PlayerState::Down) continue;
        std::cout << "A miss at frame " << engine.frame() << '\n';
        ++misses;
        if (lives == 0) throw std::runtime_error("the bot has run out of lives");
    }
    return misses;
}

void play(const fs::path& folder, const std::set<std::string>& flags) {
    if (!fs::create_directories(folder)) throw std::runtime_error(folder.string() + " already exists");
    Engine engine({.game = "tamakaze",
                   .saveDir = folder,
                   .seed = 1,
                   .display = flags.contains("--window") ? Display::Window : Display::None});
    Hands hands(engine, folder / "tamakaze.input");

    hands.tap(vk::Ok);
    if (!flags.contains("--normal")) hands.tap(flags.contains("--hard") ? vk::Down : vk::Up);
    hands.tap(vk::Ok);
    if (flags.contains("--tsubame")) hands.tap(vk::Right);
    hands.tap(vk::Ok);

    const int misses = fight(engine, hands);
    std::cout << "Cleared at frame " << engine.frame() << ". Misses: " << misses
              << ". Score: " << engine.field().score() << '\n';

    // The first choice of each screen leads on: through the ending and the name, to saving the replay.
    const fs::path replay = folder / "scripts/tamakaze/replay/main_replay01.dat";
    while (!fs::exists(replay)) hands.tap(vk::Ok);
    std::cout << "The replay is " << replay.string() << '\n';
}

}  // namespace

int main(int argc, char** argv) {
    const std::set<std::string> known{"--hard", "--normal", "--tsubame", "--window"};
    const std::set<std::string> flags(argv + std::min(argc, 2), argv + argc);
    if (argc < 2 || argv[1][0] == '-' || !std::ranges::includes(known, flags)) {
        std::cerr << "usage: bot FOLDER [--normal | --hard] [--tsubame] [--window]\n";
        return 2;
    }
    try {
        play(argv[1], flags);
    } catch (const std::exception& fault) {
        std::cerr << fault.what() << '\n';
        return 1;
    }
}
