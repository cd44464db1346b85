#include "world/player.hpp"

#include "world/field.hpp"
#include "world/scenery/scenery.hpp"

namespace tamakaze {

void Player::move(Field& field, const PlayerControls& controls) const {
    if (state != PlayerState::Normal || hitBy != noObject) return;
    const double speed = controls.slow ? slowSpeed : fastSpeed;
    const Vec2 step{speed * (int{controls.right} - int{controls.left}),
                    speed * (int{controls.down} - int{controls.up})};
    // ph3 quirk: replays depend on these digits, and on the step being rounded to a double along y alone.
    const long double share = step.x != 0 && step.y != 0 ? 1 / 1.41421356 : 1;
    const Vec2 from = field.playerPosition();
    if (rig != noRig) field.scenery->solids.beforeStep(*this);
    const Vec2 to{static_cast<double>(from.x + step.x * share), from.y + static_cast<double>(step.y * share)};
    field.rows.place(field.rowOf(*this), {std::min<double>(std::max<double>(to.x, clip.left), clip.right),
                                          std::min<double>(std::max<double>(to.y, clip.top), clip.bottom)});
}

void Player::goToStart(Field& field) const {
    // ph3 quirk: y is measured from the frame's bottom on the screen, not from its height.
    const IntRect& frame = field.view.frame;
    const int middle = frame.width() / 2;
    field.rows.place(field.rowOf(*this), {static_cast<double>(middle), frame.bottom - 48.0});
}

double Player::reach() const { return std::max(reachOf(hitCircles), reachOf(grazeCircles)); }

void Player::update(World& world) {
    Field& field = fieldOf(world);
    field.rows.wake(field.rowOf(*this));
    // One update can pass through several states.
    if (state == PlayerState::Normal) updateNormal(field);
    if (state == PlayerState::Hit) updateHit(field);
    if (state == PlayerState::Down) updateDown(field);
    if (state == PlayerState::Ended) visible = false;

    invincibility = std::max(invincibility, 1) - 1;
    hitBy = noObject;
    grazes.clear();
}

void Player::updateNormal(Field& field) {
    if (hitBy != noObject) {
        state = PlayerState::Hit;
        stateFrames_ = std::max(stock.rebirthFrames, 0);
        field.events.playerHit(hitBy);
        return;
    }
    if (!grazes.empty()) {
        for (Graze& graze : grazes) {
            if (const Row row = field.rowOf(graze.shot); row != noRow) graze.position = field.rows.position(row);
        }
        field.events.playerGrazed(grazes);
    }
    if (field.events.isSpellKeyPushed()) castSpell(field);
    // ph3 quirk: an invincible player has no shapes at all, and so does not graze either.
    if (invincibility <= 0) field.contacts.addPlayer(*this, math::truncated(field.playerPosition()));
}

void Player::updateHit(Field& field) {
    if (stateFrames_ > 0 && field.events.isSpellKeyPushed()) castSpell(field);
    if (state != PlayerState::Hit || --stateFrames_ >= 0) return;

    if (!field.events.isLastSpell()) stock.life -= 1;
    field.events.playerShotDown();
    state = stock.life >= 0 ? PlayerState::Down : PlayerState::Ended;
    stateFrames_ = std::max(downFrames, 0);
    visible = false;
}

void Player::updateDown(Field& field) {
    if (--stateFrames_ > 0) return;
    visible = true;
    goToStart(field);
    field.noteSet(*this, TrackTarget::Position);
    state = PlayerState::Normal;
    field.events.playerReborn();
}

bool Player::mayCastSpell(const Field& field) const { return !spellForbidden && !field.events.isLastSpell(); }

void Player::castSpell(Field& field) {
    const bool inTime = state == PlayerState::Normal || (state == PlayerState::Hit && stateFrames_ > 0);
    if (!inTime || field.contains(spellManager) || !mayCastSpell(field)) return;

    Object& manager = field.create<Object>(ObjectKind::SpellManager);
    spellManager = manager.id;
    if (!field.events.requestSpell()) {
        spellManager = noObject;
        field.remove(manager);
        return;
    }
    if (state == PlayerState::Hit) {
        state = PlayerState::Normal;
        // ph3 quirk: the frames are lost for good, not until the next life.
        stock.rebirthFrames = math::toInt(std::max(static_cast<double>(stock.rebirthFrames) - rebirthLoss, 0.0));
    }
    field.events.playerCastSpell();
}

void Spell::update(World& world) {
    world.rows.wake(world.rowOf(*this));
    if (penetration <= 0) world.remove(*this);
}

PlayerState ObjPlayer::state() const {
    const auto* player = find<Player>();
    return player ? player->state : PlayerState::Ended;
}

double ObjPlayer::lives() const {
    const auto* player = find<Player>();
    return player ? player->stock.life : 0;
}

double ObjPlayer::topSpeed(bool focused) const {
    const auto* player = find<Player>();
    if (!player) return 0;
    return focused ? player->slowSpeed : player->fastSpeed;
}

void ObjPlayer::attachHitCircle(const Circle& relative) const {
    if (auto* player = find<Player>())
        player->hitCircles.push_back({math::truncated(relative.centre), relative.radius});
}

void ObjPlayer::attachGrazeCircle(const Circle& relative) const {
    if (auto* player = find<Player>()) {
        player->grazeCircles.push_back({math::truncated(relative.centre), relative.radius});
    }
}

void ObjPlayer::clearCircles() const {
    if (auto* player = find<Player>()) {
        player->hitCircles.clear();
        player->grazeCircles.clear();
    }
}

void ObjSpell::launch() const {
    if (auto* spell = find<Spell>()) world().activate(*spell);
}

void ObjSpell::setDamage(double damage) const {
    if (auto* spell = find<Spell>()) spell->damage = damage;
}

void ObjSpell::setPenetration(double hits) const {
    if (auto* spell = find<Spell>()) spell->penetration = hits;
}

void ObjSpell::setErasesShots(bool erases) const {
    if (auto* spell = find<Spell>()) spell->erasesShots = erases;
}

void ObjSpell::hitWithCircle(const Circle& circle) const {
    if (auto* spell = find<Spell>()) fieldOf(world()).contacts.addAttack(*spell, truncated(circle), spell->erasesShots);
}

void ObjSpell::hitWithLine(const Line& line) const {
    if (auto* spell = find<Spell>()) fieldOf(world()).contacts.addAttack(*spell, truncated(line), spell->erasesShots);
}

}  // namespace tamakaze
