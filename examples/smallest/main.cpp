#include <tamakaze/tamakaze.hpp>

using namespace tamakaze;

/// Weaves about the direction in which it was fired.
struct Wave {
    void init(Projectile shot, const Arguments& arguments) {
        course = shot.angle();
        swing = arguments.get(0, 40);
    }

    void move(Projectile shot) {
        shot.setAngle(course + swing * math::cos(6 * ticks++));
        shot.advance();
    }

    double course = 0, swing = 0;
    int ticks = 0;
};

int main(int argc, char** argv) {
    Handlers handlers;
    handlers.add<Wave>("wave");
    return tamakaze::run(argc, argv, handlers);
}
