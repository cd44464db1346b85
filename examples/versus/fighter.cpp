#include "fighter.hpp"

#include <algorithm>

namespace versus {
namespace {

using Move = Orders::Move;

constexpr double walkSpeed = 2.6, jumpSpeed = 11, gravity = 0.5, friction = 0.85, margin = 40;
constexpr double cell = 128, beamCost = 30, barrierCost = 20;
constexpr int superFreeze = 40;

}  // namespace

Fighter::Fighter(Engine& engine, Side side)
    : field_(engine.field()),
      side_(side),
      body_(engine.createSprite("resource/tamakaze/img/boss.png", {0, 0, cell, cell}).as<ObjBody>()),
      guardRing_(engine.createSprite(ring, {0, 0, 256, 256})) {
    body_.receiveIn(side, {-18, -44, 18, 48});
    body_.setRenderLevel(40);
    guardRing_.setScale({0.45F, 0.5F, 1});
    guardRing_.setBlend(Blend::AddArgb);
    guardRing_.setColor(colorOf(side).r, colorOf(side).g, colorOf(side).b);
}

void Fighter::reset(double x) {
    position_ = {x, groundLine};
    velocity_ = {};
    gauge_ = fullGauge / 2;
    busy_ = stunned_ = 0;
    body_.setLife(fullLife);
    show();
}

void Fighter::act(const Orders& orders, const Fighter& opponent) {
    facing_ = opponent.x() < x() ? Facing::Left : Facing::Right;
    const bool grounded = position_.y >= groundLine, free = busy_ == 0 && stunned_ == 0 && life() > 0;
    body_.setGuarding(free && grounded && orders.guard);
    if (grounded) velocity_.x *= friction;
    if (free && !body_.isGuarding()) {
        if (grounded && orders.walk != 0) velocity_.x = orders.walk * walkSpeed;
        if (grounded && orders.jump) velocity_.y = -jumpSpeed;
        cast(orders.move);
    }

    velocity_.y += gravity;
    position_.x = std::clamp(x() + velocity_.x, margin, field_.size().width - margin);
    position_.y = std::min(position_.y + velocity_.y, groundLine);
    if (position_.y == groundLine) velocity_.y = 0;
    busy_ = std::max(busy_ - 1, 0);
    stunned_ = std::max(stunned_ - 1, 0);
    gauge_ = std::min(gauge_ + 0.08, fullGauge);
    ++ticks_;
    show();
}

void Fighter::cast(Move move) {
    const auto launch = [&](std::string_view handler, double cost, int recovery, const Arguments& arguments) {
        if (gauge_ < cost) return false;
        gauge_ -= cost;
        busy_ = recovery;
        field_.playSound("resource/tamakaze/sound/gust.wav");
        field_.spawn(handler, {.side = side_,
                               .position = position_ + Vec2{40 * signOf(facing_), 0},
                               .owner = body_.id(),
                               .facing = facing_,
                               .arguments = arguments});
        return true;
    };
    const bool mayThrow = field_.liveCount(body_.id(), "fireball") < 2;
    if (move == Move::Weak && mayThrow) launch("fireball", 0, 20, {6, 3.5});
    if (move == Move::Strong && mayThrow) launch("fireball", 0, 36, {11, 6});
    if (move == Move::Beam) launch("beam", beamCost, 60, {});
    if (move == Move::Barrier && field_.liveCount(body_.id(), "barrier") == 0) launch("barrier", barrierCost, 16, {});
    if (move == Move::Super && launch("fireball", fullGauge, 30, {7, 3, 5})) {
        field_.freeze(superFreeze);
        field_.playSound("resource/tamakaze/sound/spell_card.wav");
    }
}

void Fighter::takeHits(Fighter& opponent) {
    for (const BodyHit& hit : body_.hits()) {
        velocity_.x = -signOf(facing_) * hit.info.knockBack * (hit.guarded ? 0.5 : 1);
        if (hit.guarded) continue;
        stunned_ = hit.info.stun;
        if (!hit.info.isSuper) opponent.gauge_ = std::min(opponent.gauge_ + hit.info.damage, fullGauge);
    }
}

void Fighter::shift(double by) {
    position_.x += by;
    show();
}

void Fighter::show() {
    const double left = cell * (ticks_ / 10 % 4);
    body_.as<ObjSprite2D>().setSourceRect({left, 0, left + cell, cell});
    body_.setRenderPosition(x(), position_.y, 0);
    body_.setRotationZ(static_cast<float>(signOf(facing_) * (life() <= 0    ? -80
                                                             : stunned_ > 0 ? -18
                                                             : busy_ > 0    ? 10
                                                                            : 0)));
    body_.setScaleX(static_cast<float>(-signOf(facing_)));
    if (side_ == Side::Enemy) body_.setColor(255, 150, 130);
    guardRing_.setRenderPosition(x(), position_.y, 0);
    guardRing_.setVisible(body_.isGuarding());
}

Orders Fighter::think(const Fighter& opponent) const {
    const double dice = field_.random(0, 1), distance = std::abs(opponent.x() - x());
    const bool attentive = ticks_ / 50 % 3 != static_cast<int>(side_);
    if (attentive && !field_.shotsWithin(opposite(side_), {position_, 90}).empty()) return {.guard = true};
    if (dice < 0.01) return {.move = Move::Super};
    if (dice < 0.013) return {.move = Move::Beam};
    if (dice < 0.016) return {.move = Move::Barrier};
    if (dice < 0.028) return {.move = Move::Strong};
    if (dice < 0.045) return {.move = Move::Weak};
    return {.walk = distance > 380 ? signOf(facing_) : distance < 260 ? -signOf(facing_) : 0, .jump = dice > 0.996};
}

}  // namespace versus
