#pragma once

#include "tamakaze/obj.hpp"

namespace tamakaze {

/// In a pattern's speed, angle, velocity or graphic: keep what the object has when the pattern applies.
constexpr int noChange = -16777216;

/// Motion by speed and direction. Angles are in degrees: 0 is right and 90 is down.
struct AngleMotion {
    double speed = 0;
    double angle = 0;
    double acceleration = 0;
    double angularVelocity = 0;
    double maxSpeed = 0;        ///< Where acceleration stops, from above or below.
    ObjectId aimAt = noObject;  ///< The direction to this object is added to `angle` at the first move.
};

/// Motion along each axis by itself.
struct XyMotion {
    Vec2 velocity;
    Vec2 acceleration;
    Vec2 maxVelocity;
};

/// A shot, an item, an enemy or the player.
class ObjMove : public ObjRender {
public:
    using ObjRender::ObjRender;

    double x() const;
    double y() const;
    Vec2 position() const;
    void setX(double x) const;
    void setY(double y) const;
    void setPosition(Vec2 position) const;

    double speed() const;
    double angle() const;

    /// Each of these five first replaces any other kind of motion with an `AngleMotion` of zeros.
    void setSpeed(double speed) const;
    void setAngle(double degrees) const;
    void setAcceleration(double acceleration) const;
    void setMaxSpeed(double speed) const;
    void setAngularVelocity(double degrees) const;

    /// These head for a point in a straight line and stop near it.
    void moveAtSpeed(Vec2 goal, double speed) const;
    void moveInFrames(Vec2 goal, int frames) const;
    /// Each move covers 1 / `weight` of the distance left.
    void moveByWeight(Vec2 goal, double weight, double maxSpeed) const;

    /// Replaces the motion after that many moves, or at once for 0. Only a shot has a graphic.
    void addPattern(int frames, const AngleMotion& motion, int graphic = noChange) const;
    void addPattern(int frames, const XyMotion& motion, int graphic = noChange) const;
};

}  // namespace tamakaze
