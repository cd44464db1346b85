// Two fighters throw projectiles at each other. Red is the computer until the second player touches a key.
// With --demo, the computer plays both sides with no window.
#include <cstdio>

#include "match.hpp"

namespace {

using namespace versus;

/// The numbers of ph3's KEY_ constants.
struct Keys {
    int left, right, up, down, weak, strong, beam, barrier, super;
};
constexpr Keys firstKeys{203, 205, 200, 208, 44, 45, 46, 47, 42}, secondKeys{36, 38, 23, 37, 21, 22, 24, 25, 35};
constexpr int enterKey = 28;

Orders ordersFrom(const Engine& engine, const Keys& keys) {
    using enum Orders::Move;
    const auto held = [&](int key) { return engine.isKeyHeld(key); };
    Orders orders{.walk = 1.0 * held(keys.right) - held(keys.left), .jump = held(keys.up), .guard = held(keys.down)};
    const std::pair<int, Orders::Move> moves[] = {
        {keys.weak, Weak}, {keys.strong, Strong}, {keys.beam, Beam}, {keys.barrier, Barrier}, {keys.super, Super}};
    for (const auto& [key, move] : moves) {
        if (held(key)) orders.move = move;
    }
    return orders;
}

void playDemo() {
    Engine engine({}, handlers());
    Match match(engine);
    while (!match.winner() && engine.frame() < 60'000) match.step({});
    if (match.winner())
        std::printf("fighter %d wins after %ld ticks\n", match.winner(), static_cast<long>(engine.frame()));
}

void play() {
    Engine engine({.display = Display::Window, .title = "Versus"}, handlers());
    Match match(engine);
    for (std::optional<Orders> second; match.step({ordersFrom(engine, firstKeys), second});) {
        const Orders orders = ordersFrom(engine, secondKeys);
        if (second || orders != Orders()) second = orders;
        if (match.winner() && engine.isKeyHeld(enterKey)) match.restart();
    }
}

}  // namespace

int main(int argc, char** argv) try {
    argc > 1 && std::string_view(argv[1]) == "--demo" ? playDemo() : play();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
