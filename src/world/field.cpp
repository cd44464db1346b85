#include "world/field.hpp"

namespace tamakaze {

Field::Field(StageEvents& stageEvents, const View& sharedView, std::uint32_t seed)
    : World(seed), events(stageEvents), view(sharedView), random(seed) {
    updateBounds();
}

Field::~Field() { destroyObjects(); }

Player& Field::createPlayer() {
    player = &create<Player>(ObjectKind::Player);
    player->setPriority(Player::defaultPriority);
    player->clip = {0, 0, view.frame.width(), view.frame.height()};
    rows.wake(addRow(*player, flag::active | flag::movable));
    player->goToStart(*this);
    return *player;
}

Enemy& Field::prepareEnemy(ObjectKind kind, ScriptId owner) {
    auto& enemy = create<Enemy>(kind, owner);
    enemy.setPriority(40);
    addRow(enemy, flag::movable);
    return enemy;
}

Spell& Field::prepareSpell(ScriptId owner) {
    auto& spell = create<Spell>(ObjectKind::Spell, owner);
    spell.becomePrimitive();
    addRow(spell, 0);
    return spell;
}

void Field::launch(Enemy& enemy) {
    activate(enemy);
    if (!std::exchange(enemy.listed, true)) enemies_.push_back(&enemy);
}

void Field::updateBounds() {
    viewSize = {view.frame.width(), view.frame.height()};
    const IntRect& margins = shots.margins;
    const double width = view.frame.width(), height = view.frame.height();
    rows.bounds.shots = {0.0 - margins.left, 0.0 - margins.top, width + margins.right, height + margins.bottom};
    // ph3 quirk: items are bounded by the screen, not the frame.
    rows.bounds.items = {-64, -unbounded, view.screen.width + 64.0, view.screen.height + 64.0};
}

void Field::simulate() {
    projectiles.beforeUpdate();
    beforeMoves();
    if (player) rows.watchSquare(playerPosition(), player->reach() + 2);  // Its shapes are put on whole pixels.
    update();
    projectiles.afterUpdate();
    afterMoves();
    shots.sweep();
    items.collect();
    contacts.resolve();
    projectiles.afterContacts();
    std::erase_if(enemies_, [](const Enemy* enemy) { return enemy->deleted; });
    reclaim();
}

}  // namespace tamakaze
