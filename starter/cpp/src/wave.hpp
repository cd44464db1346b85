#pragma once

#include <tamakaze/tamakaze.hpp>

/// Weaves about the direction in which it was fired. Its argument is how many degrees it turns to each side.
struct Wave {
    void init(tamakaze::Projectile shot, const tamakaze::Arguments& arguments) {
        course = shot.angle();
        swing = arguments.get(0, 40);
    }

    void move(tamakaze::Projectile shot) {
        shot.setAngle(course + swing * tamakaze::math::cos(6 * ticks++));
        shot.advance();
    }

    double course = 0, swing = 0;
    int ticks = 0;
};
