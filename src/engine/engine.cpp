#include "tamakaze/engine.hpp"

#include "engine/session.hpp"
#include "engine/terminal.hpp"
#include "game/stage.hpp"

namespace tamakaze {
namespace {

RunOptions runOptionsOf(const EngineOptions& options) {
    return {.game = options.game,
            .root = options.root,
            .saveDir = options.saveDir,
            .seed = options.seed,
            .headless = options.display != Display::Window,
            .dataDir = options.dataDir,
            .title = options.title,
            .bareStage = options.game.empty(),
            .offscreen = options.display == Display::Offscreen};
}

/// A program gets a fault's place and notes through `what`.
template <class Action>
auto explained(Action action) {
    try {
        return action();
    } catch (const Fault& fault) {
        throw std::runtime_error(describe(fault.diagnostic));
    }
}

}  // namespace

struct Engine::Parts {
    Parts(const EngineOptions& options, const Handlers& handlers) : session(runOptionsOf(options), handlers, terminal) {
        session.start();
    }

    Stage& stage() const {
        Stage* const found = session.game().package.stage();
        if (!found) throw std::logic_error("the game has not started a stage yet");
        return *found;
    }

    Terminal terminal;
    Session session;
    VirtualKeys held;
};

Engine::Engine(const EngineOptions& options, const Handlers& handlers)
    : parts_(explained([&] { return std::make_unique<Parts>(options, handlers); })) {}

Engine::~Engine() = default;

void Engine::setKey(vk::Key key, bool held) { parts_->held.set(key, held); }
bool Engine::isHeld(vk::Key key) const { return isDown(parts_->session.game().input.virtualKey(key)); }
bool Engine::isPushed(vk::Key key) const { return parts_->session.game().input.virtualKey(key) == KeyState::Push; }
bool Engine::isKeyHeld(int scanCode) const { return isDown(parts_->session.game().input.key(scanCode)); }

bool Engine::step() {
    if (parts_->session.isOver()) return false;
    explained([&] { parts_->session.step(parts_->held); });
    return true;
}

std::int64_t Engine::frame() const { return parts_->session.frame(); }
bool Engine::hasStage() const { return parts_->session.game().package.stage() != nullptr; }
bool Engine::isPlayingStage() const {
    return parts_->session.game().package.isPlayingStage() && !parts_->stage().isPaused();
}
Playfield Engine::field() const { return Playfield(parts_->stage().field); }

void Engine::loadShotSheet(Side side, std::string_view path) {
    if (!explained([&] { return parts_->stage().sheets.loadShots(side, path, true); })) {
        throw std::runtime_error("the sheet " + std::string(path) + " cannot be loaded");
    }
}

ObjSprite2D Engine::createSprite(std::string_view image, const Rect& source) {
    const auto sprite = ObjPrim::create(parts_->stage().field, ObjectKind::Sprite2D).as<ObjSprite2D>();
    sprite.setTexture(parts_->session.game().assets,
                      toUtf16(image.empty() ? "resource/tamakaze/img/plain.png" : image));
    sprite.setSourceRect(source);
    sprite.setDestCenter();
    return sprite;
}

Assets& Engine::assets() const { return parts_->session.game().assets; }

ObjText Engine::createText(std::string_view text) {
    const ObjText label = ObjText::create(parts_->stage().field, parts_->session.game().assets);
    label.setText(toUtf16(text));
    return label;
}

void Engine::setCamera(Vec2 focus, double zoom) { parts_->session.game().view.camera2D = {focus, {zoom, zoom}}; }

void Engine::drawSprites(std::string_view target, std::uint32_t mask, bool clearFirst) {
    Game& game = parts_->session.game();
    game.programsTargets[std::string(target)] = game.assets.renderTarget(target);
    game.drawSprites(target, parts_->stage().field, mask, clearFirst);
}

void Engine::saveScreenshot(const std::string& path) {
    explained([&] { parts_->session.saveScreenshot(path); });
}

std::uint64_t Engine::stateHash() const { return parts_->stage().field.stateHash(0); }

}  // namespace tamakaze
